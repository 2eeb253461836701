/* Finished games, and the tables that are made of them. */
#ifndef STORE_LEDGER_GAMES_H
#define STORE_LEDGER_GAMES_H

#include "store/ledger/ledger.h"
#include "store/records.h"

/* Does nothing if the game is already in. */
void games_enter(struct ledger *ledger, const struct result *result);
/* Call after moving or deleting a player's games: gives each table their best again. */
void games_relist(struct ledger *ledger, int64_t player);
/* Deletes one game. Its player's or guest's next best takes its row. False if there is none. */
bool games_remove(struct ledger *ledger, int64_t game);
/* For a game that has no player's name on it. */
void games_sign(struct ledger *ledger, int64_t game, struct name name);

void games_tables(struct ledger *ledger, struct scores *scores);
struct standing games_standing(struct ledger *ledger, int64_t game);
/* No points if there is none. */
struct score games_score(struct ledger *ledger, int64_t game);

#endif
