/* How a game ended, and its figures beside those of the player's best. */
#ifndef UI_WIDGETS_GAME_SUMMARY_H
#define UI_WIDGETS_GAME_SUMMARY_H

#include "draw/text/panel.h"
#include "feed/feed.h"
#include "ledger/score.h"

/* `best` has no points if there is none. `pauses` may be PAUSES_UNKNOWN. */
void game_summary_add(struct panel *panel, struct viewpoint from, const struct score *best,
                      int32_t pauses);

#endif
