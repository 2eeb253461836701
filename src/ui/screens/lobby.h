/* The arena's front page: the ways in, and the rooms that are running. */
#ifndef UI_SCREENS_LOBBY_H
#define UI_SCREENS_LOBBY_H

#include "arena/rooms.h"
#include "ui/screen.h"
#include "ui/widgets/name_prompt.h"

struct lobby {
	struct screen screen;
	struct store *store;
	struct rooms rooms;
	int row;                   /* the ways in, and then the rooms */
	struct name pilot;         /* what the others will see */
	bool name_is_set;          /* by the settings, which come before any that is signed here */
	struct name_prompt prompt; /* for the pilot's name */
	enum next asking_room;     /* for its name, to NEXT_JOIN or NEXT_WATCH it; else NEXT_STAY */
	int64_t game;              /* after NEXT_WATCH */
	struct room_request request; /* after NEXT_JOIN */
	struct message outcome;      /* of the last choice, if it came to nothing */
};

void lobby_open(struct lobby *lobby, struct store *store, struct name pilot, bool name_is_set);
void lobby_refresh(struct lobby *lobby);
/* Whether keys are letters just now. */
bool lobby_typing(const struct lobby *lobby);

#endif
