#include "feed/launch.h"

enum {
	LARGEST_FRESH_SEED = 999999
};

enum hull launch_daily_hull(int32_t today)
{
	return (enum hull)int_wrap(today, HULL_COUNT);
}

struct plan launch_plan(const struct launch *launch, bool daily, enum difficulty difficulty,
                        int32_t today, uint32_t any_seed)
{
	const int32_t wave = int_max(launch->wave, 1);
	const uint32_t seed = launch->seed_given ? launch->seed : any_seed;
	struct plan plan = {{seed, difficulty, wave, launch->hull}, MODE_RANKED};

	if (daily)
		plan = (struct plan){
			{(uint32_t)today, DIFFICULTY_NORMAL, wave, launch_daily_hull(today)},
			MODE_DAILY};
	if (launch->daily && launch->hull_given && launch->hull != plan.setup.hull) {
		plan.setup.hull = launch->hull;
		plan.mode = MODE_PRACTICE;
	}
	if (launch->wave != 0 || (launch->seed_given && !daily))
		plan.mode = MODE_PRACTICE;
	return plan;
}

struct plan launch_again(const struct launch *launch, struct plan last, int32_t today,
                         uint32_t any_seed)
{
	/* Practice keeps its world, unless only the wave or the hull was asked for. */
	const bool same_world =
		last.mode == MODE_PRACTICE &&
		(launch->seed_given || launch->daily || (launch->wave == 0 && !launch->hull_given));

	if (last.mode == MODE_DEMO)
		last.setup.seed++;
	else if (last.mode == MODE_DAILY)
		last.setup = (struct setup){(uint32_t)today, last.setup.difficulty,
		                            last.setup.first_wave, launch_daily_hull(today)};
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
