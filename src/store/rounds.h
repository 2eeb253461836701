/* The arena's rounds in the ledger: a crew's runs, which have a table, and the wins of rivals. The
 * calls behave as those of records.h do. */
#ifndef STORE_ROUNDS_H
#define STORE_ROUNDS_H

#include "store/scores.h"
#include "store/store.h"

enum {
	ROUNDS_MOST_PILOTS = 32 /* who can have come and gone in one round */
};

struct round_pilot {
	bool computer;
	enum role role;
	struct digest key; /* for ROLE_PLAYER */
	struct name name;  /* without a guest's mark */
	int32_t points, rescued, kills;
	int32_t ticks; /* that they flew */
	bool won;      /* a round of rivals */
};

struct round_result {
	int64_t game; /* its identity, so that none is entered twice */
	enum mode mode;
	uint32_t seed;
	int32_t date; /* YYYYMMDD, UTC */
	int32_t points, wave, ticks;
	struct round_pilot pilots[ROUNDS_MOST_PILOTS];
	int pilot_count;
};

struct crew_member {
	struct name name;
	bool guest, computer;
};

struct crew_run {
	int64_t game;
	int32_t points, wave, date;
	struct crew_member members[ROUNDS_MOST_PILOTS]; /* people first, then by points */
	int member_count;
};

struct crew_table {
	struct crew_run list[SCORES_PLACES]; /* the best first */
	int count;
};

/* Safe to call again. If the ledger is busy or broken the round waits, as a game does, and the next
 * process to open the ledger enters it. */
bool rounds_enter(struct store *store, const struct round_result *result);
bool rounds_crew_table(struct store *store, struct crew_table *table);

#endif
