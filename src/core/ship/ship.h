/* The player's ship. It is one unit for the whole game, wrecked and relaunched in place, so its
 * handle never goes stale. */
#ifndef CORE_SHIP_SHIP_H
#define CORE_SHIP_SHIP_H

#include "core/game.h"

static inline struct unit *ship_unit(struct game *game)
{
	return &game->units[game->ship.slot];
}

/* Sets the ship down on the beacon, guarded, with nothing hostile near. */
void ship_launch(struct game *game);
bool ship_at_beacon(struct game *game);
void ship_obey(struct game *game, const struct command *command);

void ship_act(struct game *game, struct unit *ship);
void ship_touch(struct game *game, struct unit *ship);
void ship_hurt(struct game *game, struct unit *ship, struct blow blow);

#endif
