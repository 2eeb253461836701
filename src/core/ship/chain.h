/* Drifters, adrift and in tow. A towed one rides the ship's own trail, so it never meets rock. */
#ifndef CORE_SHIP_CHAIN_H
#define CORE_SHIP_CHAIN_H

#include "core/game.h"

void chain_reset_trail(struct player *player, struct vec position);
void chain_extend_trail(struct game *game, const struct unit *ship);

/* Adds a drifter to the end of a player's chain, unless it is in one. */
void chain_take(struct game *game, int32_t player, struct unit *drifter);
/* Takes a drifter out of its chain, if it is in one; those behind move up. */
void chain_release(struct game *game, struct unit *drifter);
void chain_scatter(struct game *game, int32_t player);
/* Scores the chain and sends it home. */
void chain_bank(struct game *game, int32_t player);

#endif
