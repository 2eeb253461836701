#include "cli/admin.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/charset.h"
#include "cli/admin_bans.h"
#include "cli/admin_keys.h"
#include "cli/admin_names.h"
#include "cli/admin_scores.h"
#include "cli/admin_visits.h"
#include "host/backup.h"
#include "host/homes.h"
#include "host/prune.h"
#include "ledger/bans.h"
#include "ledger/roster.h"
#include "presence/login_lock.h"
#include "recording/retention.h"

enum {
	DAY = 24 * 60 * 60,
	MOST_DAYS = 36500,
};

static void print_member(struct job *job, struct member member)
{
	const struct key_rows keys = keys_to_show(&job->ledger, member.player);
	const time_t seen = (time_t)member.seen;
	char date[32] = "-";
	struct tm day;

	if (gmtime_r(&seen, &day))
		strftime(date, sizeof date, "%Y-%m-%d", &day);
	fprintf(job->out, "%6" PRId64 "  ", member.player);
	job_print_name(job->out, member.name.text);
	fprintf(job->out, " %6" PRId64 "  %s  %-6s", member.games, date,
	        member.banned ? "banned" : "-");
	for (int i = 0; i < keys.count; i++)
		fprintf(job->out, "  %s", keys.list[i].fingerprint);
	fputc('\n', job->out);
}

static bool list_players(struct job *job)
{
	int64_t player = 0;

	fputs("    ID  NAME           GAMES  SEEN        BAN     KEYS\n", job->out);
	do {
		struct ledger *ledger = job_begin(job, LEDGER_READ);

		for (int i = 0; i < ROSTER_BATCH && (player = roster_next(ledger, player)) != 0;
		     i++)
			print_member(job, roster_member(ledger, player));
		if (!job_end(job))
			return false;
	} while (player != 0);
	return true;
}

/* The visit ends first, since it saves as it goes. */
static bool remove_player(struct job *job)
{
	struct member member;

	job_begin(job, LEDGER_REMOVE);
	job_need_member(job, &member);
	if (!job_end(job))
		return false;
	if (!login_lock_end(job->folder, member.home))
		return JOB_REFUSE(job, "the visit of %s would not end", member.name.text);

	const struct key_rows keys = keys_of(job_begin(job, LEDGER_REMOVE), member.player);
	const bool banned = bans_has_player(&job->ledger, member.player);

	/* Only the ledger ties their other keys to a banned one, or has `players.banned`. */
	if (banned && !bans_add(job->folder, &keys))
		(void)JOB_REFUSE(job, "cannot keep the ban of %s in %s/" BANS_FOLDER ": %s",
		                 member.name.text, job->folder, strerror(errno));
	roster_remove(&job->ledger, member.player);
	if (!job_end(job))
		return false;
	if (!homes_remove(job->folder, member.home.hex))
		return JOB_REFUSE(job, "%s is removed, but not %s: %s", member.name.text,
		                  homes_path(job->folder, member.home.hex).text, strerror(errno));
	if (!retention_sweep(job->folder))
		return JOB_REFUSE(job, "%s is removed, but their recordings may not be: run prune",
		                  member.name.text);
	fprintf(job->out, "Removed player %" PRId64 ", %s, with their games.%s\n", member.player,
	        member.name.text, banned ? " Their keys stay banned." : "");
	return true;
}

static bool prune(struct job *job)
{
	struct pruned pruned;
	int64_t days = MOST_DAYS;

	text_to_number(job->first, 1, MOST_DAYS, &days);
	if (!prune_before(job->folder, time(NULL) - days * DAY, clock_date(), &pruned, &job->error))
		return false;
	if (!retention_sweep(job->folder))
		return JOB_REFUSE(job, "pruned, but some recordings may be left: run prune again");
	fprintf(job->out,
	        "Removed players: %" PRId64 "; guests' games: %" PRId64
	        "; folders of no player: %" PRId64 ".\n",
	        pruned.players, pruned.guests_games, pruned.folders);
	return true;
}

static bool back_up(struct job *job)
{
	return backup_make(job->folder, job->first, &job->error);
}

static const struct admin_command {
	const char *name, *operands, *help;
	int fewest, most;
	int64_t highest; /* if the operand is a number */
	bool (*run)(struct job *job);
} commands[] = {
	{"players", "", "list the players and their keys", 0, 0, 0, list_players},
	{"rename", "PLAYER NAME", "PLAYER is an id, a name, a fingerprint or '~GUEST'", 2, 2, 0,
         admin_names_rename},
	{"remove-name", "'~GUEST'", "take a guest's name out of every table, for good", 1, 1, 0,
         admin_names_remove},
	{"status", "", "list the visits and the rooms", 0, 0, 0, admin_visits_status},
	{"kick", "VISIT", "end a visit, by its handle or name in status", 1, 1, 0,
         admin_visits_kick},
	{"ban", "PLAYER", "or a visit or key: end the visit, turn the keys away", 1, 1, 0,
         admin_bans_add},
	{"unban", "PLAYER", "or a key: let them in again", 1, 1, 0, admin_bans_lift},
	{"bans", "", "list the banned keys", 0, 0, 0, admin_bans_list},
	{"add-key", "PLAYER KEY", "KEY is the text of a public key", 2, 2, 0, admin_keys_add},
	{"remove-key", "PLAYER KEY", "KEY is a fingerprint", 2, 2, 0, admin_keys_remove},
	{"scores", "[PLAYER]", "list the tables, or one player's games, with ids", 0, 1, 0,
         admin_scores_list},
	{"remove-score", "ID", "delete a game or round, and its recording", 1, 1, INT64_MAX,
         admin_scores_remove},
	{"remove-player", "PLAYER", "delete a player with their games and folder", 1, 1, 0,
         remove_player},
	{"prune", "DAYS", "delete players who have been away for so long", 1, 1, MOST_DAYS, prune},
	{"backup", "FOLDER", "copy the arcade to a new folder while people play", 1, 1, 0, back_up},
};

static const char *command_name(int32_t nth)
{
	return commands[nth].name;
}

static const struct admin_command *command_of(struct admin_words words)
{
	const int32_t nth = text_to_member(words.list[0], command_name, COUNT_OF(commands));

	return nth < 0 ? NULL : &commands[nth];
}

void admin_print_help(FILE *out)
{
	for (size_t i = 0; i < COUNT_OF(commands); i++) {
		char usage[40];

		text_format(usage, sizeof usage, "%s %s", commands[i].name, commands[i].operands);
		fprintf(out, "  %-21s %s\n", usage, commands[i].help);
	}
}

bool admin_check(struct admin_words words)
{
	const struct admin_command *command = command_of(words);
	char names[256];
	int64_t number = 0;
	int count = 0;

	if (!command) {
		text_list_members(names, sizeof names, command_name, COUNT_OF(commands));
		text_complain("--admin must be %s, not '%s'", names, words.list[0]);
		return false;
	}
	while (count + 1 < ADMIN_MOST_WORDS && words.list[count + 1])
		count++;
	if (count < command->fewest || count > command->most || (count > 0 && !words.list[1][0])) {
		text_complain("--admin %s takes %s", command->name,
		              command->most > 0 ? command->operands : "nothing more");
		return false;
	}
	if (command->highest == 0 || text_to_number(words.list[1], 1, command->highest, &number))
		return true;
	text_complain("--admin %s: %s must be a number from 1 to %" PRId64 ", not '%s'",
	              command->name, command->operands, command->highest, words.list[1]);
	return false;
}

bool admin_is_arcade(const char *folder)
{
	static const char *const signs[] = {LEDGER_FILE, "slots.lock", "seats.lock",
	                                    "scores",    "players",    "waiting"};

	for (size_t i = 0; i < COUNT_OF(signs); i++)
		if (access(file_path(folder, "/", signs[i]).text, F_OK) == 0)
			return true;
	text_complain("no arcade in %s: %s", folder,
	              access(folder, X_OK) == 0 ? "nobody has played there" : strerror(errno));
	return false;
}

bool admin_run(FILE *out, const char *folder, struct admin_words words)
{
	struct job job = {.folder = folder, .first = words.list[1], .second = words.list[2]};
	char *text = NULL;
	size_t length = 0;

	if (!admin_is_arcade(folder))
		return false;
	job.out = open_memstream(&text, &length);

	bool done = job.out && command_of(words)->run(&job);
	if (!job.out || fclose(job.out) != 0)
		done = JOB_REFUSE(&job, "cannot print the answer: %s", strerror(errno));
	if (done)
		charset_print(out, text);
	else
		text_complain("%s", job.error.text);
	free(text);
	return done;
}
