/* Brings a ledger of any earlier version up to date. The files of a folder that had no ledger are
 * imported once, and never changed: `scores` becomes rows of kind `old`, which are no player's as
 * it does not say whose they are, and each folder under `players` becomes a player, under the name
 * in its `player` file. */
#ifndef LEDGER_MIGRATE_H
#define LEDGER_MIGRATE_H

#include "base/document.h"
#include "ledger/sql.h"

int migrate_newest(void);
/* Neither of these may be called within a transaction. Both fail on a ledger that is newer, or on a
 * file with no tables. */
bool migrate_is_due(struct ledger *ledger);
/* In a transaction of its own. An empty private database becomes a new ledger. */
void migrate_ledger(struct ledger *ledger);

/* The `scores` file, for a struct scores: a [score] section for each entry, with its table, name,
 * score, wave, date, seed and game. Damage costs only the entries that it touches. */
extern const struct format migrate_scores_format;

#endif
