#include "feed/launch.h"

enum {
	LARGEST_FRESH_SEED = 999999
};

struct setup launch_setup(const struct launch *launch, bool daily, enum difficulty difficulty,
                          uint32_t any_seed)
{
	const int32_t wave = int_max(launch->wave, 1);

	if (daily)
		return (struct setup){(uint32_t)clock_date(), DIFFICULTY_NORMAL, wave};
	return (struct setup){launch->seed_given ? launch->seed : any_seed, difficulty, wave};
}

enum mode launch_mode(const struct launch *launch, bool daily)
{
	if (launch->wave != 0 || (launch->seed_given && !daily))
		return MODE_PRACTICE;
	return daily ? MODE_DAILY : MODE_RANKED;
}

struct plan launch_again(const struct launch *launch, struct plan last)
{
	/* Practice keeps its world, unless only the wave was asked for. */
	const bool same_world = last.mode == MODE_PRACTICE &&
	                        (launch->seed_given || launch->daily || launch->wave == 0);

	if (last.mode == MODE_DEMO)
		last.setup.seed++;
	else if (last.mode == MODE_DAILY)
		last.setup.seed = (uint32_t)clock_date();
	else if (!same_world)
		last.setup.seed = launch_fresh_seed();
	return last;
}

static uint32_t fixed_seed;

void launch_fix_seeds(uint32_t first)
{
	fixed_seed = first;
}

uint32_t launch_fresh_seed(void)
{
	if (fixed_seed != 0)
		return fixed_seed++;

	const int64_t unique = clock_unique();
	struct rng rng = rng_seeded((uint32_t)unique, (uint32_t)(unique >> 32));

	return (uint32_t)rng_between(&rng, 1, LARGEST_FRESH_SEED);
}
