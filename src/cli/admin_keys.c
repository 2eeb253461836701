#include "cli/admin_keys.h"

#include <inttypes.h>

#include "host/identity.h"
#include "host/key_changes.h"

static bool look_up(struct job *job, struct member *member)
{
	job_begin(job, LEDGER_READ);
	job_need_member(job, member);
	return job_end(job);
}

static bool report(struct job *job, const char *deed, const struct member *member)
{
	fprintf(job->out, "%s player %" PRId64 ", %s.\n", deed, member->player, member->name.text);
	return true;
}

bool admin_keys_add(struct job *job)
{
	struct visitor key;
	struct member member;

	if (!identity_read_key(job->second, &key))
		return JOB_REFUSE(job, "KEY is the whole text of a public key, as in "
		                       "\"$(cat id_ed25519.pub)\"");
	return look_up(job, &member) &&
	       key_changes_add(job->folder, member.player, &key, &job->error) &&
	       report(job, "Added the key to", &member);
}

bool admin_keys_remove(struct job *job)
{
	struct member member;

	return look_up(job, &member) &&
	       key_changes_remove(job->folder, member.player, job->second, &job->error) &&
	       report(job, "Removed the key from", &member);
}
