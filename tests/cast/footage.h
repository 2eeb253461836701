/* Recordings to export, and the casts that come of them. */
#ifndef TESTS_FOOTAGE_H
#define TESTS_FOOTAGE_H

#include "cast/cast.h"
#include "rig/scratch.h"
#include "test.h"

#define RECORDING "game.ssr"
#define CAST "game.cast"
#define USUAL_SIZE .width = 80, .height = 24

/* The expert's game, in RECORDING. */
void footage_record(const char *name, int32_t first_wave, int32_t ticks);

/* Exports RECORDING, and leaves its standard error for footage_errors. */
bool footage_export(const char *out, struct cast_options options);
/* The same for one that is open already, which it closes. */
bool footage_export_replay(struct replay *replay, const char *out, struct cast_options options);
const char *footage_errors(void);

struct footage_event {
	int32_t milliseconds;
	char kind;
	char text[1 << 16];
};

/* Opens a cast, past its header. */
FILE *footage_open(const char *path);
/* False at the end. The test fails at a line that is not an event in strict JSON. */
bool footage_next(FILE *cast, struct footage_event *event);

#endif
