/* A room and its connections. Each tick reads every connection once and writes it once, so no
 * client can cost the others more than that. It has no clock. */
#ifndef ARENA_HUB_H
#define ARENA_HUB_H

#include "arena/channel.h"
#include "arena/seating.h"
#include "arena/sender.h"

enum {
	HUB_MOST_CLIENTS = 3 * MAX_PLAYERS,
	HUB_HELLO_WAIT = SECONDS(2),
};

struct client {
	struct channel channel;
	int32_t player; /* NOBODY until its hello */
	int32_t waited; /* ticks, for that */
	struct delivery delivery;
	struct status status; /* as it was last sent */
};

struct hub {
	struct seating seating;
	struct sender sender;
	struct client clients[HUB_MOST_CLIENTS];
	uint64_t release;
	int32_t watchers; /* for the owner to set */
};

/* It must be zeroed. */
void hub_start(struct hub *hub, enum mode mode, int64_t identity, uint64_t release);
/* Takes over a socket. If there is no place for it, the oldest that has said nothing goes. */
void hub_add(struct hub *hub, int socket);
void hub_tick(struct hub *hub);
/* Tells those who have seats that the room has closed. Any others will look elsewhere. */
void hub_stop(struct hub *hub);

#endif
