#include "ledger/crews.h"

#include <string.h>

#include "base/geometry.h"
#include "ledger/players.h"

static struct crew_member member_in_row(sqlite3_stmt *query)
{
	const char *kind = ledger_text(query, 0);
	const int64_t player = sqlite3_column_int64(query, 1);
	struct crew_member member = {.name = name_from(ledger_text(query, 2)),
	                             .guest = strcmp(kind, "guest") == 0,
	                             .computer = strcmp(kind, "computer") == 0};

	if (player != 0)
		member.name = players_shown_name(player, member.name.text);
	else if (strcmp(kind, "removed") == 0)
		member.name = name_from("(removed)");
	else if (!member.name.text[0])
		member.name = name_from(member.computer ? "Pilot"
		                        : member.guest  ? "Guest"
		                                        : "Player");
	return member;
}

/* A player who flew two ships, or under two keys, is one member. */
static void read_members(struct ledger *ledger, int64_t entry, struct crew_run *run)
{
	sqlite3_stmt *query = ledger_query(
		ledger,
		"SELECT kind, player, coalesce(players.name, pilots.name)"
		" FROM pilots LEFT JOIN players ON id = player WHERE round = ?"
		" GROUP BY player, number * (player = 0)"
		" ORDER BY kind = 'computer', kind = 'removed', sum(points) DESC, min(number) LIMIT ?",
		VALUES(NUMBER(entry), NUMBER(ROUNDS_MOST_PILOTS)));

	while (ledger_next(ledger, query))
		run->members[run->member_count++] = member_in_row(query);
}

bool crews_read(struct ledger *ledger, int64_t game, struct crew_run *run)
{
	sqlite3_stmt *query = ledger_query(
		ledger, "SELECT entry, mode = 'crew', points, wave, date FROM rounds WHERE id = ?",
		VALUES(NUMBER(game)));

	*run = (struct crew_run){.game = game};
	if (!ledger_next(ledger, query))
		return false;
	run->mode = sqlite3_column_int(query, 1) ? MODE_CREW : MODE_RIVALS;
	run->points = int_max(sqlite3_column_int(query, 2), 0);
	run->wave = sqlite3_column_int(query, 3);
	run->date = sqlite3_column_int(query, 4);
	read_members(ledger, sqlite3_column_int64(query, 0), run);
	sqlite3_finalize(query);
	return true;
}

void crews_read_table(struct ledger *ledger, struct crew_table *table)
{
	sqlite3_stmt *query = ledger_query(ledger, "SELECT id" CREWS_IN_ORDER " LIMIT ?",
	                                   VALUES(NUMBER(SCORES_PLACES)));

	table->count = 0;
	while (ledger_next(ledger, query))
		crews_read(ledger, sqlite3_column_int64(query, 0), &table->list[table->count++]);
}

int32_t crews_place(struct ledger *ledger, int64_t game)
{
	return (int32_t)ledger_number(
		ledger,
		"SELECT 1 + (SELECT count(*) FROM rounds WHERE listed AND points > it.points)"
		" + (SELECT count(*) FROM rounds WHERE listed AND points = it.points"
		" AND entry < it.entry) FROM rounds it WHERE id = ?",
		VALUES(NUMBER(game)));
}

bool crews_show_player(struct ledger *ledger, int64_t player)
{
	return ledger_number(ledger,
	                     "SELECT 1 FROM pilots WHERE player = ? AND kind = 'player'"
	                     " AND round IN (SELECT entry" CREWS_IN_ORDER " LIMIT ?)",
	                     VALUES(NUMBER(player), NUMBER(SCORES_PLACES)));
}
