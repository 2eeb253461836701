/* The server's child, which waits for the disk so that the server never does. It is born with a
 * copy of the state and is sent each order, so it has the very scenes that the server has, for a
 * few bytes a tick. One that dies, or falls a whole pipe behind, is replaced. */
#ifndef ARENA_CLERK_H
#define ARENA_CLERK_H

#include "arena/room_files.h"

enum {
	CLERK_MOST_UNENTERED = 8
};

/* It starts zeroed, but for the first two. */
struct clerk {
	struct room_storage *storage;
	struct room_state *state;
	pid_t process;       /* 0 once it has been reaped */
	bool working;        /* else the pipes are closed */
	int orders, reports; /* the pipes */
	int32_t pause;       /* ticks until another may be started */
	int32_t watchers;
	/* Rounds that it has not said are in the ledger, oldest first. Its successor enters them.
	 */
	struct round_result unentered[CLERK_MOST_UNENTERED];
	int unentered_count;
};

/* For a seating_listener, with the clerk as its context. */
void clerk_hear(void *context, const struct order *order);
/* Call between ticks, and before the first. */
void clerk_attend(struct clerk *clerk);
/* Has the round that is under way entered, by the clerk or else by this process. It waits. */
void clerk_finish(struct clerk *clerk);

#endif
