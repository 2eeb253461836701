/* Brings into the ledger what lies beside it: release 1.0's files, which are only ever read, and
 * the games and rounds that wait to be entered. */
#ifndef LEDGER_INTAKE_H
#define LEDGER_INTAKE_H

#include "ledger/ledger.h"
#include "ledger/store.h"

/* Enrols the owner of a folder under `players`, with the name kept there if it is free. Returns
 * the player, or 0 if there is no such folder. */
int64_t intake_player(struct ledger *ledger, struct digest home);
/* The same for every folder. */
void intake_players(struct ledger *ledger);

/* Whether intake_games has anything to do. */
bool intake_due(struct ledger *ledger);
void intake_games(struct ledger *ledger);
/* Call after the commit: removes the files of waiting games and rounds that are now in. */
void intake_tidy(struct ledger *ledger);

#endif
