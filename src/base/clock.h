/* The only source of time. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <stdint.h>

#include "base/ticks.h"

/* Microseconds: a moment on the monotonic clock, or a span. */
typedef int64_t usec;

#define MSEC(count) ((usec)(count)*1000)
#define CLOCK_TICK (MSEC(1000) / TICKS_PER_SECOND)
#define NEVER INT64_MAX

static inline usec clock_earlier(usec a, usec b)
{
	return a < b ? a : b;
}

static inline usec clock_later(usec a, usec b)
{
	return a > b ? a : b;
}

/* Safe in a signal handler. */
usec clock_now(void);
/* The timeout for poll() that ends no sooner than `deadline`. */
int clock_timeout(usec deadline);

/* Unix seconds. */
int64_t clock_time(void);
/* Today in UTC, as the number YYYYMMDD. */
int32_t clock_date(void);
int32_t clock_date_at(int64_t time);
/* A positive number that differs between calls and between processes. Not a secret. */
int64_t clock_unique(void);

#endif
