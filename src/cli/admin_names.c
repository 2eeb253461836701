#include "cli/admin_names.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "ledger/guest_names.h"
#include "ledger/players.h"
#include "ledger/shown_name.h"
#include "recording/retention.h"

static bool is_marked(const char *word)
{
	return strncmp(word, GUEST_MARK, strlen(GUEST_MARK)) == 0;
}

static const char *unmarked(const char *word)
{
	return is_marked(word) ? word + strlen(GUEST_MARK) : word;
}

static bool read_name(struct job *job, const char *word, struct name *name)
{
	return (name_typed(word, name) && name_fold(*name).text[0]) ||
	       JOB_REFUSE(job, "a name has 1 to %d printable characters, and no double quote",
	                  NAME_LENGTH);
}

/* Whether `player`, or a guest for 0, may have it. The operator may give one that they removed. */
static bool allow_name(struct job *job, int64_t player, struct name name)
{
	players_bar_name(&job->ledger, name, false);

	const char *refusal = players_refusal(&job->ledger, player, name);
	return !refusal || JOB_REFUSE(job, "the name '%s' %s", name.text, refusal);
}

static bool rename_player(struct job *job)
{
	struct member member;
	struct name name;

	job_begin(job, LEDGER_WRITE);
	if (job_need_member(job, &member) && read_name(job, job->second, &name) &&
	    allow_name(job, member.player, name)) {
		players_rename(&job->ledger, member.player, name);
		fprintf(job->out, "Renamed player %" PRId64 " from %s to %s.\n", member.player,
		        member.name.text, name.text);
	}
	return job_end(job);
}

static bool read_guest(struct job *job, struct name *name)
{
	if (!is_marked(job->first))
		return JOB_REFUSE(job, "a guest's name begins with " GUEST_MARK
		                       ", in quotes: '" GUEST_MARK "NAME'");
	if (!read_name(job, unmarked(job->first), name))
		return false;
	return !name_same(*name, shown_name(ROLE_GUEST, 0, "")) ||
	       JOB_REFUSE(job, "'%s' stands for every guest who gave no name", job->first);
}

/* With an empty name it removes theirs. Pending games go in first, so that none keeps it. */
static bool change_guest(struct job *job, struct name from, struct name to)
{
	const bool removing = !to.text[0];
	struct ledger *ledger = job_begin(job, LEDGER_REMOVE);
	struct game_ids games = {0};
	struct game_ids rounds = {0};

	if (removing)
		players_bar_name(ledger, from, true);
	if (removing || allow_name(job, 0, to))
		guest_names_change(ledger, from, to, &games, &rounds);
	if (!removing && games.count + rounds.count == 0)
		(void)JOB_REFUSE(job, "no game or round has the guest '%s'", job->first);

	const bool changed = job_end(job);

	/* A round's recording has the name in its scenes. It is the other pilots' too, so it goes
	 * only for a name that must not be seen. A solo game's is shown under the ledger's name. */
	for (size_t i = 0; changed && removing && i < rounds.count; i++)
		retention_forget_game(job->folder, rounds.list[i]);
	fprintf(job->out, GUEST_MARK "%s is now " GUEST_MARK "%s. Games: %zu; rounds, %s: %zu.\n",
	        from.text, shown_name(ROLE_GUEST, 0, to.text).text, games.count,
	        removing ? "which lose their recordings" : "whose recordings keep the old name",
	        rounds.count);
	free(games.list);
	free(rounds.list);
	return changed;
}

bool admin_names_rename(struct job *job)
{
	struct name from;
	struct name to;

	if (!is_marked(job->first))
		return rename_player(job);
	return read_guest(job, &from) && read_name(job, unmarked(job->second), &to) &&
	       change_guest(job, from, to);
}

bool admin_names_remove(struct job *job)
{
	struct name from;

	if (!read_guest(job, &from) || !change_guest(job, from, name_from("")))
		return false;
	fputs("Nobody can take that name again, unless you give it with rename.\n", job->out);
	return true;
}
