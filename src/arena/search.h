/* Which room is for whom. A client and the process that may start a room for it both decide here.
 */
#ifndef ARENA_SEARCH_H
#define ARENA_SEARCH_H

#include "arena/room_directory.h"

struct search {
	struct room_request request;
	uint64_t token;
	int64_t skipped[ROOMS_MOST]; /* rooms that have been tried in vain */
	int skipped_count;
};

/* The room that suits best. False if none does. */
bool search_find(const struct search *search, const struct lock_table *directory,
                 struct room_entry *found);
/* Leaves a room out from now on. False if too many have been. */
bool search_skip(struct search *search, int64_t room);

#endif
