/* The list of those playing on a host, from which to pick a game to watch. */
#ifndef UI_SCREENS_WATCH_LIST_H
#define UI_SCREENS_WATCH_LIST_H

#include "presence/live.h"
#include "ui/screens/screen.h"

struct watch_list {
	struct store *store;
	struct live_games games;
	int row;
	struct name awaited;     /* the player or room to go to as soon as possible; may be empty */
	const char *why_waiting; /* what that player or room is */
	struct message outcome;  /* of the last choice, if it came to nothing */
};

#endif
