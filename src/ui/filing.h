/* A finished game on its way into the ledger, and what came of it there. */
#ifndef UI_FILING_H
#define UI_FILING_H

#include "feed/solo.h"
#include "ledger/records.h"

enum filing_state {
	FILING_NONE,
	FILING_KEPT,   /* not entered, but safe until some process enters it */
	FILING_UNKEPT, /* only this process knows of it */
	FILING_ENTERED,
};

/* Starts zeroed. */
struct filing {
	enum filing_state state;
	struct store *store;
	enum mode mode;
	struct result result;
	int32_t retry_ticks; /* left in which to try again */
	struct error error;  /* why it is not entered; held here while a retry may yet mend it */
	struct standing standing;
	bool lacked[MEDAL_COUNT]; /* known not to have been won before this game */
	bool won[MEDAL_COUNT];    /* by this game */
	int32_t streak;
};

/* Ends the game, and makes the first try. False if another process has taken the game over. */
bool filing_start(struct filing *filing, struct solo *solo, struct name name);
/* Whether there is a game that has not been entered. */
bool filing_waits(const struct filing *filing);
/* Call in every tick while `retry_ticks` is above 0. */
void filing_tick(struct filing *filing);
/* Tries once more. False, with the store's error saying why, if it still waits. */
bool filing_close(struct filing *filing);

#endif
