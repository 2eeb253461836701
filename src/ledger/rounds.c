#include "ledger/rounds.h"

#include <string.h>

#include "base/geometry.h"
#include "ledger/players.h"
#include "ledger/shown_name.h"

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

static bool has_part(struct ledger *ledger, const struct round_part *part)
{
	return sql_number(
		ledger,
		"SELECT 1 FROM rounds JOIN pilots ON round = entry WHERE id = ? AND number = ?",
		VALUES(NUMBER(part->game), NUMBER(part->number)));
}

/* A player has a folder before they fly, so one with neither that nor a row has been removed
 * since, and must not be brought back. */
static struct who player_with(struct ledger *ledger, const struct round_pilot *pilot)
{
	const int64_t found = players_find(ledger, pilot->key);
	const int64_t player = found ? found : players_adopt(ledger, pilot->key);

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
	/* The operator removed it while the round was in play, and the recording has it. */
	if (pilot->role == ROLE_GUEST && players_name_is_barred(ledger, pilot->name))
		return (struct who){.kind = "removed", .person = true};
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

void rounds_insert(struct ledger *ledger, const struct round_part *part)
{
	if (has_part(ledger, part))
		return;
	const struct round_pilot *pilot = &part->pilot;
	const struct who who = who_is(ledger, pilot);

	sql_run(ledger,
	        "INSERT OR IGNORE INTO rounds (id, mode, listed, points, wave, date, seed, ticks)"
	        " VALUES (?, ?, 0, ?, ?, ?, ?, ?)",
	        VALUES(NUMBER(part->game), TEXT(mode_name((int32_t)part->mode)),
	               NUMBER(part->points), NUMBER(part->wave), NUMBER(part->date),
	               NUMBER(part->seed), NUMBER(part->ticks)));
	if (part->voyage.end != VOYAGE_NONE)
		sql_run(ledger, "UPDATE rounds SET voyage = ?, saved = ? WHERE id = ?",
		        VALUES(TEXT(scores_end_name((int32_t)part->voyage.end)),
		               NUMBER(part->voyage.saved_percent), NUMBER(part->game)));
	sql_run(ledger,
	        "INSERT INTO pilots (round, number, kind, player, name, counted, won, points,"
	        " ticks, rescued, kills) SELECT entry, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?"
	        " FROM rounds WHERE id = ?",
	        VALUES(NUMBER(part->number), TEXT(who.kind), NUMBER(who.player),
	               TEXT(who.name.text), NUMBER(flew_enough(part)), NUMBER(pilot->won),
	               NUMBER(pilot->points), NUMBER(pilot->ticks), NUMBER(pilot->rescued),
	               NUMBER(pilot->kills), NUMBER(part->game)));
	if (who.person && part->mode == MODE_CREW && part->points > 0)
		sql_run(ledger, "UPDATE rounds SET listed = 1 WHERE id = ?",
		        VALUES(NUMBER(part->game)));
}

static struct crew_member member_in_row(sqlite3_stmt *query)
{
	const char *kind = sql_text(query, 0);
	const int64_t player = sqlite3_column_int64(query, 1);
	struct crew_member member = {.name = name_from(sql_text(query, 2)),
	                             .guest = strcmp(kind, "guest") == 0,
	                             .computer = strcmp(kind, "computer") == 0};

	if (player == 0 && strcmp(kind, "removed") == 0)
		member.name = name_from("(removed)");
	else if (member.computer && !member.name.text[0])
		member.name = name_from("Pilot");
	else
		member.name = shown_name(member.guest ? ROLE_GUEST : ROLE_LOCAL, player,
		                         member.name.text);
	return member;
}

/* A player who flew two ships, or under two keys, is one member. */
static void read_members(struct ledger *ledger, int64_t entry, bool everyone, struct crew_run *run)
{
	sqlite3_stmt *query = sql_query(
		ledger,
		"SELECT kind, player, coalesce(players.name, pilots.name)"
		" FROM pilots LEFT JOIN players ON id = player WHERE round = ?"
		" GROUP BY player, number * (player = 0) HAVING ? OR max(counted)"
		" ORDER BY kind = 'computer', kind = 'removed', sum(points) DESC, min(number) LIMIT ?",
		VALUES(NUMBER(entry), NUMBER(everyone), NUMBER(ROUNDS_MOST_PILOTS)));

	while (sql_next(ledger, query))
		run->members[run->member_count++] = member_in_row(query);
}

/* People flew in every round that is kept, so none may pass for the computers' own. */
static void credit_drop_ins(struct crew_run *run)
{
	if (run->member_count > 0 && !run->members[0].computer)
		return;
	run->member_count = int_min(run->member_count + 1, ROUNDS_MOST_PILOTS);
	memmove(run->members + 1, run->members,
	        (size_t)(run->member_count - 1) * sizeof run->members[0]);
	run->members[0] = (struct crew_member){.name = name_from("(drop-ins)")};
}

static bool read_round(struct ledger *ledger, int64_t game, bool everyone, struct crew_run *run)
{
	sqlite3_stmt *query =
		sql_query(ledger,
	                  "SELECT entry, mode = 'crew', points, wave, date, voyage, saved"
	                  " FROM rounds WHERE id = ?",
	                  VALUES(NUMBER(game)));

	*run = (struct crew_run){.game = game};
	if (!sql_next(ledger, query))
		return false;
	run->mode = sqlite3_column_int(query, 1) ? MODE_CREW : MODE_RIVALS;
	run->points = int_max(sqlite3_column_int(query, 2), 0);
	run->wave = sqlite3_column_int(query, 3);
	run->date = sqlite3_column_int(query, 4);
	run->voyage = scores_read_voyage(sql_text(query, 5), "", sqlite3_column_int(query, 6));
	read_members(ledger, sqlite3_column_int64(query, 0), everyone, run);
	credit_drop_ins(run);
	sqlite3_finalize(query);
	return true;
}

bool rounds_read(struct ledger *ledger, int64_t game, struct crew_run *run)
{
	return read_round(ledger, game, false, run);
}

bool rounds_read_everyone(struct ledger *ledger, int64_t game, struct crew_run *run)
{
	return read_round(ledger, game, true, run);
}

void rounds_read_table(struct ledger *ledger, struct crew_table *table)
{
	sqlite3_stmt *query = sql_query(ledger, "SELECT id" CREWS_IN_ORDER " LIMIT ?",
	                                VALUES(NUMBER(SCORES_PLACES)));

	table->count = 0;
	while (sql_next(ledger, query))
		rounds_read(ledger, sqlite3_column_int64(query, 0), &table->list[table->count++]);
}

int32_t rounds_place(struct ledger *ledger, int64_t game)
{
	return (int32_t)sql_number(
		ledger,
		"SELECT 1 + (SELECT count(*) FROM rounds WHERE listed AND points > it.points)"
		" + (SELECT count(*) FROM rounds WHERE listed AND points = it.points"
		" AND entry < it.entry) FROM rounds it WHERE id = ?",
		VALUES(NUMBER(game)));
}

bool rounds_show_player(struct ledger *ledger, int64_t player)
{
	return sql_number(ledger,
	                  "SELECT 1 FROM pilots WHERE player = ? AND kind = 'player'"
	                  " AND round IN (SELECT entry" CREWS_IN_ORDER " LIMIT ?)",
	                  VALUES(NUMBER(player), NUMBER(SCORES_PLACES)));
}

sqlite3_stmt *rounds_of(struct ledger *ledger, int64_t player)
{
	return sql_query(ledger,
	                 "SELECT id FROM rounds WHERE entry IN (SELECT round FROM pilots"
	                 " WHERE player = ? AND kind = 'player') ORDER BY entry",
	                 VALUES(NUMBER(player)));
}

bool rounds_remove(struct ledger *ledger, int64_t game)
{
	return sql_run(ledger, "DELETE FROM rounds WHERE id = ?", VALUES(NUMBER(game)));
}

void rounds_remove_player(struct ledger *ledger, int64_t player)
{
	sql_run(ledger,
	        "DELETE FROM rounds WHERE entry IN"
	        " (SELECT round FROM pilots WHERE player = ?1 AND kind = 'player')"
	        " AND NOT EXISTS (SELECT 1 FROM pilots WHERE round = entry AND player != ?1"
	        " AND kind NOT IN ('computer', 'removed'))",
	        VALUES(NUMBER(player)));
	sql_run(ledger,
	        "UPDATE pilots SET kind = 'removed', player = 0 WHERE player = ? AND kind = 'player'",
	        VALUES(NUMBER(player)));
}

int rounds_prune(struct ledger *ledger, int64_t before)
{
	return sql_run(ledger,
	               "DELETE FROM rounds"
	               " WHERE date < CAST(strftime('%Y%m%d', ?, 'unixepoch') AS INTEGER)"
	               " AND NOT EXISTS (SELECT 1 FROM pilots WHERE round = entry"
	               " AND +kind IN ('player', 'local'))"
	               " AND entry NOT IN (SELECT entry FROM (SELECT entry, row_number()"
	               " OVER (PARTITION BY date / 100 ORDER BY points DESC, entry) AS place"
	               " FROM rounds WHERE listed) WHERE place <= ?)",
	               VALUES(NUMBER(before), NUMBER(SCORES_PLACES)));
}
