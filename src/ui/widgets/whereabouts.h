/* Where someone is playing, from their name as a list shows it or as a friend types it. */
#ifndef UI_WIDGETS_WHEREABOUTS_H
#define UI_WIDGETS_WHEREABOUTS_H

#include "arena/rooms.h"
#include "draw/text/message.h"
#include "ledger/score.h"

struct whereabouts {
	enum {
		FOUND_NOWHERE,
		FOUND_ALONE,
		FOUND_IN_PRIVATE_ROOM,
		FOUND_ROOM, /* their public room; or else the room of that name */
	} found;
	struct marked_name name;  /* as it was typed */
	int64_t game;             /* to watch; 0 if there is none that may be */
	struct room_request room; /* for FOUND_ROOM */
	bool warming_up;
};

/* It creates nothing and waits for nothing. */
struct whereabouts whereabouts_find(struct store *store, struct marked_name name);

/* Each says, of one who cannot be, why: "Ann is in a private room". */
struct message whereabouts_why_not_watched(const struct whereabouts *where);
struct message whereabouts_why_not_joined(const struct whereabouts *where);

#endif
