/* Who a visitor is, as a digest that is safe to use as a folder's name. */
#ifndef HOST_IDENTITY_H
#define HOST_IDENTITY_H

#include <stdbool.h>

#include "host/sha256.h"

/* From the name if there is one, else from the first key in the file that sshd's ExposeAuthInfo
 * writes. Either may be NULL. Returns false for a guest. */
bool identity_find(const char *player, const char *auth_file, struct digest *identity);

#endif
