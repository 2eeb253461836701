/* The ship's weapons: aiming, reloading and the stock of specials. */
#ifndef CORE_SHIP_GUN_H
#define CORE_SHIP_GUN_H

#include "core/game.h"

/* Call once a tick. */
void gun_obey(struct game *game, const struct unit *ship, const struct command *command);

/* Where it points. */
angle gun_heading(const struct game *game, const struct unit *ship);
/* The bearing of the nearest target within its cone of this heading, or else the heading. */
angle gun_aim(const struct game *game, const struct unit *ship, angle ahead);
/* From a ship, or from a link of its chain. */
void gun_fire_bolt(struct game *game, const struct unit *source, angle heading);

/* Adds one pick-up's worth of a special, and selects it. */
void gun_stock(struct player *player, enum shot_kind kind);

#endif
