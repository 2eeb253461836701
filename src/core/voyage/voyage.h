/* The run as a whole: its sectors, what comes between its waves, and its ending. */
#ifndef CORE_VOYAGE_VOYAGE_H
#define CORE_VOYAGE_VOYAGE_H

#include "core/game.h"

/* From the setup's first wave, with such a route and build as the waves before might give. */
void voyage_start(struct game *game);
/* Call last in each tick: goes from one phase to the next, and from wave to wave. */
void voyage_step(struct game *game);
struct scene_voyage voyage_describe(const struct game *game);

#endif
