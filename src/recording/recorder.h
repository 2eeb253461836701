/* Writes scenes to a file that others may be reading. It never waits for the disk to sync. When a
 * write fails the file stays sound, and recording goes on after a gap once there is room again. */
#ifndef RECORDING_RECORDER_H
#define RECORDING_RECORDER_H

#include "recording/recording.h"

struct recorder;

/* Starts with this scene. If the file is a recording of the same game it is cut back to just before
 * the scene's tick and carried on; anything else there is replaced. It grows to `most_bytes` at
 * most. NULL, with the cause in errno, on failure. */
struct recorder *recorder_open(const char *path, const struct recording_label *label,
                               const struct scene *scene, int64_t most_bytes);
/* The same, and for the owner all that it writes is private. To change that, close it and open
 * another. */
struct recorder *recorder_open_for(enum audience audience, const char *path,
                                   const struct recording_label *label, const struct scene *scene,
                                   int64_t most_bytes);
/* Call for each later tick. The file is always less than a second behind. */
void recorder_add(struct recorder *recorder, const struct scene *scene);
/* Brings the file up to date. A game can be carried on, with no gap, from any tick at which this
 * was called. */
void recorder_flush(struct recorder *recorder);

enum recorder_end {
	RECORDER_COMPLETE,  /* the game is over, or has been given up */
	RECORDER_SUSPENDED, /* it may be continued */
	RECORDER_TAKEN,     /* the file is another process's now, so nothing more is written */
};

/* Frees it. Returns the errno of the first failure, or 0 if nothing was lost. NULL is ignored. */
int recorder_close(struct recorder *recorder, enum recorder_end end);

#endif
