/* A room and its connections. Each tick reads every connection once and writes it once, so no
 * client can cost the others more than that. It has no clock. */
#ifndef ARENA_CONNECTIONS_H
#define ARENA_CONNECTIONS_H

#include "arena/channel.h"
#include "arena/seating.h"
#include "arena/sender.h"

enum {
	CONNECTIONS_MOST_CLIENTS = 3 * MAX_PLAYERS,
	CONNECTIONS_HELLO_WAIT = SECONDS(2),
};

struct client {
	struct channel channel;
	int32_t player; /* NOBODY until its hello */
	int32_t waited; /* ticks, for that */
	struct delivery delivery;
	struct status status; /* as it was last sent */
};

struct connections {
	struct seating seating;
	struct sender sender;
	struct client clients[CONNECTIONS_MOST_CLIENTS];
	int32_t watchers; /* for the owner to set */
};

/* It must be zeroed. */
void connections_start(struct connections *connections, enum mode mode, int64_t identity);
/* Takes over a socket. If there is no place for it, the oldest that has said nothing goes. */
void connections_add(struct connections *connections, int socket);
void connections_tick(struct connections *connections);
/* Tells those who have seats why the room has closed. Any others will look elsewhere. */
void connections_stop(struct connections *connections, enum farewell farewell);

#endif
