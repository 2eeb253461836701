/* Removes the recordings that need no longer be kept, a few at a time. */
#ifndef RECORDING_SHELF_TIDY_H
#define RECORDING_SHELF_TIDY_H

#include "recording/shelf/index.h"

struct tidy_terms {
	int64_t most_bytes;
	usec patience; /* for the ledger */
	int batch;     /* the most games to judge */
	bool drop_strays;
};

enum tidying {
	TIDY_DONE,
	TIDY_MORE, /* its batch was not enough */
	TIDY_FAILED,
};

/* Takes in the games that have ended, judges what is due and the next few in a rota, and makes
 * room. */
enum tidying tidy_some(struct index *index, struct tidy_terms terms);

#endif
