/* A shrike after drifters: it stalks, rears, lunges, holds its catch for a moment, and feeds. */
#ifndef CORE_ENEMIES_HUNT_H
#define CORE_ENEMIES_HUNT_H

#include "core/game.h"

void hunt_act(struct game *game, struct unit *shrike);
void hunt_hurt(struct game *game, struct unit *shrike, struct blow blow);

bool hunt_is_food(const struct unit *unit);
/* At 100 it is at its fastest, and lunges at the chain whenever it can. */
int32_t hunt_frenzy_percent(const struct unit *shrike);
/* That of the wildest shrike that is after a player's chain, or 0. */
int32_t hunt_frenzy_at(struct game *game, int32_t player);

#endif
