#include "cli/admin_keys.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "host/identity.h"
#include "host/key_changes.h"
#include "ledger/bans.h"
#include "presence/login_lock.h"

static bool look_up(struct job *job, struct member *member)
{
	job_begin(job, LEDGER_READ);
	job_need_member(job, member);
	return job_end(job);
}

static bool report(struct job *job, const char *deed, const struct member *member)
{
	if (member->player != 0)
		fprintf(job->out, "%s player %" PRId64 ", %s.\n", deed, member->player,
		        member->name.text);
	else
		fprintf(job->out, "%s the key %s.\n", deed, job->first);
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

/* The keys of the player that the operand means; or else, for a fingerprint, that key alone. */
static struct key_rows find_keys(struct job *job, struct member *member)
{
	struct key_rows alone = {.count = 1};

	if (!identity_is_fingerprint(job->first)) {
		job_need_member(job, member);
		return keys_of(&job->ledger, member->player);
	}
	*member = job_find_member(job);

	const struct key_rows keys = keys_of(&job->ledger, member->player);
	text_copy_safe(alone.list[0].fingerprint, sizeof alone.list[0].fingerprint, job->first);
	return keys.count > 0 && !job->ledger.failed ? keys : alone;
}

static bool end_visits(const char *folder, const struct member *member, const struct key_rows *keys)
{
	bool ended = member->player == 0 || login_lock_end(folder, member->home);

	for (int i = 0; i < keys->count; i++)
		ended &= login_lock_end(folder, bans_name(keys->list[i].fingerprint));
	return ended;
}

bool admin_keys_ban(struct job *job)
{
	struct member member;

	bans_take_old(job_begin(job, LEDGER_READ));
	const struct key_rows keys = find_keys(job, &member);

	if (!job_end(job)) {
		if (!identity_is_fingerprint(job->first))
			return false;
		text_complain("%s. Any other keys of its player are not known.", job->error.text);
		job->error = (struct error){""};
		member.player = 0;
	}
	if (!bans_add(job->folder, &keys))
		return JOB_REFUSE(job, "cannot write in %s/" BANS_FOLDER ": %s", job->folder,
		                  strerror(errno));
	if (!end_visits(job->folder, &member, &keys))
		return JOB_REFUSE(job, "%s is banned, but their visit would not end", job->first);
	return report(job, "Banned", &member);
}

bool admin_keys_unban(struct job *job)
{
	struct member member;

	job_begin(job, LEDGER_WRITE);
	const struct key_rows keys = find_keys(job, &member);

	bans_forget_old(&job->ledger, member.player);
	if (!job_end(job))
		return false;
	if (!bans_remove(job->folder, &keys))
		return JOB_REFUSE(job, "cannot write in %s/" BANS_FOLDER ": %s", job->folder,
		                  strerror(errno));
	return report(job, "Unbanned", &member);
}
