/* Tells when a ship seems to have no pilot: the last defence against a dropped link that nothing
 * else has shown. */
#ifndef UI_WIDGETS_IDLE_TIMER_H
#define UI_WIDGETS_IDLE_TIMER_H

#include "scene/scene.h"

/* Zero it at each key. */
struct idle_timer {
	int32_t ticks;
	bool wrecked; /* in that time */
};

/* Counts a tick of play, and returns whether there have been too many. */
bool idle_timer_tick(struct idle_timer *idle, struct viewpoint from);

#endif
