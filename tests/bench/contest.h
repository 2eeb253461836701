/* One row of the balance table: a pilot, perhaps with a trick, over many seeds. */
#ifndef BENCH_CONTEST_H
#define BENCH_CONTEST_H

#include "bench/samples.h"
#include "core/pilot/autopilot.h"

enum {
	WAVES_COUNTED = 64,
};

enum trick {
	TRICK_NONE,
	TRICK_LATE,   /* its commands arrive 200 ms late, and it is not told */
	TRICK_FIRE,   /* fires without pause */
	TRICK_CIRCLE, /* round a rock, firing */
	TRICK_BOLTS,  /* never fires a special in a fight */
	TRICK_ASTERN, /* fires without pause, astern when its chain is hunted and nothing else is
	                 near */
};

struct contestant {
	const char *name;
	enum pilot_kind pilot;
	enum bank_rule bank;
	enum difficulty difficulty;
	enum trick trick;
};

struct result {
	int32_t score, wave, seconds; /* medians */
	int32_t longest, ended, past_first_wave;
	int32_t ended_in[WAVES_COUNTED];
	int64_t towed, banked, rescue_points;
	int64_t ticks, shrike_ticks, meals, meals_seen;
	int64_t early_ticks, early_enemies; /* in view, in the flight of waves 1 to 3 */
	int32_t slowest_first_enemy;        /* ticks until one is in view */
	int32_t longest_lull; /* a game's longest flight with nothing hostile in view: median */
	int32_t fights, wins, fight_ticks; /* the first fight; from first hit to kill, median */
	int32_t losses[UNIT_KIND_COUNT];   /* ships, by what took them */
};

struct result contest_run(const struct contestant *contestant, int32_t seeds);

#endif
