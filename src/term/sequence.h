/* One unit of what is sent to an ANSI terminal: a byte, or an escape sequence. */
#ifndef TERM_SEQUENCE_H
#define TERM_SEQUENCE_H

#include "base/bytes.h"

enum {
	MOST_PARAMETERS = 8
};

struct sequence {
	const char *text;
	size_t size;
	char final;                      /* of a CSI sequence with plain numbers; else 0 */
	int parameters[MOST_PARAMETERS]; /* 0 where left out */
	int count;
};

/* The one at the start of `text`, which must not be empty. */
struct sequence sequence_parse(const char *text, size_t length);

/* Adds a CSI sequence with the final byte and parameters of this one. */
void sequence_write(const struct sequence *sequence, struct bytes *output);

#endif
