/* Which room is for whom. A client and the process that may start a room for it both decide here.
 */
#ifndef ARENA_SEARCH_H
#define ARENA_SEARCH_H

#include "arena/cards.h"

struct search {
	struct room_request request;
	uint64_t token;
	int64_t skipped[ROOMS_MOST]; /* rooms that have been tried in vain */
	int skipped_count;
};

enum search_result {
	SEARCH_NOTHING,
	SEARCH_ROOM,
	SEARCH_FOREIGN, /* the room that was chosen is another release's */
};

/* The room that is keeping a seat for this token, or NULL. */
const struct card *search_kept_seat(int file, const struct cards *cards, uint64_t token);
/* Gives the room's card, unless it finds nothing. */
enum search_result search_find(const struct search *search, int file, const struct cards *cards,
                               struct card *card);
/* Leaves a room out from now on. False if too many have been. */
bool search_skip(struct search *search, int64_t room);

#endif
