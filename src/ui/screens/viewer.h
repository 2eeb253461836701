/* The screen for a replay or for another player's live game. */
#ifndef UI_SCREENS_VIEWER_H
#define UI_SCREENS_VIEWER_H

#include "ui/screens/screen.h"
#include "ui/widgets/playhead.h"

struct viewer {
	struct session *session;
	struct playhead playhead;
	struct marked_name name; /* of a replay's pilot; empty to use the recording's */
	bool admitted, watched;  /* as a watcher; and shown a live game */
	bool moves_on;           /* by itself at the end, since no key has been touched */
	int32_t still_ticks;     /* for which there has been no more to come */
	struct live_game next;   /* on offer while a live game stands still; its `game` may be 0 */
	int32_t countdown;       /* in ticks, from the end until that is given */
	bool warming_up;         /* the room, whose round has ended */
	bool wants_seat;         /* in this room: */
	struct room_request room;
};

#endif
