/* Reading the tables, and places in them. Of two equal scores the earlier ranks higher. */
#ifndef LEDGER_TABLES_H
#define LEDGER_TABLES_H

#include "ledger/score.h"
#include "ledger/sql.h"

/* With the daily tables of so many days. */
void tables_read(struct ledger *ledger, int days, struct scores *scores);
/* The first row of a difficulty's table; no points if it is empty. */
struct score tables_leader(struct ledger *ledger, enum table table);
/* No points if there is no such game. */
struct score tables_score(struct ledger *ledger, int64_t game);
/* From 1, among the rows of a game's table. */
int32_t tables_place(struct ledger *ledger, int64_t game);
/* All but `month`. */
struct standing tables_standing(struct ledger *ledger, int64_t game);

#endif
