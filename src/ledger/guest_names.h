/* Changing a guest's name wherever the ledger has it. */
#ifndef LEDGER_GUEST_NAMES_H
#define LEDGER_GUEST_NAMES_H

#include "base/name.h"
#include "ledger/sql.h"

/* The identities of games or of rounds. Free `list`. */
struct game_ids {
	int64_t *list;
	size_t count;
};

/* Gives `to` to the guests' games and rounds under `from` or a look-alike; an empty one shows as
 * "Guest". Imported rows do not say whose they are, so they count as a guest's unless a player has
 * the name. Guests who then have one name share a row, with the better score. It adds what it
 * changed to the lists, which start zeroed. */
void guest_names_change(struct ledger *ledger, struct name from, struct name to,
                        struct game_ids *games, struct game_ids *rounds);

#endif
