/* Release 1.0's score file, which is read and never written. */
#ifndef LEDGER_OLD_SCORES_H
#define LEDGER_OLD_SCORES_H

#include "ledger/scores.h"

/* For a struct scores. */
extern const struct format old_scores_format;

/* Damage is reported, and the entries that can be read are kept. False if the file could not be
 * read at all, or is from a newer release. */
bool old_scores_read(const char *path, struct scores *scores, struct error *error);

#endif
