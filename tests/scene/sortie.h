/* A real game flown by autopilots, as a source of scenes. A copy of one goes on the same way. */
#ifndef TESTS_SORTIE_H
#define TESTS_SORTIE_H

#include "core/capture.h"
#include "core/pilot/autopilot.h"

struct sortie {
	struct game game;
	struct autopilot pilots[MAX_PLAYERS];
	struct scene scene;
};

void sortie_start(struct sortie *sortie, struct setup setup, enum pilot_kind pilot, int32_t ships);
/* False, with nothing done, once the game is over. */
bool sortie_step(struct sortie *sortie);

#endif
