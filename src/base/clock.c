#include "base/clock.h"

#include <limits.h>
#include <time.h>
#include <unistd.h>

usec clock_now(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return (usec)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int clock_timeout(usec deadline)
{
	if (deadline == NEVER)
		return -1;
	return (int)clock_earlier((clock_later(deadline - clock_now(), 0) + 999) / 1000, INT_MAX);
}

int64_t clock_time(void)
{
	return time(NULL);
}

int32_t clock_date(void)
{
	return clock_date_at(clock_time());
}

int32_t clock_date_at(int64_t time)
{
	const time_t moment = (time_t)time;
	struct tm utc;

	gmtime_r(&moment, &utc);
	return (utc.tm_year + 1900) * 10000 + (utc.tm_mon + 1) * 100 + utc.tm_mday;
}

int64_t clock_unique(void)
{
	static uint64_t calls;
	struct timespec now;

	clock_gettime(CLOCK_REALTIME, &now);
	const uint64_t nanoseconds = (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
	return (int64_t)(((nanoseconds + calls++) ^ (uint64_t)getpid() << 40) & INT64_MAX);
}
