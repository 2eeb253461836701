/* The predator. hunt.c is what it does while there are drifters, and fight.c what it does in a
 * fight; this is what the two share. */
#ifndef CORE_ENEMIES_SHRIKE_H
#define CORE_ENEMIES_SHRIKE_H

#include "core/game.h"

/* Brings on the wave's nth shrike, at the size that it has carried over. It sweeps past the ship
 * on this heading, from `distance` before the beacon to as far beyond. */
struct unit *shrike_enter(struct game *game, int32_t nth, angle heading, fixed distance);
/* One that is there already. */
struct unit *shrike_spawn(struct game *game, int32_t nth, struct vec position);

void shrike_resize(struct game *game, struct unit *shrike, int32_t size);
/* Flies for a tick. No terrain stops it. */
void shrike_fly(struct unit *shrike, angle heading, fixed speed);
void shrike_flee(struct unit *shrike, angle heading, int32_t ticks);

/* Rears up, and sets its line for where the prey will be if that flies straight on. */
void shrike_rear(struct unit *shrike, const struct body *prey);
/* Sets that line afresh. */
void shrike_aim(struct unit *shrike, const struct body *prey);
/* A tick of rearing or of lunging. After the lunge it is in STATE_RESTING. */
void shrike_lunge(struct unit *shrike);
/* How far the lunge will go. */
fixed shrike_lunge_length(const struct unit *shrike);

#endif
