/* `recordings.db`: each kept recording's size, and why it is kept, so that no game's end need look
 * at them all. It can be made again from the folder and the ledger, so it is never synced, and
 * a reason is checked again before a file is removed.
 *
 * It is a `struct ledger` only for the sake of ledger_query and its kin. */
#ifndef RECORDING_SHELF_INDEX_H
#define RECORDING_SHELF_INDEX_H

#include "ledger/ledger.h"

/* Why a recording is kept. The index holds these numbers. */
enum reason {
	REASON_NONE,
	REASON_STRAY,  /* no game is known to be its own, but one may turn up */
	REASON_GUEST,  /* among the last of all guests' games */
	REASON_RECENT, /* among its player's last */
	REASON_SAVED,  /* it may yet be continued or entered */
	REASON_BEST,
	REASON_PAST_DAILY,
	REASON_TABLE,
};

struct index {
	struct ledger sql;
	int lock; /* one process at a time tidies */
};

/* Begins a transaction. False, with nothing to close, if another process has it for too long. */
bool index_open(struct index *index, const char *folder, usec patience);
/* Commits, and begins another. False if anything has failed. */
bool index_commit(struct index *index);
/* Commits. A damaged index is removed, for the next use to make again. */
bool index_close(struct index *index);

/* Adds the files that it lacks, learns whose the saved ones are, and makes every row due. */
void index_restock(struct index *index);
void index_make_due(struct index *index, int64_t game);
/* In bytes: of the rows with one reason, and of all. */
int64_t index_size_of(struct index *index, enum reason reason);
int64_t index_size(struct index *index);

#endif
