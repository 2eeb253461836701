/* The operator's commands on those who are here now. They work whatever state the ledger is in. */
#ifndef CLI_ADMIN_VISITS_H
#define CLI_ADMIN_VISITS_H

#include "cli/job.h"
#include "presence/visits.h"

#define ADMIN_VISITS_PREFIX "visit:"

bool admin_visits_status(struct job *job);
bool admin_visits_kick(struct job *job);

/* A visit that has the first operand as its handle, name or fingerprint; NULL if none has. It is a
 * refusal if that could be more than one visitor. Not within a transaction. */
const struct visit *admin_visits_find(struct job *job);

#endif
