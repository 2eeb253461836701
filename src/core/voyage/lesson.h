/* The start of a solo voyage. The sky holds only what the next step needs, and waits for the player
 * to take it. One who gathers drifters as a practised player does has ended it without noticing. */
#ifndef CORE_VOYAGE_LESSON_H
#define CORE_VOYAGE_LESSON_H

#include "core/game.h"

/* Call once in each tick of flight while there is a lesson. Its end brings on the shrike. */
void lesson_step(struct game *game);

#endif
