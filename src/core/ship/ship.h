/* A player's ship. It is one unit for the whole game, wrecked and relaunched where it is in the
 * pool, so its handle never goes stale. */
#ifndef CORE_SHIP_SHIP_H
#define CORE_SHIP_SHIP_H

#include "core/game.h"

static inline struct unit *ship_of(struct game *game, int32_t player)
{
	return &game->units[game_player(game, player)->ship.slot];
}

/* The nearest ship in flight, or if there is none, the nearest wreck. */
const struct unit *ship_nearest(const struct game *game, struct vec position);

/* Sets a ship down, guarded and at rest. */
void ship_place(struct game *game, struct unit *ship, struct vec position, angle heading);
/* Sets a ship down on the beacon, guarded, with nothing hostile near. */
void ship_launch(struct game *game, struct unit *ship);
/* Reports an event of a player's, where their ship is. */
void ship_report(struct game *game, enum event_kind kind, int32_t player, int32_t value);
/* Whether it is in flight, and its pilot is not absent. */
bool ship_in_play(const struct game *game, const struct unit *ship);
/* Whether it has come home, rather than brushed past. */
bool ship_at_beacon(const struct game *game, const struct unit *ship);
/* The speed at which a player's ship flies, with its chain. */
fixed ship_cruise(const struct game *game, int32_t player);
/* Call once a tick. */
void ship_obey(struct game *game, struct unit *ship, const struct command *command);

#endif
