/* One month's tables, of the difficulties and of crews. A game belongs to the month in which it
 * ended. On a host a player, or a guest's name, has one row: their best of that month. */
#ifndef LEDGER_MONTHS_H
#define LEDGER_MONTHS_H

#include "ledger/score.h"
#include "ledger/sql.h"

/* There are no daily tables among them. */
void months_read_scores(struct ledger *ledger, int32_t month, struct scores *scores);
void months_read_crews(struct ledger *ledger, int32_t month, struct crew_table *table);
struct month_standing months_standing(struct ledger *ledger, int64_t game);

/* A player's best place, if it is among the first `places`, which are at most SCORES_PLACES; or
 * else 0. Player 0 is the one outside a host. */
int32_t months_place(struct ledger *ledger, int32_t month, enum table table, int64_t player,
                     int places);
int32_t months_crew_place(struct ledger *ledger, int32_t month, int64_t player, int places);

#endif
