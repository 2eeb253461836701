/* The predator. */
#ifndef CORE_ENEMIES_SHRIKE_H
#define CORE_ENEMIES_SHRIKE_H

#include "core/game.h"

/* Places the wave's nth shrike, asleep, at the size that it has carried over. */
struct unit *shrike_spawn(struct game *game, int32_t nth, struct vec position);

void shrike_act(struct game *game, struct unit *shrike);
void shrike_touch(struct game *game, struct unit *shrike);
void shrike_hurt(struct game *game, struct unit *shrike, struct blow blow);

#endif
