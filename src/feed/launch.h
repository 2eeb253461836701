/* What the command line asks to play. */
#ifndef FEED_LAUNCH_H
#define FEED_LAUNCH_H

#include "arena/rooms.h"
#include "base/name.h"
#include "core/pilot/autopilot.h"
#include "ledger/score.h"

struct copy;

struct launch {
	bool skip_title, demo, daily;
	bool seed_given, difficulty_given, hull_given;
	uint32_t seed;
	int32_t wave; /* 0 if not given */
	enum hull hull;
	enum pilot_kind pilot;
	enum bank_rule bank;
	struct name fallback_name; /* to offer when no name has ever been entered */
	const char *replay;        /* a recording to show, and then leave; or NULL */
	bool replay_is_own;
	bool watch; /* only watch others, and then leave */
	bool arena; /* go straight to a room: */
	struct room_request room;
	struct marked_name sought; /* whom to watch, or whose room to go to instead; may be empty */
	struct copy *copy;         /* for --record; or NULL */
	char welcome[160];         /* a host's greeting, for the title; one line, safe to show */
};

struct plan {
	struct setup setup;
	enum mode mode;
};

/* The game to start, and what it counts as if it is the player's own. `any_seed` is used when
 * neither the date nor the command line gives one. */
struct plan launch_plan(const struct launch *launch, bool daily, enum difficulty difficulty,
                        int32_t today, uint32_t any_seed);

/* Everyone's, whatever they have earned. `today` is YYYYMMDD. */
enum hull launch_daily_hull(int32_t today);

/* Another of the same sort as the last. */
struct plan launch_again(const struct launch *launch, struct plan last, int32_t today,
                         uint32_t any_seed);

/* Different each time, and short enough to read off the screen and pass on. */
uint32_t launch_fresh_seed(void);

#endif
