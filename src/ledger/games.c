#include "ledger/games.h"

#include <string.h>

#include "ledger/players.h"

static const char *const kinds[] = {
	[ROLE_LOCAL] = "local", [ROLE_PLAYER] = "player", [ROLE_GUEST] = "guest"};

/* On a host, the games that share one row of a table: a player's, or those of one guest's name. */
struct group {
	bool shares, earlier_daily;
	int64_t player, day;
	struct folded_name folded;
	char board[16];
};

static struct group group_of(struct ledger *ledger, int64_t game)
{
	sqlite3_stmt *query = sql_query(
		ledger,
		"SELECT player, day, folded, board, " EARLIER_DAILY(
			"games") " FROM games WHERE id = ?"
				 " AND kind IN ('player', 'guest') AND board != 'practice'",
		VALUES(NUMBER(game)));
	struct group group = {.shares = false};

	while (sql_next(ledger, query)) {
		group = (struct group){true,
		                       sqlite3_column_int(query, 4),
		                       sqlite3_column_int64(query, 0),
		                       sqlite3_column_int64(query, 1),
		                       {""},
		                       ""};
		text_copy_safe(group.folded.text, sizeof group.folded.text, sql_text(query, 2));
		text_copy_safe(group.board, sizeof group.board, sql_text(query, 3));
	}
	return group;
}

/* One game has come or gone, so only the first two can be wrong. */
static void settle(struct ledger *ledger, struct group group)
{
	for (int behind = 0; behind < 2 && group.shares; behind++)
		sql_run(ledger,
		        "UPDATE games SET listed = NOT ?1 WHERE listed = ?1 AND entry = ("
		        "SELECT entry FROM games WHERE player = ?2 AND folded = ?3 AND board = ?4"
		        " AND day = ?5 AND " EARLIER_DAILY(
				"games") " = ?6"
		                         " AND points > 0 ORDER BY points DESC, entry LIMIT 1 OFFSET ?1)",
		        VALUES(NUMBER(behind), NUMBER(group.player), TEXT(group.folded.text),
		               TEXT(group.board), NUMBER(group.day), NUMBER(group.earlier_daily)));
}

struct folded_name games_guest_group(struct ledger *ledger, struct name name)
{
	struct folded_name folded = name_fold(name.text[0] ? name : name_from("Guest"));

	if ((size_t)text_length(name.text) == strlen(name.text))
		return folded;

	/* A name beyond ASCII may have been folded otherwise when it was first used. */
	sqlite3_stmt *query = sql_query(
		ledger,
		"SELECT folded FROM games WHERE player = 0 AND kind = 'guest' AND name = ? LIMIT 1",
		VALUES(TEXT(name.text)));
	while (sql_next(ledger, query))
		text_copy_safe(folded.text, sizeof folded.text, sql_text(query, 0));
	return folded;
}

static int64_t day_of(enum table table, uint32_t seed)
{
	return table == TABLE_DAILY ? seed : 0;
}

bool games_has(struct ledger *ledger, int64_t game)
{
	return sql_number(ledger, "SELECT 1 FROM games WHERE id = ?", VALUES(NUMBER(game)));
}

void games_enter(struct ledger *ledger, const struct result *result)
{
	if (games_has(ledger, result->game))
		return;
	const int64_t player = result->role == ROLE_PLAYER ? players_enrol(ledger, result->key) : 0;
	const struct name name = players_unkeyed_name(ledger, result->role, result->name);
	const struct folded_name folded = result->role == ROLE_GUEST
	                                          ? games_guest_group(ledger, name)
	                                          : (struct folded_name){""};
	const bool listed =
		result->role == ROLE_LOCAL && result->table != TABLE_PRACTICE && result->points > 0;

	if (player)
		players_offer_name(ledger, player, result->name);
	sql_run(ledger,
	        "INSERT INTO games (id, kind, player, name, folded, board, day, listed, points,"
	        " wave, date, seed, ticks, pauses, rescued, eaten, kills, chain)"
	        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, -1), ?, ?, ?, ?)",
	        VALUES(NUMBER(result->game), TEXT(kinds[result->role]), NUMBER(player),
	               TEXT(name.text), TEXT(folded.text),
	               TEXT(scores_table_name((int32_t)result->table)),
	               NUMBER(day_of(result->table, result->seed)), NUMBER(listed),
	               NUMBER(result->points), NUMBER(result->wave), NUMBER(result->date),
	               NUMBER(result->seed), NUMBER(result->ticks), NUMBER(result->pauses),
	               NUMBER(result->rescued), NUMBER(result->eaten), NUMBER(result->kills),
	               NUMBER(result->best_chain)));
	if (result->voyage.end != VOYAGE_NONE)
		sql_run(ledger, "UPDATE games SET voyage = ?, hull = ?, saved = ? WHERE id = ?",
		        VALUES(TEXT(scores_end_name((int32_t)result->voyage.end)),
		               TEXT(hull_name((int32_t)result->voyage.hull)),
		               NUMBER(result->voyage.saved_percent), NUMBER(result->game)));
	settle(ledger, group_of(ledger, result->game));
}

void games_enter_old(struct ledger *ledger, const struct score *score)
{
	sql_run(ledger,
	        "INSERT OR IGNORE INTO games (id, kind, player, name, folded, board, day, listed,"
	        " points, wave, date, seed) VALUES (?, 'old', 0, ?, '', ?, ?, 1, ?, ?, ?, ?)",
	        VALUES(NUMBER(score->game), TEXT(score->name.text),
	               TEXT(scores_table_name((int32_t)score->table)),
	               NUMBER(day_of(score->table, score->seed)), NUMBER(score->points),
	               NUMBER(score->wave), NUMBER(score->date), NUMBER(score->seed)));
}

void games_relist(struct ledger *ledger, int64_t player)
{
	sql_run(ledger,
	        "UPDATE games SET listed = entry IN (SELECT first_value(entry)"
	        " OVER (PARTITION BY board, day, " EARLIER_DAILY(
			"games") " ORDER BY points DESC, entry) FROM games"
	                         " WHERE player = ?1 AND points > 0 AND board != 'practice') WHERE player = ?1",
	        VALUES(NUMBER(player)));
}

bool games_remove(struct ledger *ledger, int64_t game)
{
	const struct group group = group_of(ledger, game);
	const bool found = sql_run(ledger, "DELETE FROM games WHERE id = ?", VALUES(NUMBER(game)));

	settle(ledger, group);
	return found;
}

void games_sign(struct ledger *ledger, int64_t game, struct name name)
{
	const struct group left = group_of(ledger, game);
	const struct folded_name folded = games_guest_group(ledger, name);

	sql_run(ledger, "UPDATE games SET name = ? WHERE id = ? AND kind = 'local'",
	        VALUES(TEXT(name.text), NUMBER(game)));
	sql_run(ledger,
	        "UPDATE games SET name = ?, folded = ?, listed = 0 WHERE id = ? AND kind = 'guest'",
	        VALUES(TEXT(name.text), TEXT(folded.text), NUMBER(game)));
	settle(ledger, left);
	settle(ledger, group_of(ledger, game));
}
