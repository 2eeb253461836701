/* GAME OVER, and signing a high score on it. */
#ifndef UI_ENDING_H
#define UI_ENDING_H

#include "feed/feed.h"
#include "store/store.h"
#include "ui/screen.h"

/* A game of the player's own, to be entered in the tables. */
struct entrant {
	struct store *store;
	const struct save *save;
	struct name name; /* to offer */
};

struct ending {
	struct screen screen;
	const struct screen *behind;
	const struct feed *feed;
	const struct bindings *bindings;
	struct entrant entrant;
	struct score best; /* under that name, before this game; no points if there is none */
	int place;         /* in its table, or 0 */
	bool typing, edited;
	struct name name;
	int32_t ticks;      /* that the demo has lingered */
	int32_t deaf_ticks; /* left without a key, before one counts */
};

/* `behind` shows the game as it ended. */
void ending_open(struct ending *ending, const struct screen *behind, const struct feed *feed,
                 const struct bindings *bindings);
/* Enters the score at once, so that a hang-up cannot lose it, and asks for a name if it has won a
 * place. Not for the demo, which moves on by itself. */
void ending_enter(struct ending *ending, struct entrant entrant);
/* Puts the name as typed so far on the new high score. */
void ending_sign(struct ending *ending);

#endif
