/* One end of a socket that carries messages. Nothing here waits. */
#ifndef ARENA_CHANNEL_H
#define ARENA_CHANNEL_H

#include "arena/protocol.h"

enum {
	CHANNEL_GULP = 2048 /* the most bytes that one read takes */
};

/* Zeroed, it is closed. */
struct channel {
	size_t longest; /* body that the other end may send */
	struct bytes in;
	size_t taken;     /* of `in` */
	struct bytes out; /* add to it, and flush */
	int socket;
	bool open;
	bool ended;   /* the other end has closed */
	bool garbled; /* it has announced a message that is too long */
};

/* Takes over the socket. */
void channel_open(struct channel *channel, int socket, size_t longest);
void channel_close(struct channel *channel);

/* Reads once, and returns whether anything came. */
bool channel_read(struct channel *channel);
/* The next whole message that has been read. It is good until the next read. */
bool channel_take(struct channel *channel, struct protocol_message *message);
/* Writes what the socket has room for, and returns whether that was all. */
bool channel_flush(struct channel *channel);

#endif
