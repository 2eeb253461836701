#include "cli/admin.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/charset.h"
#include "host/backup.h"
#include "host/homes.h"
#include "host/prune.h"
#include "store/ledger/games.h"
#include "store/ledger/players.h"
#include "store/ledger/roster.h"
#include "store/ledger/tables.h"
#include "store/shelf.h"
#include "store/visit.h"

#define ID_PREFIX "id:"

enum {
	DAY = 24 * 60 * 60,
	MOST_DAYS = 36500,
};

struct job {
	FILE *out; /* in memory, so that a pager cannot hold the ledger */
	const char *folder;
	const char *first, *second;
	struct ledger ledger;
	struct trouble trouble;
};

/* Keeps the first cause, which is the ledger's if that has failed. Always false. */
#define REFUSE(job, ...)                                                                           \
	((job)->trouble.text[0]                                                                    \
	         ? false                                                                           \
	         : (text_format((job)->trouble.text, sizeof(job)->trouble.text, __VA_ARGS__),      \
	            false))

static struct ledger *open_ledger(struct job *job, enum ledger_use use)
{
	ledger_open(&job->ledger, job->folder, use, LEDGER_WHILE, &job->trouble);
	/* It may have remarked on a file that it did not need. */
	if (!job->ledger.failed)
		job->trouble.text[0] = '\0';
	return &job->ledger;
}

/* By a name only if that is all of it: name_from would cut a longer one to fit. */
static int64_t called(struct ledger *ledger, const char *word)
{
	const struct name name = name_from(word);

	return strcmp(name.text, word) == 0 ? players_called(ledger, name) : 0;
}

/* A player can be named "12" or "id:12", and must not draw a command that is meant for another. */
static struct member find_member(struct job *job)
{
	const bool prefixed = strncmp(job->first, ID_PREFIX, strlen(ID_PREFIX)) == 0;
	const int64_t named = called(&job->ledger, job->first);
	int64_t id = 0;

	if (!text_to_number(job->first + (prefixed ? strlen(ID_PREFIX) : 0), 1, INT64_MAX, &id))
		return roster_member(&job->ledger,
		                     named ? named
		                           : roster_by_fingerprint(&job->ledger, job->first));
	if (prefixed || named == 0 || named == id)
		return roster_member(&job->ledger, id);
	(void)REFUSE(job,
	             "'%s' is a number and also a name: say " ID_PREFIX "%" PRId64
	             " for that number, or " ID_PREFIX "%" PRId64 " for that name",
	             job->first, id, named);
	return (struct member){0};
}

static bool need_member(struct job *job, struct member *member)
{
	*member = find_member(job);
	return member->player != 0 ||
	       REFUSE(job, "no player has the id, name or fingerprint '%s'", job->first);
}

static void print_name(FILE *out, const char *name)
{
	const int width = text_width(name);

	fprintf(out, "%s%*s", name, width <= NAME_LENGTH ? NAME_LENGTH + 1 - width : 0, "");
}

static void print_member(struct job *job, struct member member)
{
	sqlite3_stmt *keys = roster_fingerprints(&job->ledger, member.player);
	const time_t seen = (time_t)member.seen;
	char date[32] = "-";
	struct tm day;

	if (gmtime_r(&seen, &day))
		strftime(date, sizeof date, "%Y-%m-%d", &day);
	fprintf(job->out, "%6" PRId64 "  ", member.player);
	print_name(job->out, member.name.text);
	fprintf(job->out, " %6" PRId64 "  %s  %-6s", member.games, date,
	        member.banned ? "banned" : "-");
	while (ledger_next(&job->ledger, keys)) {
		char key[128];

		text_copy_safe(key, sizeof key, ledger_text(keys, 0));
		fprintf(job->out, "  %s", key[0] ? key : "-");
	}
	fputc('\n', job->out);
}

static bool list_players(struct job *job)
{
	int64_t player = 0;

	fputs("    ID  NAME           GAMES  SEEN        BAN     KEYS\n", job->out);
	do {
		struct ledger *ledger = open_ledger(job, LEDGER_READ);

		for (int i = 0; i < ROSTER_BATCH && (player = roster_next(ledger, player)) != 0;
		     i++)
			print_member(job, roster_member(ledger, player));
		if (!ledger_close(ledger))
			return false;
	} while (player != 0);
	return true;
}

static bool give_name(struct job *job, struct member member)
{
	const struct name name = name_from(job->second);

	if (!name.text[0] || strcmp(name.text, job->second) != 0)
		return REFUSE(
			job,
			"a name has 1 to %d printable characters, with no double quote and no "
			"space at either end",
			NAME_LENGTH);
	if (!players_rename(&job->ledger, member.player, name))
		return REFUSE(job, "the name '%s' is taken or reserved", name.text);
	fprintf(job->out, "Renamed player %" PRId64 " from %s to %s.\n", member.player,
	        member.name.text, name.text);
	return true;
}

static bool rename_player(struct job *job)
{
	struct ledger *ledger = open_ledger(job, LEDGER_WRITE);
	struct member member;
	const bool renamed = need_member(job, &member) && give_name(job, member);

	return ledger_close(ledger) && renamed;
}

static bool set_ban(struct job *job, bool banned, struct member *member)
{
	struct ledger *ledger = open_ledger(job, LEDGER_WRITE);
	const bool found = need_member(job, member);

	roster_ban(ledger, member->player, banned);
	fprintf(job->out, "%s player %" PRId64 ", %s.\n", banned ? "Banned" : "Unbanned",
	        member->player, member->name.text);
	return ledger_close(ledger) && found;
}

static bool ban(struct job *job)
{
	struct member member;

	return set_ban(job, true, &member) &&
	       (visit_end(job->folder, member.home) ||
	        REFUSE(job, "%s is banned, but their visit would not end", member.name.text));
}

static bool unban(struct job *job)
{
	struct member member;

	return set_ban(job, false, &member);
}

static void print_score(FILE *out, const struct score *score)
{
	fprintf(out, "%19" PRId64 "  %-8s  ", score->game,
	        scores_table_name((int32_t)score->table));
	print_name(out, scores_marked_name(score).text);
	fprintf(out, " %10" PRId32 "  %4" PRId32 "  %s\n", score->points, score->wave,
	        scores_date(score->date).text);
}

static void print_games_of(struct job *job)
{
	const bool guest = strncmp(job->first, GUEST_MARK, strlen(GUEST_MARK)) == 0;
	sqlite3_stmt *games =
		roster_games(&job->ledger, find_member(job).player,
	                     name_from(job->first + (guest ? strlen(GUEST_MARK) : 0)));

	while (ledger_next(&job->ledger, games)) {
		const struct score score =
			tables_score(&job->ledger, sqlite3_column_int64(games, 0));

		print_score(job->out, &score);
	}
}

static bool list_scores(struct job *job)
{
	static struct scores scores;
	struct ledger *ledger = open_ledger(job, LEDGER_READ);

	fputs("                 ID  TABLE     NAME               SCORE  WAVE  DATE\n", job->out);
	scores.count = 0;
	if (job->first)
		print_games_of(job);
	else
		tables_read(ledger, &scores);
	for (int i = 0; i < scores.count; i++)
		print_score(job->out, &scores.list[i]);
	return ledger_close(ledger) && !job->trouble.text[0];
}

static bool remove_score(struct job *job)
{
	struct ledger *ledger = open_ledger(job, LEDGER_WRITE);
	int64_t game = 0;

	text_to_number(job->first, 0, INT64_MAX, &game);

	const struct score score = tables_score(ledger, game);
	const bool removed =
		games_remove(ledger, game) || REFUSE(job, "no score has the id %s", job->first);

	fprintf(job->out, "Removed %s's %" PRId32 " points.\n", scores_marked_name(&score).text,
	        score.points);
	if (!ledger_close(ledger) || !removed)
		return false;
	shelf_forget_game(job->folder, game);
	return true;
}

/* The visit ends first, since it saves as it goes. */
static bool remove_player(struct job *job)
{
	struct ledger *ledger = open_ledger(job, LEDGER_READ);
	struct member member;
	const bool found = need_member(job, &member);

	if (!ledger_close(ledger) || !found)
		return false;
	if (!visit_end(job->folder, member.home))
		return REFUSE(job, "the visit of %s would not end", member.name.text);
	roster_remove(open_ledger(job, LEDGER_WRITE), member.player);
	if (!ledger_close(ledger))
		return false;
	if (!homes_remove(job->folder, member.home.hex))
		return REFUSE(job, "%s is removed, but not %s: %s", member.name.text,
		              homes_path(job->folder, member.home.hex).text, strerror(errno));
	if (!shelf_sweep(job->folder))
		return REFUSE(job, "%s is removed, but their recordings may not be: run prune",
		              member.name.text);
	fprintf(job->out, "Removed player %" PRId64 ", %s, with their games%s.\n", member.player,
	        member.name.text, member.banned ? " and their ban" : "");
	return true;
}

static bool prune(struct job *job)
{
	struct pruned pruned;
	int64_t days = MOST_DAYS;

	text_to_number(job->first, 1, MOST_DAYS, &days);
	if (!prune_before(job->folder, time(NULL) - days * DAY, &pruned, &job->trouble))
		return false;
	if (!shelf_sweep(job->folder))
		return REFUSE(job, "pruned, but some recordings may be left: run prune again");
	fprintf(job->out,
	        "Removed players: %" PRId64 "; guests' games: %" PRId64
	        "; folders of no player: %" PRId64 ".\n",
	        pruned.players, pruned.guests_games, pruned.folders);
	return true;
}

static bool back_up(struct job *job)
{
	return backup_make(job->folder, job->first, &job->trouble);
}

static const struct admin_command {
	const char *name, *operands, *help;
	int fewest, most;
	int64_t highest; /* if the operand is a number */
	bool (*run)(struct job *job);
} commands[] = {
	{"players", "", "list the players and their keys", 0, 0, 0, list_players},
	{"rename", "PLAYER NAME", "PLAYER is an id, a name or a fingerprint", 2, 2, 0,
         rename_player},
	{"ban", "PLAYER", "end their visit, and turn their keys away", 1, 1, 0, ban},
	{"unban", "PLAYER", "let them in again", 1, 1, 0, unban},
	{"scores", "[PLAYER]", "list the tables, or one player's games, with ids", 0, 1, 0,
         list_scores},
	{"remove-score", "ID", "delete one game and its recording", 1, 1, INT64_MAX, remove_score},
	{"remove-player", "PLAYER", "delete a player with their games and folder", 1, 1, 0,
         remove_player},
	{"prune", "DAYS", "delete players who have been away for so long", 1, 1, MOST_DAYS, prune},
	{"backup", "FOLDER", "copy the arcade to a new folder while people play", 1, 1, 0, back_up},
};

const char *admin_name(size_t nth)
{
	return nth < COUNT_OF(commands) ? commands[nth].name : NULL;
}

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
	static const char *const signs[] = {LEDGER_FILE, "seats.lock", "scores", "players"};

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
		done = REFUSE(&job, "cannot print the answer: %s", strerror(errno));
	if (done)
		charset_print(out, text);
	else
		text_complain("%s", job.trouble.text);
	free(text);
	return done;
}
