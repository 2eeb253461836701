/* The operator's commands on bans. */
#ifndef CLI_ADMIN_BANS_H
#define CLI_ADMIN_BANS_H

#include "cli/job.h"

/* It never writes to the ledger, and a key or a visit is banned even if that cannot be read. */
bool admin_bans_add(struct job *job);
bool admin_bans_lift(struct job *job);
bool admin_bans_list(struct job *job);

#endif
