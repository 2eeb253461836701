/* Removes the recordings that need no longer be kept, a few at a time. */
#ifndef STORE_SHELF_TIDY_H
#define STORE_SHELF_TIDY_H

#include "store/shelf/index.h"

/* Takes in the games that have ended, judges what is due and the next few in a rota, and makes
 * room until there are `most` bytes. Returns whether more is due, and could be done. */
bool tidy_some(struct index *index, int64_t most, usec patience);

#endif
