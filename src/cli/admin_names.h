/* The operator's commands on the names of players and guests. */
#ifndef CLI_ADMIN_NAMES_H
#define CLI_ADMIN_NAMES_H

#include "cli/job.h"

bool admin_names_rename(struct job *job);
bool admin_names_remove(struct job *job);

#endif
