/* The clerk's work, which is all that a room needs of the disk: its card, its place in the live
 * list, and each round's recording and entry in the ledger. */
#ifndef ARENA_DESK_H
#define ARENA_DESK_H

#include "arena/cards.h"
#include "arena/stage.h"
#include "store/recording/recorder.h"

/* Where a room's things go. */
struct office {
	struct store store; /* nobody's own */
	int cards;          /* the file */
	struct card card;
};

/* It starts zeroed, but for the first two. */
struct desk {
	struct office *office;
	struct stage *stage;
	int64_t game;              /* of the round that has been begun on the shelf, or 0 */
	struct recorder *recorder; /* NULL if it could not be */
	int32_t steps;
	bool stale; /* the card is */
	bool open;  /* to watchers, as last announced */
	int32_t watchers;
};

/* Gives the stage an order, and keeps the files up with it. */
void desk_obey(struct desk *desk, const struct order *order);
/* Ends a round that is under way, as it stands. */
void desk_close(struct desk *desk);

#endif
