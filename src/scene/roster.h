/* Who is in a room and how it is run, as one of its pilots is told. Unlike a scene it is never
 * recorded. From a socket, its names may be anyone's text. */
#ifndef SCENE_ROSTER_H
#define SCENE_ROSTER_H

#include "scene/scene.h"

enum {
	ROSTER_PILOTS = MAX_PLAYERS + 2
};

struct roster_pilot {
	int32_t id; /* theirs even if they leave and come back; 0 for nobody */
	struct pilot_name name;
	bool ready, slow;
	/* In a public room, to remove them. None are needed if too few could vote. */
	int32_t votes, votes_needed;
	bool may_vote; /* the pilot who is told this, now */
};

struct roster {
	struct pilot_name name; /* the room's; empty for a public one */
	int32_t owner;          /* a named room's; NOBODY while it waits for them to come back */
	bool locked;
	bool keeps_out;                            /* someone who was removed */
	int32_t starts_in;                         /* seconds until a warm-up ends, or 0 */
	int32_t removals;                          /* so far, modulo 256 */
	int32_t refunded;                          /* spares that the last of those gave back */
	struct roster_pilot pilots[ROSTER_PILOTS]; /* by seat, and then some who have just left */
};

/* What a pilot can ask of the room. All but a removal are for its owner alone. */
struct room_action {
	enum room_action_kind {
		ROOM_START,
		ROOM_WAIT, /* calls the start off */
		ROOM_LOCK,
		ROOM_UNLOCK,
		ROOM_REMOVE,  /* in a public room, a vote to */
		ROOM_READMIT, /* all who were removed */
		ROOM_ACTION_COUNT
	} kind;
	int32_t pilot; /* the id of whoever is to be removed */
};

static inline bool roster_is_named(const struct roster *roster)
{
	return roster->name.text[0] != '\0';
}

#endif
