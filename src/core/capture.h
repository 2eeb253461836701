/* Makes scenes of a game. */
#ifndef CORE_CAPTURE_H
#define CORE_CAPTURE_H

#include "core/game.h"

/* The first scene of a game, or of one that has just been loaded. */
void capture_start(struct scene *scene, const struct game *game, enum mode mode);
/* Call after every game_step. The terrain is copied only when a wave starts. */
void capture_tick(struct scene *scene, const struct game *game);

#endif
