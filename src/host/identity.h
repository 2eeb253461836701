/* Who a visitor is. Only a key that they have proved they hold counts: a certificate stands for the
 * key inside it, never for its names, which anyone can write into one of their own. */
#ifndef HOST_IDENTITY_H
#define HOST_IDENTITY_H

#include <stdbool.h>

#include "ledger/store.h"

/* From the name if there is one, else from the first key in the file that sshd's ExposeAuthInfo
 * writes. Either may be NULL. Returns false for a guest. */
bool identity_find(const char *player, const char *auth_file, struct visitor *visitor);

#endif
