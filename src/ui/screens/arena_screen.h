/* The screen of someone with a seat in a room. The world never pauses: whenever they cannot fly,
 * the ship is the autopilot's. The room's scenes are this screen's only clock. */
#ifndef UI_SCREENS_ARENA_SCREEN_H
#define UI_SCREENS_ARENA_SCREEN_H

#include "ui/screens/screen.h"
#include "ui/widgets/idle_timer.h"
#include "ui/widgets/invitation.h"
#include "ui/widgets/pause_menu.h"
#include "ui/widgets/room_menu.h"

enum arena_screen_state {
	ARENA_FLYING,
	ARENA_INTERRUPTED, /* until any key */
	ARENA_MENU,
	ARENA_ROOM_MENU,
	ARENA_ASKING, /* whether to leave */
};

struct arena_screen {
	struct session *session;
	struct remote *remote; /* the session's */
	struct name name;      /* that the others see */
	enum arena_screen_state state;
	enum pause_cause cause; /* of the interruption */
	struct pause_menu menu;
	struct room_menu room_menu;
	struct invitation invitation; /* to a named room */
	enum mode asked_mode;
	struct message notice; /* on the last row, where no alarm can hide it */
	int32_t notice_left;   /* ticks */
	int32_t removals;      /* that have been told of */
	bool covered;          /* by another screen, or in a window that is too small */
	bool stalled;          /* the link to the terminal */
	bool away;             /* for any of these reasons */
	bool seated;           /* a scene has come */
	int32_t podium_ticks;  /* since the round ended; 0 while it lasts */
	int32_t table_place;   /* of the run that has ended, or 0 */
	struct message rating; /* what a round of rivals has done to it; empty until known */
	int32_t table_looks;   /* that have been due since */
	int32_t bell_rest;     /* ticks until another countdown may ring */
	bool watchers_explained;
	struct idle_timer idle;
	struct command sent; /* since the last scene */
	struct picture picture;
};

#endif
