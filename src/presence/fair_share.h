/* How a host's slots, passes and rooms are shared between addresses. Anyone may have a free one.
 * When none is free, the address that holds most gives one up, provided that it is then left with
 * no fewer than the newcomer's, so that two addresses never take turns at ousting each other. */
#ifndef PRESENCE_FAIR_SHARE_H
#define PRESENCE_FAIR_SHARE_H

#include "base/lock_table.h"

/* The last member of each row of a table that is shared in this way. */
struct share {
	uint64_t address; /* 0 counts against nobody, as with a row that is yet to be written */
	int64_t use;      /* of an address's rows, the one with the least goes first */
};

/* The client's, from a value of SSH_CONNECTION, which may be NULL. One subscriber may have a whole
 * /48 of IPv6, so that is one address. So are all who come with none. */
uint64_t fair_share_address(const char *connection);

/* Holds one of the first `count` rows, making room if it may, and writes `row` there. Whoever must
 * go is sent the signal, can tell why from lock_table_is_wanted, and is killed if they have not
 * gone in three seconds. On a full disk the row is held all the same. */
bool fair_share_take(struct lock_table *table, int32_t count, const void *row, int signal);
/* Brings the held row's share up to date. */
void fair_share_update(const struct lock_table *table, struct share share);

#endif
