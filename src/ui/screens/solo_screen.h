/* A game in progress: flying, paused, counting down and asking to leave. */
#ifndef UI_SCREENS_SOLO_SCREEN_H
#define UI_SCREENS_SOLO_SCREEN_H

#include "ui/screens/screen.h"
#include "ui/solo_session.h"
#include "ui/widgets/idle_timer.h"
#include "ui/widgets/pause_menu.h"

enum solo_screen_state {
	SOLO_OVER, /* or left, or yet to start */
	SOLO_FLYING,
	SOLO_PAUSED,
	SOLO_COUNTDOWN,
	SOLO_ASKING, /* paused, and asking whether to leave */
};

enum save_state {
	SAVE_DUE,
	SAVE_DONE,
	SAVE_FAILED,
};

struct solo_screen {
	struct session *session;
	struct solo_session game;
	int32_t best; /* the score to beat */
	enum solo_screen_state state;
	int32_t state_ticks;
	struct idle_timer idle;
	enum pause_cause pause_cause;
	struct pause_menu menu;
	enum save_state save;
	bool ends_on_leaving;                     /* it has a score, and no save at all */
	bool ghost_explained, watchers_explained; /* to the player, in this game */
	struct picture picture;
};

#endif
