/* The clerk's work, which is all that a room needs of the disk: its card, its place in the live
 * list, and each round's recording and entry in the ledger. */
#ifndef ARENA_ROOM_FILES_H
#define ARENA_ROOM_FILES_H

#include "arena/cards.h"
#include "arena/room_state.h"
#include "recording/recorder.h"

/* Where a room's things go. */
struct room_storage {
	struct store store; /* nobody's own */
	int cards;          /* the file */
	struct card card;
};

/* It starts zeroed, but for the first two. */
struct room_files {
	struct room_storage *storage;
	struct room_state *state;
	int64_t game;              /* of the round that has been begun on the shelf, or 0 */
	struct recorder *recorder; /* NULL if it could not be */
	int32_t steps;
	bool stale; /* the card is */
	bool open;  /* to watchers, as last announced */
	int32_t watchers;
};

/* Applies an order, and keeps the files up with it. */
void room_files_follow(struct room_files *files, const struct order *order);
/* Ends a round that is under way, as it stands. */
void room_files_close(struct room_files *files);

#endif
