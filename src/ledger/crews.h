/* Reading the crew table, and who flew in a round. Of two equal runs the earlier ranks higher. */
#ifndef LEDGER_CREWS_H
#define LEDGER_CREWS_H

#include "ledger/ledger.h"
#include "ledger/rounds.h"

/* The end of a query for the table's rows. */
#define CREWS_IN_ORDER " FROM rounds WHERE listed ORDER BY points DESC, entry"

void crews_read_table(struct ledger *ledger, struct crew_table *table);
/* Any round, of either mode. False if there is none. */
bool crews_read(struct ledger *ledger, int64_t game, struct crew_run *run);
/* From 1, among all runs. */
int32_t crews_place(struct ledger *ledger, int64_t game);
/* Whether a player flew in one of the runs that the table shows. */
bool crews_show_player(struct ledger *ledger, int64_t player);

#endif
