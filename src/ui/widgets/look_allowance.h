/* How long a ranked game may show its field standing still. Flying earns it, and a countdown spends
 * it, so a player who comes back sees where they are, and one who keeps pausing gains nothing. */
#ifndef UI_WIDGETS_LOOK_ALLOWANCE_H
#define UI_WIDGETS_LOOK_ALLOWANCE_H

#include "scene/scene.h"

enum {
	LOOK_TIME = MILLISECONDS(1500), /* a whole countdown */
	LOOK_PRICE = 10,                /* ticks of flight for each tick of looking */
	LOOKS_IN_HAND = 2,              /* at most */
};

/* Zeroed, it is full. */
struct look_allowance {
	int32_t owed; /* ticks of flight until it is full again */
};

/* Whether the field of this scene is to be hidden while it stands still. */
bool look_allowance_applies(const struct scene *scene);
/* Call for each tick of flight. */
void look_allowance_earn(struct look_allowance *allowance);
/* Makes sure of one whole look, for a player who was cut off while the game ran on. */
void look_allowance_grant(struct look_allowance *allowance);
/* Call for each tick of a countdown, with the ticks left in it. Returns whether to show the field,
 * which is only if it can then stay in view until play starts. */
bool look_allowance_spend(struct look_allowance *allowance, int32_t ticks_left);

#endif
