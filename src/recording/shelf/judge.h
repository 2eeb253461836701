/* Why a recording is kept, by the ledger and the saved games. */
#ifndef RECORDING_SHELF_JUDGE_H
#define RECORDING_SHELF_JUDGE_H

#include "ledger/score.h"
#include "recording/shelf/index.h"

/* A row that the tables show. */
struct top_row {
	int64_t game, weight;
	enum reason reason;
};

struct judge {
	struct index *index;
	struct ledger ledger;
	int32_t today;
	int left;   /* of its batch */
	bool stuck; /* a file could not be removed */
	struct top_row top[SCORES_CAPACITY + SCORES_PLACES];
	int top_count;
};

/* Reads the tables, and makes due whatever has moved in one. It will judge `batch` games at most.
 * Close it whatever happens. */
void judge_open(struct judge *judge, struct index *index, usec patience, int batch);
void judge_close(struct judge *judge);
bool judge_has_failed(const struct judge *judge);
/* False once its batch is used up or anything has failed. Nothing is removed from then on. */
bool judge_may_go_on(const struct judge *judge);

/* Brings a game's row up to date, and removes the recording if there is no reason to keep it. */
void judge_game(struct judge *judge, int64_t game);
/* The same, but the recording also goes if its reason is still `reason`, and it has no better. */
void judge_for_room(struct judge *judge, int64_t game, enum reason reason);

#endif
