/* Numbers packed into the caller's bytes, highest bit first. Neither end ever leaves its buffer. */
#ifndef SCENE_STREAM_BITS_H
#define SCENE_STREAM_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A zeroed one throws everything away. */
struct bits_out {
	uint8_t *data;
	size_t size; /* bytes */
	size_t used; /* bits */
	bool overflowed;
};

/* Once it has failed it gives only zeros, so callers need look just once, at the end. */
struct bits_in {
	const uint8_t *data;
	size_t size; /* bytes */
	size_t used; /* bits */
	bool failed;
};

/* Up to 32 of them. */
void bits_put(struct bits_out *out, uint32_t value, int count);
/* An Exp-Golomb code: short for small numbers, and at least `order` + 1 bits. */
void bits_put_number(struct bits_out *out, uint32_t value, int order);
void bits_put_signed(struct bits_out *out, int32_t value, int order);
/* One of `count` choices, the first being the shortest. */
void bits_put_choice(struct bits_out *out, int choice, int count);
/* The bytes written so far, the last filled out with zeros. */
size_t bits_length(const struct bits_out *out);

uint32_t bits_get(struct bits_in *in, int count);
uint32_t bits_get_number(struct bits_in *in, int order);
/* A number that must be at most `most`, which must not be negative. */
int32_t bits_get_up_to(struct bits_in *in, int32_t most, int order);
int32_t bits_get_signed(struct bits_in *in, int order);
int bits_get_choice(struct bits_in *in, int count);
/* Makes it fail unless the condition holds. Returns whether all is still well. */
bool bits_require(struct bits_in *in, bool condition);

#endif
