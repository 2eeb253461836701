/* A game in progress: flying, paused, counting down and asking to leave. */
#ifndef UI_SCREENS_SOLO_SCREEN_H
#define UI_SCREENS_SOLO_SCREEN_H

#include "ui/screens/screen.h"
#include "ui/solo_session.h"
#include "ui/widgets/idle_timer.h"
#include "ui/widgets/pause_menu.h"

enum {
	SOLO_COUNT_FROM = 3
};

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
	bool covered; /* the field, from a pause until a look is paid for or play goes on */
	struct idle_timer idle;
	enum pause_cause pause_cause;
	struct pause_menu menu;
	enum save_state save;
	bool ends_on_leaving;                     /* it has a score, and no save at all */
	bool ghost_explained, watchers_explained; /* to the player, in this game */
	struct picture picture;
};

/* From when the first watcher comes, so that a refusal can also be taken back. */
static inline bool solo_screen_offers_privacy(const struct solo_screen *solo)
{
	return solo->watchers_explained || solo->game.feed->watchers > 0;
}

#endif
