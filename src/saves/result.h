/* What the ledger keeps of a solo game. */
#ifndef SAVES_RESULT_H
#define SAVES_RESULT_H

#include "ledger/score.h"
#include "ledger/store.h"
#include "saves/save.h"

/* The game as it stands, ended by this store's player. `today` is YYYYMMDD. A daily game is
 * practice once its table has closed: what counts is when it ends, not when the ledger takes it. */
struct result result_of(const struct save *save, const struct store *store, struct name name,
                        int32_t today);

#endif
