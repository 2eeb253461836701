/* Making room on a host. */
#ifndef HOST_PRUNE_H
#define HOST_PRUNE_H

#include "base/error.h"

struct pruned {
	int64_t players, guests_games;
	int64_t folders; /* that were no player's */
};

/* Removes what has not been used since a time, in Unix seconds. It spares whoever is playing, is
 * banned, has an honour, or has a row in the tables as they are shown. */
bool prune_before(const char *folder, int64_t before, int32_t today, struct pruned *pruned,
                  struct error *error);

#endif
