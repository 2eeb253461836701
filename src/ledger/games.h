/* Putting finished games in the ledger, and deciding which have a row in a table. */
#ifndef LEDGER_GAMES_H
#define LEDGER_GAMES_H

#include "ledger/score.h"
#include "ledger/sql.h"

/* In SQL, whether a row is a daily game from earlier rules. Those of a day are a table apart. */
#define EARLIER_DAILY(row) "(" row ".day != 0 AND " row ".voyage = '')"

bool games_has(struct ledger *ledger, int64_t game);
/* Neither enters a game twice. */
void games_enter(struct ledger *ledger, const struct result *result);
void games_enter_old(struct ledger *ledger, const struct score *score);

/* Call after moving or deleting a player's games: gives each table their best again. */
void games_relist(struct ledger *ledger, int64_t player);
/* Deletes one game. Its player's or guest's next best takes its row. False if there is none. */
bool games_remove(struct ledger *ledger, int64_t game);
/* For a local game or a guest's. */
void games_sign(struct ledger *ledger, int64_t game, struct name name);
/* The `folded` of the games that share a row with those of a guest of this name. */
struct folded_name games_guest_group(struct ledger *ledger, struct name name);

#endif
