/* What --record and --replay do away from the terminal. On failure each has said why. */
#ifndef CLI_RECORDINGS_H
#define CLI_RECORDINGS_H

#include "cli/options.h"
#include "feed/copy.h"

/* These two do nothing without --record. */
bool recordings_prepare_copy(const struct options *options, struct copy *copy);
bool recordings_finish_copy(const struct options *options, struct copy *copy);

/* --simulate, with or without --record. */
bool recordings_simulate(FILE *out, const struct options *options);

/* Finds the file that --replay means and sees that it opens. It starts the store of whoever asks.
 */
bool recordings_check(const struct options *options, struct store *store, struct path *path);
bool recordings_describe(FILE *out, const struct options *options);
bool recordings_cast(const struct options *options);
bool recordings_asks_for_last(const struct options *options);

#endif
