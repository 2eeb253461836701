/* A decoder that runs along the blocks of a recording. */
#ifndef STORE_RECORDING_REEL_H
#define STORE_RECORDING_REEL_H

#include "scene/stream/model.h"
#include "store/recording/blocks.h"

/* Starts zeroed. */
struct reel {
	bool threaded;                   /* the model holds a sound scene */
	bool new_terrain;                /* set when it is read, for the owner to clear */
	struct cursor cursor;            /* after the block that the scene came from */
	struct link vocabulary, terrain; /* those that the model has */
	int32_t waiting;                 /* ticks of that block still to come */
	struct bits_in deltas;
	struct model model;
	uint8_t buffer[BLOCK_LARGEST];
};

/* Goes to the last scene at or before a tick, looking from a cursor that is before a keyframe which
 * is no later. */
enum finding reel_seek(struct reel *reel, struct window *window, struct cursor from, int32_t tick);
/* It must be threaded. */
enum finding reel_next(struct reel *reel, struct window *window);

#endif
