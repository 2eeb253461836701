/* The daily leader's run, flown beside the player's. Each wave starts the two level in time. */
#ifndef FEED_GHOST_H
#define FEED_GHOST_H

#include "ledger/store.h"
#include "recording/playback.h"

/* It must start zeroed. */
struct ghost {
	bool present; /* there is a run to compare with, and its worlds have been the same so far */
	bool flying; /* its ship is out now: not wrecked, and not done with this wave or the game */
	struct name name;
	struct body body;
	int32_t lead; /* the player's score less the ghost's at this moment of this wave */

	struct playback *playback;
	struct scene *scene;
	int32_t wave;        /* the player's */
	int32_t first, last; /* the ghost's ticks in that wave */
	int32_t shift;       /* from the player's tick to the ghost's */
	int32_t score;
};

/* For a new or a continued game. It closes what was open, and is absent unless that is a daily
 * one. */
void ghost_open(struct ghost *ghost, struct store *store, const struct viewpoint *player);
/* Call for each of the player's scenes; some may be left out. */
void ghost_follow(struct ghost *ghost, const struct viewpoint *player);
void ghost_close(struct ghost *ghost);

#endif
