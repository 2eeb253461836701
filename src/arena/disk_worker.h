/* The server's child, which waits for the disk so that the server never does. It keeps up the
 * room's row in the directory and in the live list, and records and enters each round. It is born
 * with a copy of the state and is sent each order, so it has the very scenes that the server has,
 * for a few bytes a tick. One that dies, or falls a whole pipe behind, is replaced. A warm-up is
 * neither recorded nor entered. */
#ifndef ARENA_DISK_WORKER_H
#define ARENA_DISK_WORKER_H

#include "arena/room_directory.h"
#include "arena/room_state.h"

enum {
	DISK_WORKER_MOST_UNENTERED = 8
};

/* Where a room's things go. */
struct room_storage {
	struct store store; /* nobody's own */
	struct lock_table directory;
	struct room_entry entry;
};

/* It starts zeroed, but for the first two. */
struct disk_worker {
	struct room_storage *storage;
	struct room_state *state;
	pid_t process;       /* 0 once it has been reaped */
	bool working;        /* else the pipes are closed */
	int orders, reports; /* the pipes */
	int32_t pause;       /* ticks until another may be started */
	int32_t watchers;
	struct renaming renaming; /* that the last disk_worker_attend heard of */
	/* Rounds that it has not said are in the ledger, oldest first. Its successor enters them.
	 */
	struct round_result unentered[DISK_WORKER_MOST_UNENTERED];
	int unentered_count;
};

/* For a seating_listener, with the worker as its context. */
void disk_worker_hear(void *context, const struct order *order);
/* Call between ticks, and before the first. */
void disk_worker_attend(struct disk_worker *worker);
/* Has the round that is under way entered, by the worker or else by this process. It waits. */
void disk_worker_finish(struct disk_worker *worker);

#endif
