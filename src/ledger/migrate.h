/* Brings a ledger of any earlier version up to date, and takes release 1.0's files in, once. */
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

/* Release 1.0's `scores`, for a struct scores. Damage costs only the entries that it touches. */
extern const struct format migrate_scores_format;

#endif
