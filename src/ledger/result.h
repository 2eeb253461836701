/* A finished game, as the ledger keeps it. */
#ifndef LEDGER_RESULT_H
#define LEDGER_RESULT_H

#include "ledger/scores.h"
#include "ledger/store.h"
#include "saves/save.h"

struct result {
	int64_t game; /* its identity, so that none is entered twice */
	enum table table;
	uint32_t seed;
	int32_t date; /* YYYYMMDD, UTC */
	int32_t points, wave, ticks, pauses;
	int32_t rescued, eaten, kills, best_chain;
	enum role role;
	struct digest key; /* for ROLE_PLAYER */
	struct name name;  /* a player's own name in the ledger comes before this one */
};

/* The game as it stands, ended today by this store's player. */
struct result result_of(const struct save *save, const struct store *store, struct name name);

#endif
