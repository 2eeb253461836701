/* `recordings.db`: each kept recording's size, and why it is kept, so that no game's end need look
 * at them all. It can be made again from the folder and the ledger, so it is never synced, and
 * what it says is checked before a file is removed. docs/ledger.md has its columns.
 *
 * It is a `struct ledger` only for the sake of ledger_query and its kin. */
#ifndef STORE_SHELF_INDEX_H
#define STORE_SHELF_INDEX_H

#include "store/ledger/ledger.h"

/* The index holds these numbers. */
enum reason {
	REASON_NONE,
	REASON_GUEST,  /* among the last of all guests' games */
	REASON_RECENT, /* among its player's last */
	REASON_SAVED,  /* it may yet be continued or entered */
	REASON_BEST,
	REASON_PAST_DAILY,
	REASON_TABLE,
};

/* How soon a row is to be judged. */
enum due {
	DUE_NEVER,
	DUE_SOON,
	DUE_FIRST,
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

/* Adds the files that it lacks, and makes every row due. */
void index_restock(struct index *index);
/* In bytes: of the rows with one reason, and of all. */
int64_t index_size_of(struct index *index, enum reason reason);
int64_t index_size(struct index *index);

#endif
