#include "recording/shelf/judge.h"

#include <errno.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "ledger/pending.h"
#include "ledger/players.h"
#include "ledger/roster.h"
#include "ledger/rounds.h"
#include "ledger/tables.h"
#include "ledger/transaction.h"
#include "recording/retention.h"
#include "recording/shelf/claims.h"
#include "recording/shelf/files.h"
#include "recording/shelf/pilots.h"
#include "saves/saves.h"

enum {
	ORPHAN_LIFE = 24 * 60 * 60, /* seconds that a game neither saved nor entered is kept */
	GUESTS = -1,                /* all of them, as one player; outside a host the player is 0 */
	UNENTERED = -2,
	MANY = -3, /* the pilots of a round */
};

/* Of those with one reason, the lightest goes first. */
struct worth {
	enum reason reason;
	int64_t weight;
};

/* What the index had. */
struct row {
	struct owner owner;
	int64_t player; /* or UNENTERED */
};

/* What the ledger has. */
struct entered {
	bool exists;
	int64_t player, finished; /* its date, and in the low 32 bits its entry */
	int64_t points;           /* none for practice */
	bool listed;              /* it is a player's best in a table that their profile shows */
};

static const struct top_row *top_row_of(const struct judge *judge, int64_t game)
{
	for (int i = 0; i < judge->top_count; i++)
		if (judge->top[i].game == game)
			return &judge->top[i];
	return NULL;
}

static void read_tables(struct judge *judge)
{
	static struct scores scores;

	tables_read(&judge->ledger, &scores);
	for (int i = 0; i < scores.count; i++) {
		const struct score *score = &scores.list[i];
		const bool past =
			score->table == TABLE_DAILY && score->seed < (uint32_t)judge->today;
		const int64_t height = SCORES_PLACES - scores_place(&scores, i);

		judge->top[i] =
			(struct top_row){score->game, height << 32 | (past ? score->seed : 0),
		                         past ? REASON_PAST_DAILY : REASON_TABLE};
	}
	judge->top_count = scores.count;
}

static void read_crew_table(struct judge *judge)
{
	sqlite3_stmt *query = sql_query(&judge->ledger, "SELECT id" CREWS_IN_ORDER " LIMIT ?",
	                                VALUES(NUMBER(SCORES_PLACES)));

	for (int64_t height = SCORES_PLACES - 1; sql_next(&judge->ledger, query); height--)
		judge->top[judge->top_count++] = (struct top_row){sqlite3_column_int64(query, 0),
		                                                  height << 32, REASON_TABLE};
}

static void follow_tables(struct judge *judge)
{
	struct ledger *sql = &judge->index->sql;
	sqlite3_stmt *query =
		sql_query(sql, "SELECT game, reason, weight FROM kept WHERE reason >= ?",
	                  VALUES(NUMBER(REASON_PAST_DAILY)));

	while (sql_next(sql, query)) {
		const int64_t game = sqlite3_column_int64(query, 0);
		const struct top_row *top = top_row_of(judge, game);

		if (!top || (int)top->reason != sqlite3_column_int(query, 1) ||
		    top->weight != sqlite3_column_int64(query, 2))
			index_make_due(judge->index, game);
	}
}

void judge_open(struct judge *judge, struct index *index, usec patience, int batch)
{
	*judge = (struct judge){.index = index, .today = clock_date(), .left = batch};
	transaction_begin(&judge->ledger, index->sql.folder.text, LEDGER_READ, patience);
	read_tables(judge);
	read_crew_table(judge);
	if (judge_may_go_on(judge))
		follow_tables(judge);
}

void judge_close(struct judge *judge)
{
	transaction_end(&judge->ledger, NULL);
}

bool judge_has_failed(const struct judge *judge)
{
	return judge->stuck || judge->ledger.failed || judge->index->sql.failed;
}

bool judge_may_go_on(const struct judge *judge)
{
	return judge->left > 0 && !judge_has_failed(judge);
}

static struct row read_row(struct ledger *sql, int64_t game)
{
	sqlite3_stmt *query =
		sql_query(sql, "SELECT owner, coalesce(player, ?) FROM kept WHERE game = ?",
	                  VALUES(NUMBER(UNENTERED), NUMBER(game)));
	struct row row = {.player = UNENTERED};

	while (sql_next(sql, query)) {
		text_copy_safe(row.owner.text, sizeof row.owner.text, sql_text(query, 0));
		row.player = sqlite3_column_int64(query, 1);
	}
	return row;
}

static struct entered read_entered(struct judge *judge, int64_t game)
{
	sqlite3_stmt *query = sql_query(
		&judge->ledger,
		"SELECT CASE kind WHEN 'guest' THEN ? ELSE player END, (date << 32) + entry,"
		" points * (board != 'practice'), player != 0 AND listed AND day IN (0, ?)"
		" FROM games WHERE id = ?3"
		" UNION ALL SELECT ?, (date << 32) + entry, 0, 0 FROM rounds WHERE id = ?3",
		VALUES(NUMBER(GUESTS), NUMBER(judge->today), NUMBER(game), NUMBER(MANY)));
	struct entered entered = {.exists = false};

	while (sql_next(&judge->ledger, query))
		entered = (struct entered){
			true, sqlite3_column_int64(query, 0), sqlite3_column_int64(query, 1),
			sqlite3_column_int64(query, 2), sqlite3_column_int(query, 3) != 0};
	return entered;
}

static bool may_hold(const char *folder, int64_t game)
{
	const struct saved_games saved = saves_glance(folder);

	for (int i = 0; i < saved.count; i++)
		if (saved.list[i] == game)
			return true;
	return saved.doubtful;
}

static bool may_be_saved(struct judge *judge, struct owner owner, int64_t game)
{
	const char *folder = judge->ledger.folder.text;
	struct digest home;

	if (!sha256_read(owner.text, &home))
		return strcmp(owner.text, OWNER_LOCAL) == 0 && may_hold(folder, game);
	if (may_hold(visitor_home(folder, home).text, game))
		return true;
	/* Joining a key to another player moves its saves. */
	home = roster_member(&judge->ledger, players_find(&judge->ledger, home)).home;
	return home.hex[0] && may_hold(visitor_home(folder, home).text, game);
}

/* A game moves from a save to `waiting`, and cannot leave that while the ledger is being read. One
 * with no owner was entered in a ledger, which may have been moved away to be mended. */
static struct worth worth_unentered(struct judge *judge, int64_t game, struct owner owner)
{
	const char *folder = judge->ledger.folder.text;
	const int64_t written = file_written_at(files_recording(folder, game).text) / MSEC(1000);

	if (may_be_saved(judge, owner, game) || pending_has(folder, game))
		return (struct worth){REASON_SAVED, written};
	if (!owner.text[0] || written > time(NULL) - ORPHAN_LIFE)
		return (struct worth){REASON_STRAY, written};
	return (struct worth){REASON_NONE, 0};
}

static bool is_best(struct ledger *sql, struct entered entered)
{
	return entered.listed ||
	       (entered.player != GUESTS && entered.points > 0 &&
	        !sql_number(sql,
	                    "SELECT 1 FROM kept WHERE player = ?1"
	                    " AND (points > ?2 OR (points = ?2 AND finished < ?3))",
	                    VALUES(NUMBER(entered.player), NUMBER(entered.points),
	                           NUMBER(entered.finished))));
}

static int allowance(int64_t player)
{
	return player == GUESTS ? RETENTION_GUESTS_RECENT : PROFILE_RECENT;
}

static bool is_recent(struct ledger *sql, struct entered entered)
{
	return !sql_number(sql,
	                   "SELECT 1 FROM kept WHERE player = ? AND finished > ? LIMIT 1 OFFSET ?",
	                   VALUES(NUMBER(entered.player), NUMBER(entered.finished),
	                          NUMBER(allowance(entered.player) - 1)));
}

static struct worth worth_entered(struct judge *judge, int64_t game, struct entered entered)
{
	struct ledger *sql = &judge->index->sql;
	const struct top_row *top = top_row_of(judge, game);

	if (top)
		return (struct worth){top->reason, top->weight};
	if (is_best(sql, entered))
		return (struct worth){REASON_BEST, entered.points};
	if (!is_recent(sql, entered))
		return (struct worth){REASON_NONE, 0};
	return (struct worth){entered.player == GUESTS ? REASON_GUEST : REASON_RECENT,
	                      entered.finished};
}

static struct worth worth_round(struct judge *judge, int64_t game, struct entered entered,
                                bool is_new)
{
	struct ledger *ledger = &judge->ledger;
	const struct top_row *top = top_row_of(judge, game);
	const int64_t round = entered.finished & UINT32_MAX;

	if (is_new)
		pilots_make_due(judge->index, ledger, round);
	/* Their name is all through it. */
	if (pilots_lost_one(ledger, round))
		return (struct worth){REASON_NONE, 0};
	if (top)
		return (struct worth){top->reason, top->weight};

	const enum reason reason = pilots_reason(ledger, round);
	/* Some of its pilots may have yet to be entered. */
	if (reason == REASON_NONE && pending_has(ledger->folder.text, game))
		return (struct worth){REASON_RECENT, entered.finished};
	return (struct worth){reason, entered.finished};
}

/* A player's new game may have taken the place of their others. */
static void note_entered(struct ledger *sql, int64_t game, struct entered entered, bool is_new)
{
	sql_run(sql,
	        "UPDATE kept SET owner = '', player = ?, finished = ?, points = ? WHERE game = ?",
	        VALUES(NUMBER(entered.player), NUMBER(entered.finished), NUMBER(entered.points),
	               NUMBER(game)));
	if (is_new && entered.player != MANY)
		sql_run(sql,
		        "UPDATE kept SET due = 1 WHERE player = ?1 AND +reason < ?2"
		        " AND (reason = ?3 OR finished < (SELECT finished FROM kept"
		        " WHERE player = ?1 ORDER BY finished DESC LIMIT 1 OFFSET ?4))",
		        VALUES(NUMBER(entered.player), NUMBER(REASON_PAST_DAILY),
		               NUMBER(REASON_BEST), NUMBER(allowance(entered.player) - 1)));
}

static struct worth assess(struct judge *judge, int64_t game)
{
	struct ledger *sql = &judge->index->sql;
	const struct row row = read_row(sql, game);
	const struct entered entered = read_entered(judge, game);

	if (entered.exists) {
		const bool is_new = row.player != entered.player;

		note_entered(sql, game, entered, is_new);
		return entered.player == MANY ? worth_round(judge, game, entered, is_new)
		                              : worth_entered(judge, game, entered);
	}
	/* It must not count among the last few of whoever has that number in another ledger. */
	if (row.player != UNENTERED && !judge->ledger.failed)
		sql_run(sql, "UPDATE kept SET player = NULL WHERE game = ?", VALUES(NUMBER(game)));
	return worth_unentered(judge, game, row.owner);
}

void judge_for_room(struct judge *judge, int64_t game, enum reason reason)
{
	struct ledger *sql = &judge->index->sql;
	const char *folder = judge->ledger.folder.text;
	const struct worth worth = assess(judge, game);

	if (!judge_may_go_on(judge))
		return;
	judge->left--;

	/* One with a claim comes back to the index when that ends. */
	const int64_t bytes = claims_exist(folder, game) ? 0 : files_size(folder, game);
	if (bytes > 0 && worth.reason != REASON_NONE && worth.reason != reason) {
		sql_run(sql,
		        "UPDATE kept SET due = 0, bytes = ?, reason = ?, weight = ? WHERE game = ?",
		        VALUES(NUMBER(bytes), NUMBER(worth.reason), NUMBER(worth.weight),
		               NUMBER(game)));
		return;
	}
	/* Its row stays if it does, or the bound would not be kept. */
	if (bytes > 0 && unlink(files_recording(folder, game).text) != 0 && errno != ENOENT)
		judge->stuck = true;
	else
		sql_run(sql, "DELETE FROM kept WHERE game = ?", VALUES(NUMBER(game)));
}

void judge_game(struct judge *judge, int64_t game)
{
	judge_for_room(judge, game, REASON_NONE);
}
