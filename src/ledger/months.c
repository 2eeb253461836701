#include "ledger/months.h"

#include <stdlib.h>
#include <string.h>

#include "ledger/rounds.h"
#include "ledger/tables.h"

/* A query on the game `it`, and the games `g` of its month and table. */
#define IN_ITS_MONTH                                                                               \
	" FROM games it CROSS JOIN games g WHERE it.id = ? AND it.points > 0"                      \
	" AND +it.board NOT IN ('daily', 'practice')"                                              \
	" AND g.board = it.board AND g.date / 100 = it.date / 100 AND g.points > 0"
/* A number that games have in common if they share a row. Outside a host each has its own. */
#define OWNER                                                                                      \
	"CASE WHEN g.player != 0 THEN g.player WHEN g.folded = '' THEN -g.entry"                   \
	" ELSE -(SELECT entry FROM games WHERE player = 0 AND folded = g.folded) END"
#define CREWS_OF_MONTH " FROM rounds WHERE listed AND date / 100 = ?1 ORDER BY points DESC, entry"

struct leaders {
	struct leader {
		int64_t entry, player;
		struct folded_name folded;
	} list[SCORES_PLACES];
	int count;
};

static bool has_row(const struct leaders *leaders, const struct leader *game)
{
	for (int i = 0; i < leaders->count && (game->player != 0 || game->folded.text[0]); i++)
		if (leaders->list[i].player == game->player &&
		    strcmp(leaders->list[i].folded.text, game->folded.text) == 0)
			return true;
	return false;
}

/* To group the month's games in SQL would read them all. This stops at the last row wanted. */
static struct leaders leaders_of(struct ledger *ledger, int32_t month, enum table table, int places)
{
	sqlite3_stmt *query =
		sql_query(ledger,
	                  "SELECT entry, player, folded FROM games WHERE board = ?"
	                  " AND date / 100 = ? AND points > 0 ORDER BY points DESC, entry",
	                  VALUES(TEXT(scores_table_name((int32_t)table)), NUMBER(month)));
	struct leaders leaders = {.count = 0};

	while (sql_next(ledger, query)) {
		struct leader game = {.entry = sqlite3_column_int64(query, 0),
		                      .player = sqlite3_column_int64(query, 1)};

		text_copy_safe(game.folded.text, sizeof game.folded.text, sql_text(query, 2));
		if (!has_row(&leaders, &game))
			leaders.list[leaders.count++] = game;
		if (leaders.count == places) {
			sqlite3_finalize(query);
			break;
		}
	}
	return leaders;
}

void months_read_scores(struct ledger *ledger, int32_t month, struct scores *scores)
{
	scores->count = 0;
	for (int table = 0; table < TABLE_DAILY; table++) {
		const struct leaders leaders =
			leaders_of(ledger, month, (enum table)table, SCORES_PLACES);

		for (int i = 0; i < leaders.count; i++)
			scores->list[scores->count++] = tables_score(
				ledger, sql_number(ledger, "SELECT id FROM games WHERE entry = ?",
			                           VALUES(NUMBER(leaders.list[i].entry))));
	}
}

void months_read_crews(struct ledger *ledger, int32_t month, struct crew_table *table)
{
	sqlite3_stmt *query = sql_query(ledger, "SELECT id" CREWS_OF_MONTH " LIMIT ?2",
	                                VALUES(NUMBER(month), NUMBER(SCORES_PLACES)));

	table->count = 0;
	while (sql_next(ledger, query))
		rounds_read(ledger, sqlite3_column_int64(query, 0), &table->list[table->count++]);
}

/* The game itself, unless it is a host's player's. */
static int64_t placed_game(struct ledger *ledger, int64_t game)
{
	return sql_number(ledger,
	                  "SELECT CASE player WHEN 0 THEN id ELSE (SELECT id FROM games g"
	                  " WHERE g.player = it.player AND g.folded = '' AND g.board = it.board"
	                  " AND g.day = 0 AND +g.date / 100 = it.date / 100"
	                  " ORDER BY points DESC, entry) END FROM games it WHERE id = ?",
	                  VALUES(NUMBER(game)));
}

static int compare_owners(const void *a, const void *b)
{
	const int64_t *first = a;
	const int64_t *second = b;

	return (*first > *second) - (*first < *second);
}

/* It sorts them. SQL's DISTINCT takes several times as long. */
static int32_t count_different(int64_t *owners, size_t count)
{
	int32_t different = 0;

	qsort(owners, count, sizeof *owners, compare_owners);
	for (size_t i = 0; i < count; i++)
		different += i == 0 || owners[i] != owners[i - 1];
	return different;
}

struct month_standing months_standing(struct ledger *ledger, int64_t game)
{
	struct month_standing standing = {.game = placed_game(ledger, game)};
	const size_t games = (size_t)sql_number(ledger, "SELECT count(*)" IN_ITS_MONTH,
	                                        VALUES(NUMBER(standing.game)));
	int64_t *owners = games > 0 ? calloc(games, sizeof *owners) : NULL;
	bool outdone = false;
	size_t count = 0;

	if (!owners)
		return standing;
	sqlite3_stmt *query = sql_query(ledger,
	                                "SELECT " OWNER ", g.entry = it.entry" IN_ITS_MONTH
	                                " ORDER BY g.points DESC, g.entry",
	                                VALUES(NUMBER(standing.game)));

	while (sql_next(ledger, query)) {
		const int64_t owner = sqlite3_column_int64(query, 0);

		if (sqlite3_column_int(query, 1)) {
			standing.place = 1 + count_different(owners, count);
			outdone = bsearch(&owner, owners, count, sizeof *owners, compare_owners);
		}
		if (count < games)
			owners[count++] = owner;
	}
	/* A guest's game that is not their name's best is ranked as one row more. */
	standing.rivals = count_different(owners, count) + outdone;
	free(owners);
	return standing;
}

int32_t months_place(struct ledger *ledger, int32_t month, enum table table, int64_t player,
                     int places)
{
	const struct leaders leaders = leaders_of(ledger, month, table, places);

	for (int i = 0; i < leaders.count; i++)
		if (leaders.list[i].player == player && !leaders.list[i].folded.text[0])
			return i + 1;
	return 0;
}

int32_t months_crew_place(struct ledger *ledger, int32_t month, int64_t player, int places)
{
	sqlite3_stmt *query = sql_query(
		ledger,
		"SELECT EXISTS (SELECT 1 FROM pilots WHERE round = entry AND +player = ?2 AND counted"
		" AND +kind IN ('player', 'local'))" CREWS_OF_MONTH " LIMIT ?3",
		VALUES(NUMBER(month), NUMBER(player), NUMBER(places)));
	int32_t place = 0;

	for (int32_t row = 1; sql_next(ledger, query); row++)
		if (place == 0 && sqlite3_column_int(query, 0))
			place = row;
	return place;
}
