/* Drifters, adrift and in tow. A towed one rides the ship's own trail, so it never meets rock. */
#ifndef CORE_SHIP_CHAIN_H
#define CORE_SHIP_CHAIN_H

#include "core/game.h"

void chain_reset_trail(struct game *game, struct vec position);
void chain_extend_trail(struct game *game, struct vec position);

/* Adds a drifter to the end of the chain, unless it is in it. */
void chain_take(struct game *game, struct unit *drifter);
/* Takes a drifter out of the chain, if it is in it; those behind move up. */
void chain_release(struct game *game, struct unit *drifter);
void chain_scatter(struct game *game);
/* Scores the chain and sends it home. */
void chain_bank(struct game *game);

void chain_drifter_act(struct game *game, struct unit *drifter);

#endif
