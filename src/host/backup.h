/* A copy of a host's folder, taken while people play, that can itself be hosted. */
#ifndef HOST_BACKUP_H
#define HOST_BACKUP_H

#include "base/error.h"

/* `copy` must not exist. It is made under another name, and takes its own only once it is whole;
 * a failure leaves nothing. A damaged ledger is copied as it is, and then reported as a failure. */
bool backup_make(const char *folder, const char *copy, struct error *error);

#endif
