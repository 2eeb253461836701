/* Sums up one player's games. */
#ifndef LEDGER_PROFILE_H
#define LEDGER_PROFILE_H

#include "ledger/ledger.h"
#include "ledger/records.h"

/* All but the name. Player 0 is the one outside a host. `today` is YYYYMMDD. */
void profile_read(struct ledger *ledger, int64_t player, int32_t today, struct profile *profile);

#endif
