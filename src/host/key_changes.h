/* Giving a key to a player, and taking one away. */
#ifndef HOST_KEY_CHANGES_H
#define HOST_KEY_CHANGES_H

#include "base/error.h"
#include "ledger/visitor.h"

/* Only a key that has nothing of its own here, since its holder has not been asked. */
bool key_changes_add(const char *folder, int64_t player, const struct visitor *key,
                     struct error *error);
/* Ends the player's visit, which may be that key's. Their last key is never taken. */
bool key_changes_remove(const char *folder, int64_t player, const char *fingerprint,
                        struct error *error);

#endif
