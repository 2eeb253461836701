#include "feed/launch.h"

enum {
	LARGEST_FRESH_SEED = 999999
};

struct plan launch_plan(const struct launch *launch, bool daily, enum difficulty difficulty,
                        int32_t today, uint32_t any_seed)
{
	const int32_t wave = int_max(launch->wave, 1);
	const uint32_t seed = launch->seed_given ? launch->seed : any_seed;
	struct plan plan = {{seed, difficulty, wave, launch->hull}, MODE_RANKED};

	if (daily)
		plan = (struct plan){{(uint32_t)today, DIFFICULTY_NORMAL, wave, HULL_SKIFF},
		                     MODE_DAILY};
	if (launch->wave != 0 || (launch->seed_given && !daily))
		plan.mode = MODE_PRACTICE;
	return plan;
}

struct plan launch_again(const struct launch *launch, struct plan last, int32_t today,
                         uint32_t any_seed)
{
	/* Practice keeps its world, unless only the wave was asked for. */
	const bool same_world = last.mode == MODE_PRACTICE &&
	                        (launch->seed_given || launch->daily || launch->wave == 0);

	if (last.mode == MODE_DEMO)
		last.setup.seed++;
	else if (last.mode == MODE_DAILY)
		last.setup.seed = (uint32_t)today;
	else if (!same_world)
		last.setup.seed = any_seed;
	return last;
}

uint32_t launch_fresh_seed(void)
{
	const int64_t unique = clock_unique();
	struct rng rng = rng_seeded((uint32_t)unique, (uint32_t)(unique >> 32));

	return (uint32_t)rng_between(&rng, 1, LARGEST_FRESH_SEED);
}
