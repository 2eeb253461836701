/* One visit at a time for each of a host's players. A visit is a lock in one file that they all
 * share, so the kernel ends it however its process does. */
#ifndef PRESENCE_LOGIN_LOCK_H
#define PRESENCE_LOGIN_LOCK_H

#include "ledger/store.h"

/* Ends any earlier visit by the store's player, and holds theirs for the life of the process. The
 * earlier one saves first, and is killed if it has not gone in three seconds. Of several that come
 * at once, the last stays. Their folder need not exist. On failure it has said why. */
bool login_lock_claim(const struct store *store);

/* For a player who has come only to watch, as they may do many times at once and while they play.
 * It ends no visit, and only the operator ends it. On failure it has said why. */
bool login_lock_watch(const struct store *store);

/* Lets login_lock_end reach this visit by its key's name too, whether it turns out to be a player's
 * or a guest's. On failure it has said why. */
bool login_lock_note_key(const char *folder, struct digest name);

/* The operator ends a player's visit in the same way, and their watching. Returns whether none is
 * left. */
bool login_lock_end(const char *folder, struct digest home);

/* Why this process's visit must end, in words for the visitor; NULL if it need not. Worth asking
 * when SAVE_LOCK_SIGNAL has come. */
const char *login_lock_farewell(void);
/* Whether that is the operator's doing. */
bool login_lock_is_cut_off(void);

#endif
