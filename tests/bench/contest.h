/* One row of the balance table: a pilot, perhaps with a trick, over many seeds. */
#ifndef BENCH_CONTEST_H
#define BENCH_CONTEST_H

#include "bench/samples.h"
#include "core/pilot/autopilot.h"

enum trick {
	TRICK_NONE,
	TRICK_LATE,   /* its commands arrive 200 ms late, and it is not told */
	TRICK_TAP,    /* one arrow key, and then nothing */
	TRICK_CIRCLE, /* round a rock, firing */
	TRICK_CAMP,   /* after its first bank, stays on the beacon and shoots at what is nearest */
	TRICK_CHARGE, /* flies straight at a shrike that is bare, firing */
	TRICK_ASTERN, /* keeps the gun astern, and steers to suit */
};

struct contestant {
	const char *name;
	enum pilot_kind pilot;
	enum bank_rule bank;
	enum trick trick;
	enum hull hull;
	bool easy, hard;
	bool built; /* takes `build` as it earns cards, in place of picking at random */
	enum upgrade build[MAX_UPGRADES];
};

struct result {
	int32_t games, ended, wins;
	int32_t wave;                    /* median */
	int64_t score, ticks, won_ticks; /* sums */
	int32_t ended_in[VOYAGE_WAVES + 1];
	int32_t chose[VOYAGE_SECTORS][SECTOR_COUNT], won_by[VOYAGE_SECTORS][SECTOR_COUNT];
	int64_t cards, saved_percent; /* sums, over the wins */
	int64_t towed, banked;
	int64_t shrike_ticks, meals, meals_seen;
	int64_t points[WAVE_KIND_COUNT], waves[WAVE_KIND_COUNT]; /* of those that were finished */
	int64_t first_wave_points;
	int32_t early_losses, first_wave_losses; /* games with one in 15 s, and in wave 1 */
	int32_t losses, unwarned_losses;         /* ships */
	int32_t first_fights, first_fights_won;
	int64_t first_fight_ticks; /* sum, over those won */
};

/* Plays seeds from 1, each to the ending at the latest. */
struct result contest_run(const struct contestant *contestant, int32_t seeds);
/* One mean score to another. */
double contest_scores(const struct result *result, const struct result *other);
/* In percent. */
double contest_wins(const struct result *result);

#endif
