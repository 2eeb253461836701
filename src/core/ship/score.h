/* Points, and the extra ships that they earn. */
#ifndef CORE_SHIP_SCORE_H
#define CORE_SHIP_SCORE_H

#include "core/game.h"

void score_award(struct game *game, int32_t player, int32_t points, struct vec where);

#endif
