/* The ship's weapons: aiming, reloading and the stock of specials. */
#ifndef CORE_SHIP_GUN_H
#define CORE_SHIP_GUN_H

#include "core/game.h"

/* Call once a tick. */
void gun_obey(struct game *game, const struct unit *ship, const struct command *command);

/* Adds one pick-up's worth of a special, and selects it. */
void gun_stock(struct player *player, enum shot_kind kind);

#endif
