/* The run as a whole: its sectors, what comes between its waves, and its ending. */
#ifndef CORE_VOYAGE_VOYAGE_H
#define CORE_VOYAGE_VOYAGE_H

#include "core/game.h"

/* From the setup's first wave, with a route and a build such as the waves before might have given.
 */
void voyage_start(struct game *game);
/* Call last in each tick: goes from one phase to the next, and from wave to wave. */
void voyage_step(struct game *game);
struct scene_voyage voyage_describe(const struct game *game);

#endif
