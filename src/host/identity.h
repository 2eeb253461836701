/* Who a visitor is. Only a key that they have proved they hold counts: a certificate stands for the
 * key inside it, never for its names, which anyone can write into one of their own. */
#ifndef HOST_IDENTITY_H
#define HOST_IDENTITY_H

#include <stdbool.h>

#include "ledger/store.h"

/* From the name if there is one, else from the first key in the file that sshd's ExposeAuthInfo
 * writes. Either may be NULL. Returns false for a guest. */
bool identity_find(const char *player, const char *auth_file, struct visitor *visitor);
/* From a line of a .pub file or of authorized_keys, on the operator's word. False if it has no
 * whole key or certificate. */
bool identity_read_key(const char *text, struct visitor *visitor);
/* Whether it has the form of one, as ssh-keygen prints them. */
bool identity_is_fingerprint(const char *text);

#endif
