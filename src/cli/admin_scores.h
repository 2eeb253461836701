/* The operator's commands for solo games and the arena's rounds. */
#ifndef CLI_ADMIN_SCORES_H
#define CLI_ADMIN_SCORES_H

#include "cli/job.h"

bool admin_scores_list(struct job *job);
bool admin_scores_remove(struct job *job);

#endif
