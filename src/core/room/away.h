/* A ship whose pilot is absent. It takes and earns nothing from the first tick, but leaves the
 * fray only after ROOM_AWAY_DELAY, so that going away dodges no blow. */
#ifndef CORE_ROOM_AWAY_H
#define CORE_ROOM_AWAY_H

#include "core/game.h"

/* Call once a tick, before anything moves. */
void away_step(struct game *game);

#endif
