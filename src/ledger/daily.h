/* When a daily game comes, and when its table closes. Times are Unix seconds.
 *
 * What counts is when a game ends, by game over, a restart or replacing its save. One that ended in
 * time keeps its place however long it waits for the ledger. */
#ifndef LEDGER_DAILY_H
#define LEDGER_DAILY_H

#include "scene/scene.h"

enum {
	/* UTC, on the next day: time enough to finish a voyage begun just before midnight. */
	DAILY_CLOSING_HOUR = 2
};

/* Rounded up, so from 1 to a whole day's. */
int32_t daily_minutes_to_next(int64_t time);
/* Whether this is a daily game whose table has closed, so that it can only end as practice. */
bool daily_is_late(enum mode mode, uint32_t seed, int64_t time);

#endif
