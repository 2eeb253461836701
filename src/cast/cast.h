/* A recording as an asciicast (version 2), made without a terminal. */
#ifndef CAST_CAST_H
#define CAST_CAST_H

#include "feed/replay.h"

enum {
	CAST_LEAST_WIDTH = 40,
	CAST_LEAST_HEIGHT = 16,
	CAST_MOST_WIDTH = WORLD_COLUMNS,
	CAST_MOST_HEIGHT = WORLD_ROWS,
};

struct cast_options {
	int32_t width, height;
	int32_t from, to; /* seconds into the recording; `to` is the later, or 0 for its end */
	int32_t ship;     /* of a room's, to follow; or NOBODY for any person's */
};

/* Writes to a file, or with "-" to standard output, and reports a long export's progress on
 * standard error. The replay must be at its first scene. On failure it has said why, and an earlier
 * file of that name is as it was. It writes over no recording. */
bool cast_export(struct replay *replay, const char *out, struct cast_options options);

#endif
