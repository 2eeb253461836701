/* A fighting shrike's brood. */
#ifndef CORE_ENEMIES_CHICK_H
#define CORE_ENEMIES_CHICK_H

#include "core/game.h"

void chick_hatch(struct game *game, const struct unit *parent);

#endif
