/* Putting the arena's rounds in the ledger, and taking them out. */
#ifndef LEDGER_ROUND_ROWS_H
#define LEDGER_ROUND_ROWS_H

#include "ledger/ledger.h"
#include "ledger/rounds.h"

bool round_rows_has(struct ledger *ledger, const struct round_part *part);
/* A round's parts may come in any order, and none is entered twice. */
void round_rows_enter(struct ledger *ledger, const struct round_part *part);

/* For ledger_next: the identities of the rounds that a player flew in, the oldest first. */
sqlite3_stmt *round_rows_of(struct ledger *ledger, int64_t player);

/* Deletes one round, for all its pilots. False if there is none. */
bool round_rows_remove(struct ledger *ledger, int64_t game);
/* Leaves a player nameless in the rounds that they shared with other people, and deletes the
 * rest. */
void round_rows_remove_player(struct ledger *ledger, int64_t player);
/* Deletes the rounds from before a time, in Unix seconds, that have no player and that the crew
 * table does not show. Returns how many. */
int round_rows_prune(struct ledger *ledger, int64_t before);

#endif
