/* The high-score tables, one to a page. */
#ifndef UI_SCREENS_SCOREBOARD_H
#define UI_SCREENS_SCOREBOARD_H

#include "ledger/ledger.h"
#include "ui/widgets/replay_picker.h"

struct scoreboard {
	struct screen screen;
	const struct store *store;
	struct scores scores;
	struct crew_table crews;
	struct score runs[SCORES_PLACES]; /* the same, as the picker wants them */
	struct replay_picker picker;
	int page; /* an enum table, or the crews' after those */
};

void scoreboard_open(struct scoreboard *board, struct store *store, enum table first);

#endif
