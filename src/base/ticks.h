/* Game time, and counters that cannot overflow. */
#ifndef BASE_TICKS_H
#define BASE_TICKS_H

#include "base/geometry.h"

enum {
	TICKS_PER_SECOND = 30,
	/* Scores, clocks and totals stop here, well short of overflow. */
	MAX_COUNT = 999999999,
};

#define SECONDS(count) ((count)*TICKS_PER_SECOND)
#define MILLISECONDS(count) ((count)*TICKS_PER_SECOND / 1000)

static inline void count_up(int32_t *count, int32_t amount)
{
	*count = int_min(*count + amount, MAX_COUNT);
}

static inline void count_down(int32_t *count)
{
	*count = int_max(*count - 1, 0);
}

#endif
