/* Which room is for whom. A client and the process that may start a room for it both decide here.
 *
 * A name leads to its room, whatever the mode. Any other request leads to the room that was chosen
 * from the list; or else to one of its mode that is keeping the player's seat; or else to the
 * fullest public one of its mode that has a seat. */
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
