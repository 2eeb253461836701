/* A visitor's commands on their own keys. Each logs the visit, and on failure says why. */
#ifndef HOST_LINKING_H
#define HOST_LINKING_H

#include "host/host.h"

/* `link` */
bool linking_offer(FILE *out, const struct host_options *options, struct caller *caller);
/* `link CODE`. A key with anything to lose is warned instead, until it confirms. */
bool linking_join(FILE *out, const struct host_options *options, struct caller *caller);
/* `keys` */
bool linking_list(FILE *out, const struct host_options *options, struct caller *caller);
/* `unlink KEY` */
bool linking_remove(FILE *out, const struct host_options *options, struct caller *caller);

#endif
