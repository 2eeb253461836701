/* One game, the file that it is recorded in, and a reader of that file. */
#ifndef TESTS_TAPE_H
#define TESTS_TAPE_H

#include "base/bytes.h"
#include "recording/playback.h"
#include "recording/recorder.h"
#include "scene/likeness.h"
#include "scene/sortie.h"
#include "test.h"

#define TAPE_FILE "tape"

enum {
	TAPE_TOLERANCE = ROWS(1) / 8
};

struct tape {
	struct recording_label label;
	struct sortie sortie;
	struct sortie start; /* as it was before its first tick */
	struct recorder *recorder;
	struct playback *playback;
	const struct contents *contents;
	struct scene shown;
	struct error error;
};

extern struct tape tape;

/* Starts a game and its recorder. */
void tape_start(struct setup setup, enum pilot_kind pilot, int32_t ships);
/* The same for one expert in wave 1. */
void tape_start_plain(void);
/* Opens a recorder at the sortie's scene. */
void tape_record(void);
/* Flies, recording if there is a recorder, up to this tick or the game's end. */
void tape_fly_to(int32_t tick);
/* Returns what the recorder does. */
int tape_stop(enum recorder_end end);

/* Closes any reader and opens another. The second fails the test instead of returning false. */
bool tape_try_open(const char *path);
void tape_open(void);
bool tape_next(void);
void tape_seek(int32_t tick);
/* Plays the file from its start beside the game flown again, and fails the test at a difference.
 * Returns the number of scenes. */
int32_t tape_check(void);

/* The caller frees them. */
struct bytes tape_bytes(const char *path);
void tape_overwrite(const void *data, size_t length);
size_t tape_size(void);

#endif
