#include "ledger/round_rows.h"

#include "base/ticks.h"
#include "ledger/crews.h"
#include "ledger/intake.h"
#include "ledger/players.h"

enum {
	ENOUGH_TICKS = SECONDS(60)
};

/* A pilot, as their row has them. */
struct who {
	const char *kind;
	int64_t player;
	struct name name;
	bool person;
};

bool round_rows_has(struct ledger *ledger, const struct round_part *part)
{
	return ledger_number(
		ledger,
		"SELECT 1 FROM rounds JOIN pilots ON round = entry WHERE id = ? AND number = ?",
		VALUES(NUMBER(part->game), NUMBER(part->number)));
}

/* A player has a folder before they fly, so one with neither that nor a row has been removed
 * since, and must not be brought back. */
static struct who player_with(struct ledger *ledger, const struct round_pilot *pilot)
{
	const int64_t found = players_find(ledger, pilot->key);
	const int64_t player = found ? found : intake_player(ledger, pilot->key);

	if (!player)
		return (struct who){.kind = "removed"};
	players_offer_name(ledger, player, pilot->name);
	return (struct who){.kind = "player", .player = player, .person = true};
}

static struct who who_is(struct ledger *ledger, const struct round_pilot *pilot)
{
	if (pilot->computer)
		return (struct who){.kind = "computer", .name = pilot->name};
	if (pilot->role == ROLE_PLAYER)
		return player_with(ledger, pilot);
	return (struct who){.kind = pilot->role == ROLE_GUEST ? "guest" : "local",
	                    .name = players_unkeyed_name(ledger, pilot->role, pilot->name),
	                    .person = true};
}

/* To look in at the end earns no share of a round. */
static bool flew_enough(const struct round_part *part)
{
	return part->pilot.ticks >= ENOUGH_TICKS ||
	       part->pilot.ticks >= part->ticks - part->pilot.ticks;
}

void round_rows_enter(struct ledger *ledger, const struct round_part *part)
{
	if (round_rows_has(ledger, part))
		return;
	const struct round_pilot *pilot = &part->pilot;
	const struct who who = who_is(ledger, pilot);

	ledger_run(
		ledger,
		"INSERT OR IGNORE INTO rounds (id, mode, listed, points, wave, date, seed, ticks)"
		" VALUES (?, ?, 0, ?, ?, ?, ?, ?)",
		VALUES(NUMBER(part->game), TEXT(mode_name((int32_t)part->mode)),
	               NUMBER(part->points), NUMBER(part->wave), NUMBER(part->date),
	               NUMBER(part->seed), NUMBER(part->ticks)));
	ledger_run(ledger,
	           "INSERT INTO pilots (round, number, kind, player, name, counted, won, points,"
	           " ticks, rescued, kills) SELECT entry, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?"
	           " FROM rounds WHERE id = ?",
	           VALUES(NUMBER(part->number), TEXT(who.kind), NUMBER(who.player),
	                  TEXT(who.name.text), NUMBER(flew_enough(part)), NUMBER(pilot->won),
	                  NUMBER(pilot->points), NUMBER(pilot->ticks), NUMBER(pilot->rescued),
	                  NUMBER(pilot->kills), NUMBER(part->game)));
	if (who.person && part->mode == MODE_CREW && part->points > 0)
		ledger_run(ledger, "UPDATE rounds SET listed = 1 WHERE id = ?",
		           VALUES(NUMBER(part->game)));
}

sqlite3_stmt *round_rows_of(struct ledger *ledger, int64_t player)
{
	return ledger_query(ledger,
	                    "SELECT id FROM rounds WHERE entry IN (SELECT round FROM pilots"
	                    " WHERE player = ? AND kind = 'player') ORDER BY entry",
	                    VALUES(NUMBER(player)));
}

bool round_rows_remove(struct ledger *ledger, int64_t game)
{
	return ledger_run(ledger, "DELETE FROM rounds WHERE id = ?", VALUES(NUMBER(game)));
}

void round_rows_remove_player(struct ledger *ledger, int64_t player)
{
	ledger_run(ledger,
	           "DELETE FROM rounds WHERE entry IN"
	           " (SELECT round FROM pilots WHERE player = ?1 AND kind = 'player')"
	           " AND NOT EXISTS (SELECT 1 FROM pilots WHERE round = entry AND player != ?1"
	           " AND kind NOT IN ('computer', 'removed'))",
	           VALUES(NUMBER(player)));
	ledger_run(
		ledger,
		"UPDATE pilots SET kind = 'removed', player = 0 WHERE player = ? AND kind = 'player'",
		VALUES(NUMBER(player)));
}

int round_rows_prune(struct ledger *ledger, int64_t before)
{
	return ledger_run(ledger,
	                  "DELETE FROM rounds"
	                  " WHERE date < CAST(strftime('%Y%m%d', ?, 'unixepoch') AS INTEGER)"
	                  " AND NOT EXISTS (SELECT 1 FROM pilots WHERE round = entry"
	                  " AND +kind IN ('player', 'local'))"
	                  " AND entry NOT IN (SELECT entry" CREWS_IN_ORDER " LIMIT ?)",
	                  VALUES(NUMBER(before), NUMBER(SCORES_PLACES)));
}
