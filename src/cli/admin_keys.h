/* The operator's commands on a player's keys. */
#ifndef CLI_ADMIN_KEYS_H
#define CLI_ADMIN_KEYS_H

#include "cli/job.h"

bool admin_keys_add(struct job *job);
bool admin_keys_remove(struct job *job);

#endif
