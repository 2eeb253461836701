/* The frame of a recording: the chain of checked blocks that follows its header. */
#ifndef RECORDING_BLOCKS_H
#define RECORDING_BLOCKS_H

#include "base/bytes.h"
#include "recording/recording.h"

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
	BLOCK_PRIVATE = 'P', /* the blocks from here to the next BLOCK_OPEN are private */
	BLOCK_OPEN = 'O',
};

struct block {
	enum block_kind kind;
	int32_t ticks; /* of deltas */
	const uint8_t *data;
	size_t length;
};

/* A place between two blocks. Each block's checksum goes on from the last, so it vouches for all of
 * the file before it. */
struct joint {
	int32_t offset;
	uint32_t checksum;
};

/* A joint, with what the blocks before it have said. */
struct bookmark {
	struct joint joint;
	struct joint vocabulary, terrain; /* before the latest of each; offset 0 if there is none */
	int32_t tick;                     /* the last; -1 before the first keyframe */
	int32_t run_ticks, run_bytes;     /* of deltas since the last keyframe */
	bool ended;
	bool private; /* as the last block was */
};

/* A file, and the part of it that was last read. Start it zeroed but for the first two. */
struct source {
	int descriptor;
	enum audience audience;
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
	FOUND_AS_TEXT,    /* a recording whose encoding or line ends have been converted */
	FOUND_UNREADABLE, /* errno says why */
};

/* Adds a block to bytes that are bound for the file at `joint`, and moves that on. */
void blocks_add(struct bytes *bytes, struct joint *joint, struct block block);

/* The block's data is good until the source is next used. */
enum finding blocks_read(struct source *source, struct joint *joint, struct block *block);
/* The same, for one who goes through in order. It gives no P or O, nor any block that is not for
 * the source's audience. The bookmark moves only past a sound block that it gives. */
enum finding blocks_next(struct source *source, struct bookmark *bookmark, struct block *block);
/* Whether the file is still as it was, up to this joint. */
bool blocks_unchanged(int descriptor, struct joint joint);

/* Opens a regular file without waiting. -1, with the cause in errno, on failure. */
int blocks_open(const char *path, int flags);

#endif
