/* The frame of a recording: its header, and the chain of checked blocks after it. */
#ifndef STORE_RECORDING_BLOCKS_H
#define STORE_RECORDING_BLOCKS_H

#include "base/bytes.h"
#include "store/recording/recording.h"

enum {
	BLOCK_LARGEST = 128 << 10, /* bytes of data, also when inflated */
	BLOCK_HEAD = 6,
	BLOCK_CHECK = 4,
	/* The most deltas between keyframes, which bounds the work of a seek. */
	BLOCKS_LONGEST_RUN = SECONDS(30),
	BLOCKS_LARGEST_RUN = 256 << 10, /* bytes */
};

enum block_kind {
	BLOCK_VOCABULARY = 'V',
	BLOCK_TERRAIN = 'T',
	BLOCK_KEYFRAME = 'K', /* its tick, then the piece */
	BLOCK_DELTAS = 'D',
	BLOCK_WAVE = 'W', /* this and the next mark the last tick, and hold its wave */
	BLOCK_DEATH = 'X',
	BLOCK_END = 'E',
};

struct block {
	enum block_kind kind;
	int32_t ticks; /* of deltas */
	const uint8_t *data;
	size_t length;
};

/* A place between two blocks. Each block's checksum goes on from the last, so it vouches for all of
 * the file before it. */
struct link {
	int32_t offset;
	uint32_t checksum;
};

/* A link, with what the blocks before it have said. */
struct cursor {
	struct link link;
	struct link vocabulary, terrain; /* before the latest of each; offset 0 if there is none */
	int32_t tick;                    /* the last; -1 before the first keyframe */
	int32_t run_ticks, run_bytes;    /* of deltas since the last keyframe */
	bool ended;
};

/* Reads a file through a window. Start it zeroed but for the descriptor. */
struct window {
	int descriptor;
	int32_t offset;
	size_t length; /* set it to 0 if the file may have changed */
	uint8_t data[BLOCK_HEAD + BLOCK_LARGEST + BLOCK_CHECK];
};

enum finding {
	FOUND_SOUND,
	FOUND_CUT, /* the file ends here, or part of the way through */
	FOUND_DAMAGED,
	FOUND_NEWER,
	FOUND_FOREIGN,
	FOUND_UNREADABLE, /* errno says why */
};

/* Numbers in the frame have their lowest byte first. */
void blocks_put_number(uint8_t *bytes, uint64_t number, int size);
uint64_t blocks_number(const uint8_t *bytes, int size);

/* Adds a block to bytes that are bound for the file at `link`, and moves that on. */
void blocks_add(struct bytes *bytes, struct link *link, struct block block);

/* The block's data is good until the window is next used. */
enum finding blocks_read(struct window *window, struct link *link, struct block *block);
/* The same, for one who goes through in order. The cursor moves only past a sound block. */
enum finding blocks_next(struct window *window, struct cursor *cursor, struct block *block);
/* Whether the file is still as it was, up to this link. */
bool blocks_unchanged(int descriptor, struct link link);

/* Opens a regular file without waiting. -1, with the cause in errno, on failure. */
int blocks_open(const char *path, int flags);

#endif
