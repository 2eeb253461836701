/* What the pilots of a round want of its recording, which is one file for them all. A `round` is
 * its entry in the ledger. */
#ifndef RECORDING_SHELF_PILOTS_H
#define RECORDING_SHELF_PILOTS_H

#include "recording/shelf/index.h"

/* Whether a player who flew in it has been removed. */
bool pilots_lost_one(struct ledger *ledger, int64_t round);
/* REASON_RECENT or REASON_GUEST if it is among anyone's last few, or else REASON_NONE. */
enum reason pilots_reason(struct ledger *ledger, int64_t round);
/* Makes due the rounds that a new one has pushed out of its pilots' last few. */
void pilots_make_due(struct index *index, struct ledger *ledger, int64_t round);

#endif
