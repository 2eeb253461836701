/* The predator. */
#ifndef CORE_ENEMIES_SHRIKE_H
#define CORE_ENEMIES_SHRIKE_H

#include "core/game.h"

/* Places the wave's nth shrike, asleep, at the size that it has carried over. */
struct unit *shrike_spawn(struct game *game, int32_t nth, struct vec position);

#endif
