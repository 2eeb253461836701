/* One direction of a simulated link: a rate, a delay and, like SSH, a queue that never fills. */
#ifndef RIG_WIRE_H
#define RIG_WIRE_H

#include "base/bytes.h"
#include "base/clock.h"

struct link {
	int bits_per_second; /* 0 for no limit */
	usec round_trip;
};

/* Starts zeroed, but for `link`. */
struct wire {
	struct link link;
	struct bytes queue; /* of pieces, each a header and its data */
	size_t head;
	usec busy_until;
};

enum {
	WIRE_PIECE = 4096
};

void wire_put(struct wire *wire, const char *data, size_t length, usec now);
/* When the next piece arrives, or NEVER. */
usec wire_next(const struct wire *wire);
/* Returns the length of a piece that has arrived, or 0. */
size_t wire_take(struct wire *wire, char piece[WIRE_PIECE], usec now);

#endif
