/* Tells when a ship seems to have no pilot: the last defence against a dropped link that nothing
 * else has shown. */
#ifndef UI_KEYLESS_H
#define UI_KEYLESS_H

#include "scene/scene.h"

/* Zero it at each key. */
struct keyless {
	int32_t ticks;
	bool wrecked; /* in that time */
};

/* Counts a tick of play, and returns whether there have been too many. */
bool keyless_tick(struct keyless *keyless, struct viewpoint from);

#endif
