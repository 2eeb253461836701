/* Starts a room's server, which keeps nothing of its starter's: no terminal, descriptor or lock. */
#ifndef ARENA_SPAWN_H
#define ARENA_SPAWN_H

#include "arena/search.h"

/* What comes of it, as one int32_t: one of these, or an errno. */
enum {
	SPAWN_READY = 0, /* there is now a room for the search, whoever has started it */
	SPAWN_NO_SLOT = -1,
};

/* Any number of processes may call this at once, and only one room is started for them. Returns a
 * descriptor that will give the outcome, and never waits; or -1, with the cause in errno. */
int spawn_server(const struct store *store, const struct search *search);

#endif
