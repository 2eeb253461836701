/* Finds a recording to show. Each gives its game, or 0 if there is none. */
#ifndef RECORDING_LOOKUP_H
#define RECORDING_LOOKUP_H

#include "base/error.h"
#include "ledger/store.h"
#include "recording/recording.h"

/* The store's player's latest game, finished or not, or round. */
int64_t lookup_last(const struct store *store);
/* The best game of whoever has this name, however it is spelt, and their own spelling of it. Unless
 * `audience` says that it is the store's player's, it is the best that is not wholly private. If
 * the ledger cannot be read there is an error too. */
int64_t lookup_best(const struct store *store, struct name *name, enum audience *audience,
                    struct error *error);
/* The game that leads the daily table of this date, or outside a host the player's best there, and
 * its pilot. If that one has no recording that anyone may see, the best that has. */
int64_t lookup_daily_leader(const struct store *store, int32_t date, struct name *name);

#endif
