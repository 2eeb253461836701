/* What rivals can do to each other: cut a chain, stun a ship, and bank what another gathered. Each
 * rule is settled for all ships at once, so that none gains by its number. */
#ifndef CORE_MODES_RIVALS_THEFT_H
#define CORE_MODES_RIVALS_THEFT_H

#include "core/game.h"

/* Call once a tick, when everything has moved. */
void rivals_theft_step(struct game *game);

bool rivals_theft_loitering(const struct pilot *pilot);
/* How many links of a player's chain were taken from a leader. */
int32_t rivals_theft_bounties(const struct game *game, int32_t player);

/* For struct mode_rules. */
void rivals_theft_leave(struct game *game, int32_t player);
bool rivals_theft_may_collect(struct game *game, const struct unit *ship, const struct unit *prize);
void rivals_theft_bank(struct game *game, int32_t player);
bool rivals_theft_may_shoot(const struct game *game, int32_t player, const struct unit *ship);
void rivals_theft_shoot(struct game *game, int32_t player, struct unit *ship);

#endif
