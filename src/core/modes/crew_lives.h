/* How a crew's pilots go down and come back. A wreck leaves a pod. Towed home, it costs nothing;
 * otherwise its pilot takes one of the crew's spare ships. With none left there is a last stand,
 * and all who are down fly again if anyone outlasts it. */
#ifndef CORE_MODES_CREW_LIVES_H
#define CORE_MODES_CREW_LIVES_H

#include "core/game.h"

/* Sets a pilot's ship down at their own place round the beacon. */
void crew_lives_launch(struct game *game, int32_t player);
/* Call once in each tick of flight, when all has moved. */
void crew_lives_step(struct game *game);
/* At a wave's end. */
void crew_lives_bring_all_home(struct game *game);
/* Ticks until a pilot who is down flies again, at the latest, if the run goes on. */
int32_t crew_lives_back_in(const struct game *game, int32_t number);

/* For the mode's rules. */
void crew_lives_board(struct game *game, int32_t number);
void crew_lives_leave(struct game *game, int32_t number);
void crew_lives_wreck(struct game *game, int32_t player);
void crew_lives_give_spare(struct game *game);
bool crew_lives_are_spent(struct game *game);

#endif
