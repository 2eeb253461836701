/* Keeps a wave's share of enemies round the ships: the world is too big to fill. */
#ifndef CORE_ENEMIES_ARRIVALS_H
#define CORE_ENEMIES_ARRIVALS_H

#include "core/game.h"

/* Withdraws enemies that are far behind, and announces others at a safe distance. */
void arrivals_step(struct game *game);

/* The enemy that first appears in this wave, or UNIT_NONE. */
enum unit_kind arrivals_newcomer(int32_t wave);

#endif
