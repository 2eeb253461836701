/* How a game ended, and its figures beside those of the player's best. */
#ifndef UI_FIGURES_H
#define UI_FIGURES_H

#include "draw/panel.h"
#include "feed/feed.h"
#include "ledger/scores.h"

/* `best` has no points if there is none. `pauses` may be PAUSES_UNKNOWN. */
void figures_add(struct panel *panel, struct viewpoint from, const struct score *best,
                 int32_t pauses);

#endif
