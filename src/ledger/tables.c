#include "ledger/tables.h"

#include <string.h>

#include "base/geometry.h"
#include "ledger/games.h"
#include "ledger/shown_name.h"

/* A query on the game `it`, and the games `g` in its table. */
#define IN_ITS_TABLE                                                                               \
	" FROM games it JOIN games g ON g.board = it.board AND g.day = it.day"                     \
	" AND (it.day = 0 OR " EARLIER_DAILY("g") " = " EARLIER_DAILY("it") ") WHERE it.id = ?"
#define IN_ERA EARLIER_DAILY("g") " = ?"
#define TIED_ABOVE " AND g.listed AND g.points = it.points AND g.entry < it.entry"
#define BETTER " AND g.listed AND g.points > it.points"
#define TIED_BELOW " AND g.listed AND g.points = it.points AND g.entry > it.entry"
#define WORSE " AND g.listed AND g.points < it.points"
#define OF_ITS_OWNER " AND g.player = it.player AND g.folded = it.folded"

/* Every daily voyage that its player ended that day is a try, even one that was restarted or scored
 * nothing. Nothing ties one guest's game to another, so theirs have none. A rehearsal as a guest,
 * with another key or on another machine cannot be seen. */
#define TRY_NUMBER                                                                                 \
	"CASE WHEN g.board = 'daily' AND g.kind != 'guest' AND g.voyage != '' THEN"                \
	" (SELECT count(*) FROM games t WHERE t.player = g.player AND t.folded = ''"               \
	" AND t.board = 'daily' AND t.day = g.day AND t.voyage != '' AND t.entry <= g.entry) END"

#define SCORE_COLUMNS                                                                              \
	"SELECT g.id, kind, player, coalesce(p.name, g.name), board, points, wave, date, seed,"    \
	" coalesce(pauses, -1), voyage, hull, saved, " TRY_NUMBER                                  \
	" FROM games g LEFT JOIN players p ON p.id = player "

static struct name name_in_row(sqlite3_stmt *query, bool guest)
{
	const int64_t player = sqlite3_column_int64(query, 2);
	const char *name = sql_text(query, 3);

	if (player == 0 && strcmp(sql_text(query, 1), "old") == 0)
		return name_from(name);
	return shown_name(guest ? ROLE_GUEST : ROLE_LOCAL, player, name);
}

static struct score score_in_row(sqlite3_stmt *query)
{
	const bool guest = strcmp(sql_text(query, 1), "guest") == 0;
	const int32_t table = text_to_member(sql_text(query, 4), scores_table_name, TABLE_COUNT);

	return (struct score){
		.table = table < 0 ? TABLE_PRACTICE : (enum table)table,
		.name = name_in_row(query, guest),
		.points = int_max(sqlite3_column_int(query, 5), 0),
		.wave = sqlite3_column_int(query, 6),
		.date = sqlite3_column_int(query, 7),
		.seed = (uint32_t)sqlite3_column_int64(query, 8),
		.game = sqlite3_column_int64(query, 0),
		.pauses = sqlite3_column_int(query, 9),
		.try_number = sqlite3_column_int(query, 13),
		.guest = guest,
		.voyage = scores_read_voyage(sql_text(query, 10), sql_text(query, 11),
	                                     sqlite3_column_int(query, 12)),
	};
}

static void read_rows(struct ledger *ledger, sqlite3_stmt *query, struct scores *scores)
{
	while (sql_next(ledger, query))
		if (scores->count < SCORES_CAPACITY)
			scores->list[scores->count++] = score_in_row(query);
}

static sqlite3_stmt *first_rows(struct ledger *ledger, enum table table, int count)
{
	return sql_query(ledger,
	                 SCORE_COLUMNS "WHERE listed AND board = ? AND day = 0"
	                               " ORDER BY points DESC, entry LIMIT ?",
	                 VALUES(TEXT(scores_table_name((int32_t)table)), NUMBER(count)));
}

static sqlite3_stmt *daily_rows(struct ledger *ledger, int64_t day, bool earlier_rules)
{
	return sql_query(ledger,
	                 SCORE_COLUMNS "WHERE listed AND board = 'daily' AND day = ? AND " IN_ERA
	                               " ORDER BY points DESC, entry LIMIT ?",
	                 VALUES(NUMBER(day), NUMBER(earlier_rules), NUMBER(SCORES_PLACES)));
}

void tables_read(struct ledger *ledger, int days, struct scores *scores)
{
	int64_t after = INT64_MAX;

	scores->count = 0;
	for (int table = 0; table < TABLE_DAILY; table++)
		read_rows(ledger, first_rows(ledger, (enum table)table, SCORES_PLACES), scores);
	for (; days > 0; days--) {
		/* One more than the day, so that 0 means that there is none. */
		after = sql_number(ledger,
		                   "SELECT day + 1 FROM games WHERE listed AND board = 'daily'"
		                   " AND day < ? AND day >= 0 ORDER BY day DESC",
		                   VALUES(NUMBER(after)));
		if (after-- == 0)
			break;
		read_rows(ledger, daily_rows(ledger, after, false), scores);
		read_rows(ledger, daily_rows(ledger, after, true), scores);
	}
}

struct score tables_leader(struct ledger *ledger, enum table table)
{
	sqlite3_stmt *query = first_rows(ledger, table, 1);
	struct score score = {.points = 0};

	while (sql_next(ledger, query))
		score = score_in_row(query);
	return score;
}

struct score tables_score(struct ledger *ledger, int64_t game)
{
	sqlite3_stmt *query =
		sql_query(ledger, SCORE_COLUMNS "WHERE g.id = ?", VALUES(NUMBER(game)));
	struct score score = {.points = 0};

	while (sql_next(ledger, query))
		score = score_in_row(query);
	return score;
}

/* The game whose id a query gives first. */
static struct score score_found(struct ledger *ledger, const char *sql, int64_t game)
{
	sqlite3_stmt *query = sql_query(ledger, sql, VALUES(NUMBER(game)));

	if (!sql_next(ledger, query))
		return (struct score){.points = 0};
	const int64_t found = sqlite3_column_int64(query, 0);
	sqlite3_finalize(query);
	return tables_score(ledger, found);
}

static int32_t count(struct ledger *ledger, const char *sql, int64_t game)
{
	return (int32_t)sql_number(ledger, sql, VALUES(NUMBER(game)));
}

int32_t tables_place(struct ledger *ledger, int64_t game)
{
	return 1 + count(ledger, "SELECT count(*)" IN_ITS_TABLE BETTER, game) +
	       count(ledger, "SELECT count(*)" IN_ITS_TABLE TIED_ABOVE, game);
}

static struct score row_above(struct ledger *ledger, int64_t game)
{
	const struct score tied = score_found(
		ledger, "SELECT g.id" IN_ITS_TABLE TIED_ABOVE " ORDER BY g.entry DESC", game);

	if (tied.points > 0)
		return tied;
	return score_found(
		ledger, "SELECT g.id" IN_ITS_TABLE BETTER " ORDER BY g.points, g.entry DESC", game);
}

static struct score best_before(struct ledger *ledger, int64_t game)
{
	/* Guests who have given no name are not one person. */
	return score_found(ledger,
	                   "SELECT g.id" IN_ITS_TABLE OF_ITS_OWNER
	                   " AND g.id != it.id AND it.board != 'practice' AND it.folded != 'guest'"
	                   " AND g.name = it.name COLLATE NOCASE ORDER BY g.points DESC",
	                   game);
}

struct standing tables_standing(struct ledger *ledger, int64_t game)
{
	const bool by_best = count(ledger, "SELECT player != 0 FROM games WHERE id = ?", game);
	struct standing standing = {.try_number = tables_score(ledger, game).try_number,
	                            .best = best_before(ledger, game)};

	standing.own =
		score_found(ledger,
	                    by_best ? "SELECT g.id" IN_ITS_TABLE OF_ITS_OWNER
	                              " AND +g.listed ORDER BY g.points DESC, g.entry"
	                            : "SELECT id FROM games WHERE id = ? AND board != 'practice'",
	                    game);
	if (standing.own.points == 0)
		return standing;
	standing.place = tables_place(ledger, standing.own.game);
	standing.rivals =
		standing.place +
		count(ledger, "SELECT count(*)" IN_ITS_TABLE WORSE, standing.own.game) +
		count(ledger, "SELECT count(*)" IN_ITS_TABLE TIED_BELOW, standing.own.game);
	standing.above = row_above(ledger, standing.own.game);
	return standing;
}
