#include "base/rng.h"

/* A counter with an odd step visits every state; the scramble hides its order. */
#define STEP UINT32_C(0x9e3779b9)

static uint32_t scramble(uint32_t value)
{
	value = (value ^ (value >> 16)) * UINT32_C(0x85ebca6b);
	value = (value ^ (value >> 13)) * UINT32_C(0xc2b2ae35);
	return value ^ (value >> 16);
}

struct rng rng_seeded(uint32_t seed, uint32_t stream)
{
	return (struct rng){scramble(scramble(seed) + stream * STEP)};
}

uint32_t rng_next(struct rng *rng)
{
	rng->state += STEP;
	return scramble(rng->state);
}

int32_t rng_between(struct rng *rng, int32_t low, int32_t high)
{
	const uint64_t span = (uint64_t)((int64_t)high - low + 1);

	return (int32_t)(low + (int64_t)((rng_next(rng) * span) >> 32));
}

bool rng_chance(struct rng *rng, int32_t percent)
{
	return rng_between(rng, 0, 99) < percent;
}

angle rng_heading(struct rng *rng)
{
	return rng_between(rng, 0, FULL_TURN - 1);
}

struct vec rng_around(struct rng *rng, struct vec centre, fixed near, fixed far)
{
	const angle heading = rng_heading(rng);
	const fixed distance = rng_between(rng, near, far);

	return vec_ahead(centre, heading, distance);
}
