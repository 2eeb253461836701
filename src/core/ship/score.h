/* Points and streaks. */
#ifndef CORE_SHIP_SCORE_H
#define CORE_SHIP_SCORE_H

#include "core/game.h"

/* Pays an event's points to its player, and reports it; unless they are absent. */
void score_award(struct game *game, struct event event);
/* Pays for an enemy, and for the streak that it adds to. */
void score_kill(struct game *game, int32_t player, struct unit *enemy);
/* Call once a tick, to end a streak that has gone cold. */
void score_tick(struct player *player);

#endif
