#include "ui/widgets/look_allowance.h"

enum {
	MOST_OWED = LOOKS_IN_HAND * LOOK_TIME * LOOK_PRICE
};

bool look_allowance_applies(const struct scene *scene)
{
	/* A choice between waves waits anyway. */
	return (scene->mode == MODE_RANKED || scene->mode == MODE_DAILY) &&
	       scene_options(scene->wave.phase) == 0;
}

void look_allowance_earn(struct look_allowance *allowance)
{
	count_down(&allowance->owed);
}

void look_allowance_grant(struct look_allowance *allowance)
{
	allowance->owed = int_min(allowance->owed, MOST_OWED - LOOK_TIME * LOOK_PRICE);
}

bool look_allowance_spend(struct look_allowance *allowance, int32_t ticks_left)
{
	if (allowance->owed + ticks_left * LOOK_PRICE > MOST_OWED)
		return false;
	allowance->owed += LOOK_PRICE;
	return true;
}
