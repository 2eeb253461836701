/* GAME OVER: the figures, the rank, and asking for a name when one is needed. */
#ifndef UI_ENDING_H
#define UI_ENDING_H

#include "ui/filing.h"
#include "ui/prompt.h"
#include "ui/screen.h"

struct ending {
	struct screen screen;
	const struct screen *behind;
	const struct feed *feed;
	const struct bindings *bindings;
	struct filing *filing;
	struct prompt prompt;
	bool recorded;
	int32_t ticks;      /* that the demo has lingered */
	int32_t deaf_ticks; /* left without a key, before one counts */
};

/* `behind` shows the game as it ended. `filing` is NULL for the demo, which moves on by itself. */
void ending_open(struct ending *ending, const struct screen *behind, const struct feed *feed,
                 const struct bindings *bindings, struct filing *filing);
/* Ignores keys for a moment, since any that are on their way were meant for another screen. */
void ending_hold_off(struct ending *ending);

#endif
