/* A seeded generator that gives the same numbers on every machine. Make one draw per statement:
 * C leaves the order of operands and arguments to the compiler. */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include "base/geometry.h"

struct rng {
	uint32_t state;
};

/* Different streams of one seed are unrelated. */
struct rng rng_seeded(uint32_t seed, uint32_t stream);
uint32_t rng_next(struct rng *rng);
/* From `low` to `high`, both included. */
int32_t rng_between(struct rng *rng, int32_t low, int32_t high);
bool rng_chance(struct rng *rng, int32_t percent);
angle rng_heading(struct rng *rng);
/* A position from `near` to `far` away from `centre`, in any direction. */
struct vec rng_around(struct rng *rng, struct vec centre, fixed near, fixed far);

#endif
