/* Ammunition and shields lying in the field. */
#ifndef CORE_SHIP_PICKUP_H
#define CORE_SHIP_PICKUP_H

#include "core/game.h"

/* Lays out a pick-up that lasts the wave: a shield for SHOT_NONE, else that special. */
struct unit *pickup_lay(struct game *game, enum shot_kind cargo, struct vec position);

/* Now and then leaves a short-lived pick-up where an enemy died. */
void pickup_maybe_drop(struct game *game, struct vec position);

void pickup_collect(struct game *game, int32_t player, struct unit *pickup);

#endif
