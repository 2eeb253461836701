/* The high-score tables, one to a page. */
#ifndef UI_SCOREBOARD_H
#define UI_SCOREBOARD_H

#include "store/records.h"
#include "ui/replay_picker.h"

struct scoreboard {
	struct screen screen;
	const struct store *store;
	struct scores scores;
	struct replay_picker picker;
	int page; /* an enum table */
};

void scoreboard_open(struct scoreboard *board, struct store *store, enum table first);

#endif
