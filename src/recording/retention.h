/* Which recordings a store keeps.
 *
 * One is kept while its game holds a place in a table, is its player's best, may yet be continued
 * or entered, or is among a player's last few. A stray, which no game accounts for, is kept for a
 * while. If they outgrow the store's `most_recorded` bytes they go in the reverse of that order,
 * except that the newest outlast the bests.
 *
 * Nothing is removed unless the ledger could be both read and written, and nothing here reports an
 * error, since a lost recording must not disturb a game. docs/recordings.md has the numbers. */
#ifndef RECORDING_RETENTION_H
#define RECORDING_RETENTION_H

#include "ledger/store.h"

/* Where a game's recording is, or would be. */
struct path retention_path(const struct store *store, int64_t game);
bool retention_has(const struct store *store, int64_t game);

/* Call before recording a new or a continued game. Returns the size that its file may grow to; 0 if
 * it should not be written at all, as on a disk with only the room that saves need. */
int64_t retention_begin(struct store *store, int64_t game);
/* Call once its file is closed, and the game has been entered, saved or dropped. Removes what need
 * no longer be kept. */
void retention_finish(struct store *store, int64_t game);

/* These two are for the operator, once the ledger has been changed and any home removed. */
void retention_forget_game(const char *folder, int64_t game);
/* Removes strays too, but keeps to no bound. False if it could not finish. */
bool retention_sweep(const char *folder);

#endif
