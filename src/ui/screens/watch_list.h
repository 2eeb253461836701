/* The list of those playing on a host, from which to pick a game to watch. */
#ifndef UI_SCREENS_WATCH_LIST_H
#define UI_SCREENS_WATCH_LIST_H

#include "presence/live.h"
#include "ui/screens/screen.h"

struct watch_list {
	struct store *store;
	struct live_games games;
	int row;
	bool may_fly;               /* one who came only to watch has no player's slot */
	struct marked_name awaited; /* the player or room to go to when possible; may be empty */
	struct message why_waiting;
	struct message outcome; /* of the last choice, if it came to nothing */
};

#endif
