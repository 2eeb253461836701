/* The recordings that a store keeps: each player's last few games and rounds, those that hold a
 * place in a table and those of games that may yet be continued, all within the store's
 * `most_recorded` bytes. Nothing here leaves an error in the store, since a lost recording must not
 * disturb a game. docs/ledger.md has the rules. */
#ifndef RECORDING_RETENTION_H
#define RECORDING_RETENTION_H

#include "ledger/store.h"

enum {
	RETENTION_GUESTS_RECENT = 20 /* games kept of all guests together */
};

/* Where a game's recording is, or would be. */
struct path retention_path(const struct store *store, int64_t game);
bool retention_has(const struct store *store, int64_t game);

/* Call before recording a new or a continued game. Returns the size that its file may grow to; 0 if
 * it should not be written at all, as on a disk with only the room that saves need. */
int64_t retention_begin(struct store *store, int64_t game);
/* Call once its file is closed, and the game has been entered, saved or dropped. Removes what need
 * no longer be kept. */
void retention_finish(struct store *store, int64_t game);

/* The store's player's latest recorded game, finished or not, or round; 0 if there is none. */
int64_t retention_last(struct store *store);
/* The best recorded game of whoever has this name, however it is spelt, and their own spelling of
 * it. 0 if there is none. */
int64_t retention_best(struct store *store, struct name *name);
/* The game that leads the daily table of this date, or outside a host the player's best there, and
 * its pilot. If that one has no recording, the best that has. 0 if there is none. */
int64_t retention_daily_leader(struct store *store, int32_t date, struct name *name);

/* For the operator, once the ledger has been changed and closed, and any home removed. */
void retention_forget_game(const char *folder, int64_t game);
/* Looks at every recording, and removes those that nothing needs, even those whose game is only
 * missing from the ledger. It keeps to no bound. False if it could not finish. */
bool retention_sweep(const char *folder);

#endif
