/* The visitor's commands `link` and `link CODE`. Each logs the visit, and on failure says why. */
#ifndef HOST_LINKING_H
#define HOST_LINKING_H

#include "host/host.h"

bool linking_offer(FILE *out, const struct host_options *options, struct caller *caller);
bool linking_join(FILE *out, const struct host_options *options, struct caller *caller);

#endif
