/* What each pilot has done in a round, whether or not they are still in the room. */
#ifndef ARENA_TALLY_H
#define ARENA_TALLY_H

#include "ledger/rounds.h"
#include "scene/scene.h"

/* Zeroed, nobody has flown. */
struct tally {
	struct round_pilot seated[MAX_PLAYERS]; /* since they sat down */
	struct round_pilot gone[ROUNDS_MOST_PILOTS];
	int gone_count;
};

/* Call for each seat that is not empty, after each tick of the round. `person` is NULL for a
 * computer pilot. */
void tally_follow(struct tally *tally, const struct scene *scene, int32_t player,
                  const struct round_pilot *person);
/* Call when a seat changes hands. */
void tally_vacate(struct tally *tally, int32_t player);

/* Fills in the result's pilots. Whoever has left and come back is there once. */
void tally_list(const struct tally *tally, struct round_result *result);

#endif
