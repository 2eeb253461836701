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
/* Whether a choice between waves has had no key for a while. A solo game then stands still, so that
 * thinking adds nothing to its time or its recording. */
bool idle_timer_is_thinking(const struct idle_timer *idle, const struct scene *scene);

#endif
