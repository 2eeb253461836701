/* How far a long export has got, on standard error: one line that changes on a terminal, and a
 * line for each tenth elsewhere. */
#ifndef CAST_PROGRESS_H
#define CAST_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

struct progress {
	int32_t total;    /* ticks; 0 if there is nothing to be said */
	int32_t reported; /* percent */
	bool on_terminal;
};

/* For an export of this many ticks to `out`. */
struct progress progress_start(int32_t total, FILE *out);
void progress_report(struct progress *progress, int32_t done);
/* Ends the line. It leaves errno as it is. */
void progress_finish(const struct progress *progress);

#endif
