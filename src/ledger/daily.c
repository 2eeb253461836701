#include "ledger/daily.h"

#include "base/clock.h"

enum {
	MINUTE = 60,
	HOUR = 60 * MINUTE,
	DAY = 24 * HOUR,
};

int32_t daily_minutes_to_next(int64_t time)
{
	return (int32_t)((DAY - time % DAY + MINUTE - 1) / MINUTE);
}

bool daily_is_late(enum mode mode, uint32_t seed, int64_t time)
{
	return mode == MODE_DAILY &&
	       seed < (uint32_t)clock_date_at(time - (int64_t)DAILY_CLOSING_HOUR * HOUR);
}
