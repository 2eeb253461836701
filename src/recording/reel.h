/* A decoder that runs along the blocks of a recording. */
#ifndef RECORDING_REEL_H
#define RECORDING_REEL_H

#include "recording/blocks.h"
#include "scene/stream/model.h"

/* Starts zeroed. */
struct reel {
	bool threaded;                    /* the model holds a sound scene */
	bool new_terrain;                 /* set when it is read, for the owner to clear */
	struct bookmark bookmark;         /* after the block that the scene came from */
	struct joint vocabulary, terrain; /* those that the model has */
	int32_t waiting;                  /* ticks of that block still to come */
	struct bits_in deltas;
	struct model model;
	uint8_t buffer[BLOCK_LARGEST];
};

/* Goes to the last scene at or before a tick, looking from a bookmark that is before a keyframe
 * which is no later. */
enum finding reel_seek(struct reel *reel, struct source *source, struct bookmark from,
                       int32_t tick);
/* Call when the file has been cut back, since other blocks may now follow the same joints. */
void reel_forget(struct reel *reel);
/* It must be threaded. */
enum finding reel_next(struct reel *reel, struct source *source);

#endif
