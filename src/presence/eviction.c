#include "presence/eviction.h"

#include <poll.h>
#include <signal.h>

/* A visit that is only just starting cannot hear yet. */
#define REMINDER MSEC(100)

enum {
	POLL_MSEC = 5
};

void eviction_press(struct eviction *eviction, pid_t holder)
{
	const usec now = clock_now();

	if (holder > 0 && holder != eviction->holder) {
		*eviction = (struct eviction){eviction->signal, holder, now, now};
		kill(holder, SIGCONT);
	}
	if (holder > 0 && now >= eviction->next_request) {
		kill(holder, now - eviction->since < EVICTION_GRACE ? eviction->signal : SIGKILL);
		eviction->next_request = now + REMINDER;
	}
	poll(NULL, 0, POLL_MSEC);
}

bool eviction_from_row(const struct lock_table *table, int32_t row, pid_t holder, int signal)
{
	const usec deadline = clock_now() + EVICTION_PATIENCE;
	struct eviction eviction = {.signal = signal};

	while (holder > 0 && lock_table_holder(table, row) == holder) {
		if (clock_now() >= deadline)
			return false;
		eviction_press(&eviction, holder);
	}
	return true;
}
