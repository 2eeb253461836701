/* A room's process: the only authority on what happens in it. It keeps nothing of its starter's, no
 * terminal, descriptor or lock, and runs until its last person has gone or a signal has come. */
#ifndef ARENA_SERVER_H
#define ARENA_SERVER_H

#include "arena/search.h"

/* What comes of starting one, as one int32_t: one of these, or an errno. */
enum {
	SERVER_READY = 0, /* there is now a room for the search, whoever has started it */
	SERVER_TOO_MANY = -1,
};

/* Any number of processes may call this at once, and only one room is started for them. Returns a
 * descriptor that will give the outcome, and never waits; or -1, with the cause in errno. */
int server_start(const struct store *store, const struct search *search);

#endif
