/* The arena's rounds in the ledger, and the crew table. Of two equal runs the earlier ranks
 * higher. */
#ifndef LEDGER_ROUNDS_H
#define LEDGER_ROUNDS_H

#include "ledger/score.h"
#include "ledger/sql.h"

/* The end of a query for the table's rows. */
#define CREWS_IN_ORDER " FROM rounds WHERE listed ORDER BY points DESC, entry"

/* A round's parts may come in any order, and none is entered twice. */
void rounds_insert(struct ledger *ledger, const struct round_part *part);

void rounds_read_table(struct ledger *ledger, struct crew_table *table);
/* Any round, of either mode. False if there is none. It names only those who flew enough, after
 * "(drop-ins)" if none of them is a person. */
bool rounds_read(struct ledger *ledger, int64_t game, struct crew_run *run);
/* The same for the operator, with those who only looked in. */
bool rounds_read_everyone(struct ledger *ledger, int64_t game, struct crew_run *run);
/* From 1, among all runs. */
int32_t rounds_place(struct ledger *ledger, int64_t game);
/* Whether a player flew in one of the runs that the table shows. */
bool rounds_show_player(struct ledger *ledger, int64_t player);
/* For sql_next: the identities of the rounds that a player flew in, the oldest first. */
sqlite3_stmt *rounds_of(struct ledger *ledger, int64_t player);

/* Deletes one round, for all its pilots. False if there is none. */
bool rounds_remove(struct ledger *ledger, int64_t game);
/* Leaves a player nameless in the rounds that they shared with other people, and deletes the
 * rest. */
void rounds_remove_player(struct ledger *ledger, int64_t player);
/* Deletes the rounds from before a time, in Unix seconds, that have no player and that no month's
 * crew table shows. Returns how many. */
int rounds_prune(struct ledger *ledger, int64_t before);

#endif
