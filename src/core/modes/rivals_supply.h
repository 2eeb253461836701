/* Keeps a round of rivals stocked with drifters, pick-ups and shrikes, to suit the ships in it. */
#ifndef CORE_MODES_RIVALS_SUPPLY_H
#define CORE_MODES_RIVALS_SUPPLY_H

#include "core/game.h"

/* Brings in as many as there should be. The next two see to drifters and pick-ups. */
void rivals_supply_shrikes(struct game *game);
void rivals_supply_start(struct game *game);
/* Call once a tick. */
void rivals_supply_step(struct game *game);
/* For struct mode_rules. */
int32_t rivals_supply_crowd(const struct game *game);

#endif
