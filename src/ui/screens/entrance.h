/* What stands between asking for a room and having a seat in it: a name to fly under, a friend to
 * find, or a room that is full. With none of those it passes straight on. */
#ifndef UI_SCREENS_ENTRANCE_H
#define UI_SCREENS_ENTRANCE_H

#include "ui/screens/screen.h"
#include "ui/widgets/name_prompt.h"
#include "ui/widgets/whereabouts.h"

enum entrance_state {
	ENTRANCE_ASKING_NAME,
	ENTRANCE_KEEPING_NAME, /* the ledger has yet to take the answer */
	ENTRANCE_SEEKING_FRIEND,
	ENTRANCE_FULL,
};

struct entrance {
	struct session *session;
	enum entrance_state state;
	bool launched; /* the request is the command line's */
	struct room_request request;
	struct name_prompt prompt;
	int32_t keeping_ticks;
	struct whereabouts sought; /* its name is empty if nobody is */
	struct room_listing room;  /* that is full */
	struct message refusal;    /* to show it */
};

#endif
