/* Numbers that stand for a release, a room's name and a person, so that none need be spelt out. */
#ifndef ARENA_HASHES_H
#define ARENA_HASHES_H

#include "ledger/store.h"

/* From the version, the protocol, the stream's vocabulary and how the rules play. */
uint64_t hashes_release(void);
/* The same however the name is spelt; 0 only for no name. */
uint64_t hashes_room_name(struct name name);
/* The token of the store's player: from their home; a guest's from their address and name; outside
 * a host, from the name alone. */
uint64_t hashes_token(const struct store *store, struct name name);

#endif
