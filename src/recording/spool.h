/* The writing end of a recording's file. Blocks reach it in batches, each whole or not at all. */
#ifndef RECORDING_SPOOL_H
#define RECORDING_SPOOL_H

#include "recording/blocks.h"

struct spool {
	int descriptor;
	int32_t most_bytes;
	struct joint written, added; /* the end of the file, and of the batch */
	struct bytes batch;
	int spoilt;   /* the errno for which the batch will be dropped, or 0 */
	int error;    /* of the first failure */
	bool stopped; /* for good: the file is at its bound, or another process has changed it */
};

/* Keeps what the file has of this game before `tick`, and gives the last wave marked in that, or 0.
 * Close it even after false. */
bool spool_open(struct spool *spool, const char *path, const struct recording_label *label,
                int32_t tick, int64_t most_bytes, int32_t *marked_wave);
void spool_add(struct spool *spool, struct block block);
void spool_spoil(struct spool *spool, int error);
bool spool_write(struct spool *spool);
/* Drops any batch, and returns `error`. */
int spool_close(struct spool *spool);

#endif
