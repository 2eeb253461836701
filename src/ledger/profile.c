#include "ledger/profile.h"

#include "base/geometry.h"
#include "ledger/games.h"
#include "ledger/rounds.h"
#include "ledger/tables.h"

#define THEIRS " FROM games WHERE player = ?1 AND folded = ''"
#define THEIR_ROUNDS                                                                               \
	" FROM pilots own JOIN rounds r ON r.entry = own.round WHERE own.player = ?1"              \
	" AND own.kind = CASE ?1 WHEN 0 THEN 'local' ELSE 'player' END"
/* Another person flew enough of it and scored. A player's own second ship is nobody. */
#define CONTESTED                                                                                  \
	"EXISTS (SELECT 1 FROM pilots WHERE round = own.round AND number != own.number"            \
	" AND kind != 'computer' AND (?1 = 0 OR player != ?1) AND counted AND points > 0)"
#define DAY_NUMBER(date)                                                                           \
	"CAST(julianday(printf('%04d-%02d-%02d', " date " / 10000, " date " / 100 % 100, " date    \
	" % 100)) AS INTEGER)"

enum {
	DAYS_IN_A_WEEK = 7
};

/* The first fight is wave 5, and only winning it leads on. A game under earlier rules earns
 * these medals by outlasting it, and an imported row earns none. */
#define WON_A_FIGHT "kind != 'old' AND wave > 5"

const struct medal_rule medal_rules[MEDAL_COUNT] = {
	[MEDAL_FIRST_HOME] = {"Shepherd", "Bring a drifter home", "max(rescued) >= 1"},
	[MEDAL_CHAIN] = {"Convoy", "Bank a chain of 5", "max(chain) >= 5"},
	[MEDAL_LONG_CHAIN] = {"Comet's Tail", "Bank a chain of 10", "max(chain) >= 10"},
	[MEDAL_FEW_EATEN] = {"Lean Times", "Rescue 15, three for each eaten",
                             "max(rescued >= 15 AND rescued >= 3 * eaten)"},
	[MEDAL_KILLS] = {"Sharpshooter", "Shoot 100 enemies in one game", "max(kills) >= 100"},
	[MEDAL_SLAYER] = {"Plucked", "Win the first fight", "max(" WON_A_FIGHT ")"},
	[MEDAL_NO_PAUSE] = {"One Breath", "Win the first fight without a pause",
                            "max(" WON_A_FIGHT " AND pauses = 0)"},
	[MEDAL_HARD_SLAYER] = {"Thornproof", "Win the first fight on hard",
                               "max(" WON_A_FIGHT " AND board = 'hard')"},
	[MEDAL_SECOND_FIGHT] = {"Twice Bitten", "Win the second fight",
                                "max(" WON_A_FIGHT " AND wave > 10)"},
	[MEDAL_VOYAGE] = {"Landfall", "Win the voyage", "max(voyage = 'won')"},
	[MEDAL_POINTS] = {"Six Figures", "Score 100,000", "max(points) >= 100000"},
	[MEDAL_WEEK] = {"Regular", "Play the daily 7 days running", NULL},
	[MEDAL_THOUSAND_HOME] = {"Ferryman", "Bring 1,000 drifters home in all",
                                 "sum(rescued) >= 1000"},
};

static void read_totals(struct ledger *ledger, int64_t player, struct profile *profile)
{
	sqlite3_stmt *query =
		sql_query(ledger, "SELECT count(*), sum(ticks), sum(rescued), sum(kills)" THEIRS,
	                  VALUES(NUMBER(player)));

	while (sql_next(ledger, query)) {
		profile->games = sqlite3_column_int64(query, 0);
		profile->ticks = sqlite3_column_int64(query, 1);
		profile->rescued = sqlite3_column_int64(query, 2);
		profile->kills = sqlite3_column_int64(query, 3);
	}
}

static void read_best(struct ledger *ledger, int64_t player, enum table table, int32_t today,
                      struct profile *profile)
{
	sqlite3_stmt *query =
		sql_query(ledger,
	                  "SELECT id" THEIRS " AND board = ?2 AND day = ?3 AND NOT " EARLIER_DAILY(
				  "games") " AND points > 0 ORDER BY points DESC, entry LIMIT 1",
	                  VALUES(NUMBER(player), TEXT(scores_table_name((int32_t)table)),
	                         NUMBER(table == TABLE_DAILY ? today : 0)));

	while (sql_next(ledger, query)) {
		const int64_t game = sqlite3_column_int64(query, 0);

		profile->bests[table] = tables_score(ledger, game);
		profile->places[table] = tables_place(ledger, game);
	}
}

static void read_recent(struct ledger *ledger, int64_t player, struct profile *profile)
{
	sqlite3_stmt *query =
		sql_query(ledger, "SELECT id" THEIRS " ORDER BY date DESC, entry DESC LIMIT ?2",
	                  VALUES(NUMBER(player), NUMBER(PROFILE_RECENT)));

	while (sql_next(ledger, query))
		profile->recent[profile->recent_count++] =
			tables_score(ledger, sqlite3_column_int64(query, 0));
}

static void read_streaks(struct ledger *ledger, int64_t player, int32_t today,
                         struct profile *profile)
{
	sqlite3_stmt *query = sql_query(ledger,
	                                "SELECT " DAY_NUMBER("?2") " - " DAY_NUMBER("day") THEIRS
	                                " AND board = 'daily' GROUP BY day ORDER BY day",
	                                VALUES(NUMBER(player), NUMBER(today)));
	int64_t days_ago = INT32_MAX;
	int32_t run = 0;

	while (sql_next(ledger, query)) {
		const int64_t next = sqlite3_column_int64(query, 0);

		run = next == days_ago - 1 ? run + 1 : 1;
		days_ago = next;
		profile->longest_streak = int_max(profile->longest_streak, run);
	}
	profile->streak = days_ago <= 1 ? run : 0;
}

static void read_medals(struct ledger *ledger, int64_t player, struct profile *profile)
{
	char sql[1024] = "SELECT ";

	for (int medal = 0; medal < MEDAL_COUNT; medal++)
		text_append(sql, sizeof sql, "%s%s", medal > 0 ? ", " : "",
		            medal_rules[medal].sql ? medal_rules[medal].sql : "0");
	text_append(sql, sizeof sql, THEIRS " AND board != 'practice'");

	sqlite3_stmt *query = sql_query(ledger, sql, VALUES(NUMBER(player)));
	while (sql_next(ledger, query))
		for (int medal = 0; medal < MEDAL_COUNT; medal++)
			profile->medals[medal] = sqlite3_column_int(query, medal);
	profile->medals[MEDAL_WEEK] = profile->longest_streak >= DAYS_IN_A_WEEK;
}

bool profile_has_hull(struct ledger *ledger, int64_t player, enum hull hull)
{
	const struct feat *feat = &hull_card(hull)->feat;

	return !feat->text ||
	       sql_number(ledger,
	                  "SELECT 1" THEIRS " AND board != 'practice'"
	                  " AND wave >= ?2 AND coalesce(chain, 0) >= ?3",
	                  VALUES(NUMBER(player), NUMBER(feat->wave), NUMBER(feat->chain)));
}

static void read_rounds(struct ledger *ledger, int64_t player, struct profile *profile)
{
	sqlite3_stmt *query =
		sql_query(ledger,
	                  "SELECT r.id, r.mode = 'crew', r.points, max(own.won),"
	                  " max(CASE WHEN own.won THEN " CONTESTED " END)" THEIR_ROUNDS
	                  " AND own.counted GROUP BY own.round ORDER BY own.round",
	                  VALUES(NUMBER(player)));
	int64_t best = 0;

	while (sql_next(ledger, query)) {
		const bool crew = sqlite3_column_int(query, 1);
		const int32_t points = sqlite3_column_int(query, 2);
		const bool won = !crew && sqlite3_column_int(query, 3);
		const bool contested = sqlite3_column_int(query, 4);

		profile->crew_runs += crew;
		profile->rounds += !crew;
		profile->wins += won && contested;
		profile->lone_wins += won && !contested;
		if (crew && points > profile->crew_best) {
			profile->crew_best = points;
			best = sqlite3_column_int64(query, 0);
		}
	}
	if (profile->crew_best > 0)
		profile->crew_place = rounds_place(ledger, best);
}

static void read_recent_rounds(struct ledger *ledger, int64_t player, struct profile *profile)
{
	sqlite3_stmt *query =
		sql_query(ledger,
	                  "SELECT r.id, r.date, r.wave, r.mode = 'crew', r.points, max(own.points),"
	                  " max(own.won AND own.counted), r.voyage, r.saved" THEIR_ROUNDS
	                  " GROUP BY own.round ORDER BY own.round DESC LIMIT ?2",
	                  VALUES(NUMBER(player), NUMBER(PROFILE_RECENT)));

	while (sql_next(ledger, query)) {
		const bool crew = sqlite3_column_int(query, 3);

		profile->recent_rounds[profile->recent_round_count++] = (struct recent_round){
			.score = {.game = sqlite3_column_int64(query, 0),
		                  .date = sqlite3_column_int(query, 1),
		                  .wave = sqlite3_column_int(query, 2),
		                  .points = int_max(sqlite3_column_int(query, crew ? 4 : 5), 0),
		                  .voyage = scores_read_voyage(sql_text(query, 7), "",
		                                               sqlite3_column_int(query, 8))},
			.mode = crew ? MODE_CREW : MODE_RIVALS,
			.won = sqlite3_column_int(query, 6),
		};
	}
}

void profile_read(struct ledger *ledger, int64_t player, int32_t today, struct profile *profile)
{
	read_totals(ledger, player, profile);
	for (int table = 0; table < TABLE_COUNT; table++)
		read_best(ledger, player, (enum table)table, today, profile);
	read_recent(ledger, player, profile);
	read_streaks(ledger, player, today, profile);
	read_medals(ledger, player, profile);
	for (int hull = 0; hull < HULL_COUNT; hull++)
		profile->hulls[hull] = profile_has_hull(ledger, player, (enum hull)hull);
	read_rounds(ledger, player, profile);
	read_recent_rounds(ledger, player, profile);
}
