/* The `recording NAME` command. */
#ifndef HOST_FETCH_H
#define HOST_FETCH_H

#include "host/host.h"

/* Writes that player's best recorded game, under their present name, but never to a terminal. It
 * writes the visit's line in the log, and on failure has said why. */
bool fetch_recording(FILE *out, const struct host_options *options, const struct caller *caller);

#endif
