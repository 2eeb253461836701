/* The autopilot's game, of which nothing is ever stored. */
#ifndef FEED_DEMO_H
#define FEED_DEMO_H

#include "core/game.h"
#include "core/pilot/autopilot.h"
#include "feed/feed.h"

struct demo {
	struct feed feed;
	struct game game;
	struct autopilot pilot;
};

void demo_start(struct demo *demo, struct setup setup, enum pilot_kind pilot, enum bank_rule bank);
void demo_step(struct demo *demo);

#endif
