/* Sums up one player's games. Medals and hulls are worked out from the ranked and daily ones. */
#ifndef LEDGER_PROFILE_H
#define LEDGER_PROFILE_H

#include "ledger/score.h"
#include "ledger/sql.h"

enum {
	PROFILE_RECENT = 5
};

enum medal {
	MEDAL_FIRST_HOME,
	MEDAL_CHAIN,
	MEDAL_LONG_CHAIN,
	MEDAL_FEW_EATEN,
	MEDAL_KILLS,
	MEDAL_SLAYER,
	MEDAL_NO_PAUSE,
	MEDAL_HARD_SLAYER,
	MEDAL_SECOND_FIGHT,
	MEDAL_VOYAGE,
	MEDAL_POINTS,
	MEDAL_WEEK,
	MEDAL_THOUSAND_HOME,
	MEDAL_COUNT
};

struct medal_rule {
	const char *title; /* at most 12 columns */
	const char *feat;  /* at most 36 */
	/* Gives the medal if it is true of all a player's games together. NULL for the streak. */
	const char *sql;
};

extern const struct medal_rule medal_rules[MEDAL_COUNT];

struct recent_round {
	struct score
		score; /* its game, date, wave and voyage, and the crew's points or a rival's own */
	enum mode mode;
	bool won;
};

struct profile {
	struct name name;                /* empty until one has been chosen */
	struct score bests[TABLE_COUNT]; /* the daily one is today's; no points if there is none */
	int32_t places[TABLE_COUNT];
	int64_t games, ticks, rescued, kills;
	int32_t streak,
		longest_streak; /* days in a row with a daily game, up to today or yesterday */
	struct score recent[PROFILE_RECENT]; /* the latest first, practice included */
	int recent_count;
	bool medals[MEDAL_COUNT];
	bool hulls[HULL_COUNT]; /* earned */
	int32_t rounds, wins;   /* as a rival; those wins are over other people */
	int32_t lone_wins;      /* with only computers in the running */
	int32_t crew_runs;
	int32_t crew_best, crew_place; /* points, and their place among all runs; 0 for none */
	struct recent_round recent_rounds[PROFILE_RECENT]; /* the latest first, however brief */
	int recent_round_count;
};

/* All but the name. Player 0 is the one outside a host. `today` is YYYYMMDD. */
void profile_read(struct ledger *ledger, int64_t player, int32_t today, struct profile *profile);
bool profile_has_hull(struct ledger *ledger, int64_t player, enum hull hull);

#endif
