#include "cli/admin_bans.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/admin_visits.h"
#include "host/identity.h"
#include "ledger/bans.h"
#include "ledger/players.h"
#include "presence/login_lock.h"

/* Whom the operand means: a player with all their keys, or one key of no known player. */
struct target {
	struct member member;
	struct key_rows keys;
};

static struct visitor key_called(const char *fingerprint)
{
	struct visitor key = {0};

	text_copy_safe(key.fingerprint, sizeof key.fingerprint, fingerprint);
	return key;
}

static bool read_key(const char *word, struct visitor *key)
{
	*key = key_called(word);
	return identity_is_fingerprint(word) || identity_read_key(word, key);
}

static struct target target_of_player(struct ledger *ledger, struct member member)
{
	return (struct target){member, keys_of(ledger, member.player)};
}

static struct target target_of_key(struct ledger *ledger, const struct visitor *key)
{
	const int64_t found = players_find_visitor(ledger, key);
	const int64_t player = found ? found : roster_by_fingerprint(ledger, key->fingerprint);
	struct target target = target_of_player(ledger, roster_member(ledger, player));

	if (target.keys.count > 0 && !ledger->failed)
		return target;
	target = (struct target){.keys = {.list[0].digest = key->key, .count = 1}};
	memcpy(target.keys.list[0].fingerprint, key->fingerprint, sizeof key->fingerprint);
	return target;
}

static bool report(struct job *job, const char *deed, const struct target *target)
{
	if (target->member.player != 0)
		fprintf(job->out, "%s player %" PRId64 ", %s.\n", deed, target->member.player,
		        target->member.name.text);
	else
		fprintf(job->out, "%s the key %s.\n", deed, target->keys.list[0].fingerprint);
	return true;
}

static bool fail_to_write(struct job *job)
{
	return JOB_REFUSE(job, "cannot write in %s/" BANS_FOLDER ": %s", job->folder,
	                  strerror(errno));
}

static bool find_by_key(struct job *job, const struct visitor *key, struct target *target)
{
	bans_take_old(job_begin(job, LEDGER_READ));
	*target = target_of_key(&job->ledger, key);
	if (!job_end(job))
		text_complain("%s. Any other keys of its player are not known.", job->error.text);
	job->error = (struct error){""};
	return true;
}

static bool find_by_visit(struct job *job, struct target *target)
{
	const struct visit *visit = admin_visits_find(job);

	if (!visit)
		return JOB_REFUSE(job,
		                  "no player has the id, name or fingerprint '%s', and no visit",
		                  job->first);
	if (!visit->visitor.fingerprint[0])
		return JOB_REFUSE(
			job,
			"%s has no key to ban: use kick, and block the address %s if they return",
			job->first, visit->address);
	return find_by_key(job, &visit->visitor, target);
}

static bool could_be_an_id(const char *word)
{
	const char *colon = strchr(word, ':');
	int64_t id;

	return text_to_number(colon ? colon + 1 : word, 1, INT64_MAX, &id);
}

/* A player comes before a visit's name, so that no visitor can draw a ban that is meant for one. */
static bool find_to_ban(struct job *job, struct target *target)
{
	struct visitor key;

	if (read_key(job->first, &key))
		return find_by_key(job, &key, target);
	if (strncmp(job->first, ADMIN_VISITS_PREFIX, strlen(ADMIN_VISITS_PREFIX)) == 0 ||
	    job->first[0] == GUEST_MARK[0])
		return find_by_visit(job, target);
	bans_take_old(job_begin(job, LEDGER_READ));
	*target = target_of_player(&job->ledger, job_find_member(job));
	if (job_end(job))
		return target->member.player != 0 || find_by_visit(job, target);
	return job->ledger.failed && !could_be_an_id(job->first) && find_by_visit(job, target);
}

static bool end_visits(const char *folder, const struct target *target)
{
	bool ended = target->member.player == 0 || login_lock_end(folder, target->member.home);

	for (int i = 0; i < target->keys.count; i++)
		ended &= login_lock_end(folder, bans_name(target->keys.list[i].fingerprint));
	return ended;
}

bool admin_bans_add(struct job *job)
{
	struct target target = {0};

	if (!find_to_ban(job, &target))
		return false;
	if (!bans_add(job->folder, &target.keys))
		return fail_to_write(job);
	if (!end_visits(job->folder, &target))
		return JOB_REFUSE(job, "%s is banned, but their visit would not end", job->first);
	return report(job, "Banned", &target);
}

/* One who was known by --player, and is no longer in the ledger, goes by that word. */
static struct target find_to_lift(struct job *job)
{
	struct ledger *ledger = &job->ledger;
	struct member member;
	struct visitor key;

	if (read_key(job->first, &key))
		return target_of_key(ledger, &key);
	key = key_called(job->first);
	if (bans_lists(job->folder, key.fingerprint))
		return target_of_key(ledger, &key);
	identity_find(job->first, NULL, &key);
	if (job_find_member(job).player == 0 && bans_lists(job->folder, key.fingerprint))
		return target_of_key(ledger, &key);
	job_need_member(job, &member);
	return target_of_player(ledger, member);
}

bool admin_bans_lift(struct job *job)
{
	job_begin(job, LEDGER_WRITE);
	const struct target target = find_to_lift(job);

	bans_forget_old(&job->ledger, target.member.player);
	if (!job_end(job))
		return false;
	return bans_remove(job->folder, &target.keys) ? report(job, "Unbanned", &target)
	                                              : fail_to_write(job);
}

static void print_ban(struct job *job, const struct ban *ban)
{
	struct ledger *ledger = &job->ledger;
	const int64_t found = players_find(ledger, ban->file);
	const int64_t player = found ? found : roster_by_fingerprint(ledger, ban->key);

	job_print_name(job->out,
	               player ? players_shown_name(player, players_name(ledger, player).text).text
	                      : "-");
	fprintf(job->out, " %s\n", ban->key);
}

bool admin_bans_list(struct job *job)
{
	struct bans bans;

	bans_take_old(job_begin(job, LEDGER_READ));
	if (!bans_list(job->folder, &bans))
		(void)JOB_REFUSE(job, "cannot read %s/" BANS_FOLDER ": %s", job->folder,
		                 strerror(errno));
	const struct error refusal = job->error;

	fputs("PLAYER        KEY\n", job->out);
	for (size_t i = 0; i < bans.count; i++)
		if (i == 0 || strcmp(bans.list[i].key, bans.list[i - 1].key) != 0)
			print_ban(job, &bans.list[i]);
	free(bans.list);
	if (!job_end(job) && !refusal.text[0])
		text_complain("%s. The keys' players are not known.", job->error.text);
	job->error = refusal;
	return !refusal.text[0];
}
