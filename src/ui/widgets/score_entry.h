/* A finished game on its way into the ledger, and what came of it there. */
#ifndef UI_WIDGETS_SCORE_ENTRY_H
#define UI_WIDGETS_SCORE_ENTRY_H

#include "feed/solo.h"
#include "ledger/ledger.h"

enum score_entry_state {
	ENTRY_NONE,
	ENTRY_KEPT,   /* not entered, but safe until some process enters it */
	ENTRY_UNKEPT, /* only this process knows of it */
	ENTRY_ENTERED,
};

/* Starts zeroed. */
struct score_entry {
	enum score_entry_state state;
	struct store *store;
	struct result result;
	bool late;           /* a daily game that ended after its table had closed */
	int32_t retry_ticks; /* left in which to try again */
	struct error error;  /* why it is not entered; held here while a retry may yet mend it */
	struct standing standing;
	bool lacked[MEDAL_COUNT]; /* known not to have been won before this game */
	bool won[MEDAL_COUNT];    /* by this game */
	bool locked[HULL_COUNT], earned[HULL_COUNT]; /* likewise */
	int32_t streak;
};

/* Ends the game, and makes the first try. False if another process has taken the game over. */
bool score_entry_start(struct score_entry *entry, struct solo *solo, struct name name);
/* Whether there is a game that has not been entered. */
bool score_entry_waits(const struct score_entry *entry);
/* Call in every tick while `retry_ticks` is above 0. */
void score_entry_tick(struct score_entry *entry);
/* Tries once more. False, with the store's error saying why, if it still waits. */
bool score_entry_close(struct score_entry *entry);

#endif
