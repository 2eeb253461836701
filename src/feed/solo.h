/* The player's own game, run in this process and kept in their store. */
#ifndef FEED_SOLO_H
#define FEED_SOLO_H

#include "feed/feed.h"
#include "store/store.h"

struct solo {
	struct feed feed;
	struct store *store;
	struct save save;
	int32_t saved_tick; /* of the game as it is on disk, or -1 */
};

/* `may_replace`: the player has agreed to lose whatever is saved. */
void solo_start(struct solo *solo, struct store *store, struct setup setup, enum mode mode,
                bool may_replace);
/* Takes up the saved game. False if there is none. */
bool solo_continue(struct solo *solo, struct store *store);

#endif
