/* Getting another process to let go of a lock: by asking, and in the end by killing it. */
#ifndef PRESENCE_EVICTION_H
#define PRESENCE_EVICTION_H

#include <sys/types.h>

#include "base/clock.h"
#include "base/lock_table.h"

/* A visit saves, and then takes at most a second to leave its terminal. */
#define EVICTION_GRACE MSEC(3000)
/* Enough for one holder that has to be killed. */
#define EVICTION_PATIENCE (EVICTION_GRACE + MSEC(500))

/* It starts zeroed but for the signal with which to ask. */
struct eviction {
	int signal;
	pid_t holder;
	usec since, next_request;
};

/* Call for as long as the lock is held, with whoever holds it now. It waits for a moment. */
void eviction_press(struct eviction *eviction, pid_t holder);
/* Presses `holder` for as long as it holds the row. Returns whether it has let go. */
bool eviction_from_row(const struct lock_table *table, int32_t row, pid_t holder, int signal);

#endif
