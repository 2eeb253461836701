/* The operator's commands on keys: who holds them, and which are banned. */
#ifndef CLI_ADMIN_KEYS_H
#define CLI_ADMIN_KEYS_H

#include "cli/job.h"

bool admin_keys_add(struct job *job);
bool admin_keys_remove(struct job *job);
/* It never writes to the ledger, and a fingerprint is banned even if that cannot be read. */
bool admin_keys_ban(struct job *job);
bool admin_keys_unban(struct job *job);

#endif
