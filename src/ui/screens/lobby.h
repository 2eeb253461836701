/* The arena's front page: the ways in, and the rooms that are running. */
#ifndef UI_SCREENS_LOBBY_H
#define UI_SCREENS_LOBBY_H

#include "arena/rooms.h"
#include "ui/screens/screen.h"
#include "ui/widgets/name_prompt.h"

/* Why a name other than the pilot's own is being asked for. */
enum room_question {
	ASKING_NOTHING,
	ASKING_TO_JOIN,
	ASKING_TO_WATCH,
	ASKING_FOR_FRIEND,
};

struct lobby {
	struct session *session;
	struct rooms rooms;
	int row;                   /* the ways in, and then the rooms */
	struct name pilot;         /* what the others will see */
	struct name_prompt prompt; /* for the pilot's name */
	enum room_question asking_room;
	struct room_request request; /* as far as that has been answered */
	struct message outcome;      /* of the last choice, if it came to nothing */
};

#endif
