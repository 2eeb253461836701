/* GAME OVER: the figures, the rank, and asking for a name when one is needed. */
#ifndef UI_SCREENS_GAME_OVER_H
#define UI_SCREENS_GAME_OVER_H

#include "ui/screen.h"
#include "ui/widgets/name_prompt.h"
#include "ui/widgets/score_entry.h"

struct game_over {
	struct screen screen;
	const struct screen *behind;
	const struct feed *feed;
	const struct bindings *bindings;
	struct score_entry *entry;
	struct name_prompt prompt;
	bool recorded;
	int32_t ticks;      /* that the demo has lingered */
	int32_t deaf_ticks; /* left without a key, before one counts */
};

/* `behind` shows the game as it ended. `entry` is NULL for the demo, which moves on by itself. */
void game_over_open(struct game_over *over, const struct screen *behind, const struct feed *feed,
                    const struct bindings *bindings, struct score_entry *entry);
/* Ignores keys for a moment, since any that are on their way were meant for another screen. */
void game_over_hold_off(struct game_over *over);

#endif
