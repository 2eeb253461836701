#include "rig/wire.h"

#include <string.h>

/* A slow link delivers a write bit by bit, not all at its end. */
enum {
	SLOW_PIECE = 32
};

struct header {
	usec arrives;
	size_t length;
};

void wire_put(struct wire *wire, const char *data, size_t length, usec now)
{
	const int rate = wire->link.bits_per_second;
	const size_t most = rate > 0 ? SLOW_PIECE : WIRE_PIECE;

	for (size_t done = 0; done < length; done += most) {
		const size_t size = length - done < most ? length - done : most;

		wire->busy_until = clock_later(wire->busy_until, now) +
		                   (rate > 0 ? (usec)size * 8 * MSEC(1000) / rate : 0);
		const struct header header = {wire->busy_until + wire->link.round_trip / 2, size};
		bytes_add(&wire->queue, (const char *)&header, sizeof header);
		bytes_add(&wire->queue, data + done, size);
	}
}

static struct header first(const struct wire *wire)
{
	struct header header = {NEVER, 0};

	if (wire->head < wire->queue.length)
		memcpy(&header, wire->queue.data + wire->head, sizeof header);
	return header;
}

usec wire_next(const struct wire *wire)
{
	return first(wire).arrives;
}

size_t wire_take(struct wire *wire, char piece[WIRE_PIECE], usec now)
{
	const struct header header = first(wire);

	if (header.arrives > now)
		return 0;
	memcpy(piece, wire->queue.data + wire->head + sizeof header, header.length);
	wire->head += sizeof header + header.length;
	if (wire->head > wire->queue.length / 2) {
		bytes_drop_front(&wire->queue, wire->head);
		wire->head = 0;
	}
	return header.length;
}
