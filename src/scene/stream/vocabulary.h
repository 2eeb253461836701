/* The piece of a stream that names its fields and kinds, so that any later release can read it. It
 * is text: a line for each struct and enum, with its name and then its members', in the order that
 * numbers them. */
#ifndef SCENE_STREAM_VOCABULARY_H
#define SCENE_STREAM_VOCABULARY_H

#include "scene/stream/bits.h"
#include "scene/stream/fields.h"

enum {
	/* Only for the size of the arrays below: the format has no such limit. */
	VOCABULARY_MOST_WORDS = 128
};

/* For each number in a stream, this release's row or member. */
struct words_used {
	uint8_t meanings[VOCABULARY_MOST_WORDS];
	int32_t count;
};

struct vocabulary {
	struct words_used fields[PART_COUNT];
	struct words_used timers[PART_COUNT]; /* those of the fields that rise or fall */
	struct words_used kinds[FAMILY_COUNT];
};

enum vocabulary_verdict {
	VOCABULARY_SOUND,
	VOCABULARY_NEWER, /* it has a name that this release lacks */
	VOCABULARY_DAMAGED,
};

/* This release's, which is the only one that it writes. */
void vocabulary_start(struct vocabulary *vocabulary);
void vocabulary_write(struct bits_out *out);

enum vocabulary_verdict vocabulary_read(struct vocabulary *vocabulary, const uint8_t *text,
                                        size_t length);
/* What a stream's number stands for. Makes `in` fail if it stands for nothing. */
int32_t vocabulary_meaning(const struct words_used *words, uint32_t number, struct bits_in *in);
/* Makes an item's fields what a stream starts from: 0, and for a kind the stream's first member. */
void vocabulary_blank(const struct vocabulary *vocabulary, enum part part, void *item);

#endif
