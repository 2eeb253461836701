#include "ledger/roster.h"

#include "ledger/bans.h"
#include "ledger/players.h"
#include "ledger/rounds.h"

struct member roster_member(struct ledger *ledger, int64_t player)
{
	sqlite3_stmt *query =
		sql_query(ledger,
	                  "SELECT name, home, seen, (SELECT count(*) FROM games WHERE player = ?1)"
	                  " FROM players WHERE id = ?1",
	                  VALUES(NUMBER(player)));
	struct member member = {0};

	while (sql_next(ledger, query)) {
		member.player = player;
		member.name = players_shown_name(player, sql_text(query, 0));
		text_copy_safe(member.home.hex, sizeof member.home.hex, sql_text(query, 1));
		member.banned = bans_has_player(ledger, player);
		member.seen = sqlite3_column_int64(query, 2);
		member.games = sqlite3_column_int64(query, 3);
	}
	return member;
}

int64_t roster_next(struct ledger *ledger, int64_t player)
{
	return sql_number(ledger, "SELECT id FROM players WHERE id > ? ORDER BY id LIMIT 1",
	                  VALUES(NUMBER(player)));
}

int64_t roster_by_fingerprint(struct ledger *ledger, const char *fingerprint)
{
	return sql_number(ledger,
	                  "SELECT player FROM keys WHERE fingerprint = ? AND fingerprint != ''",
	                  VALUES(TEXT(fingerprint)));
}

sqlite3_stmt *roster_games(struct ledger *ledger, int64_t player, struct name name)
{
	const struct folded_name folded = name_fold(name);

	return sql_query(
		ledger,
		"SELECT id FROM games WHERE (player = ?1 AND ?1 != 0)"
		" OR (player = 0 AND (name = ?2 COLLATE NOCASE OR folded = nullif(?3, '')))"
		" ORDER BY entry",
		VALUES(NUMBER(player), TEXT(name.text), TEXT(folded.text)));
}

int64_t roster_player_of(struct ledger *ledger, int64_t game)
{
	return sql_number(ledger, "SELECT player FROM games WHERE id = ?", VALUES(NUMBER(game)));
}

void roster_remove(struct ledger *ledger, int64_t player)
{
	static const char *const deletions[] = {
		"DELETE FROM games WHERE player = ? AND kind = 'player'",
		"DELETE FROM keys WHERE player = ?",
		"DELETE FROM codes WHERE player = ?",
		"DELETE FROM players WHERE id = ?",
	};

	rounds_remove_player(ledger, player);
	for (size_t i = 0; i < COUNT_OF(deletions); i++)
		sql_run(ledger, deletions[i], VALUES(NUMBER(player)));
}

int roster_prune_guests(struct ledger *ledger, int64_t before)
{
	const int rounds = rounds_prune(ledger, before);

	return rounds +
	       sql_run(ledger,
	               "DELETE FROM games WHERE player = 0 AND kind = 'guest' AND NOT listed"
	               " AND date < CAST(strftime('%Y%m%d', ?, 'unixepoch') AS INTEGER)"
	               " AND entry NOT IN (SELECT first_value(entry)"
	               " OVER (PARTITION BY folded, board, date / 100 ORDER BY points DESC, entry)"
	               " FROM games WHERE player = 0 AND kind = 'guest' AND points > 0"
	               " AND board NOT IN ('daily', 'practice'))",
	               VALUES(NUMBER(before)));
}

bool roster_has_home(struct ledger *ledger, const char *home)
{
	/* A folder is nearly always named after a key, and only keys are quick to look up. */
	return sql_number(ledger,
	                  "SELECT CASE WHEN EXISTS (SELECT 1 FROM keys WHERE digest = ?1) THEN 1"
	                  " ELSE EXISTS (SELECT 1 FROM players WHERE home = ?1) END",
	                  VALUES(TEXT(home))) != 0;
}
