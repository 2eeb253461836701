/* A game in progress: flying, paused, counting down and asking to leave. */
#ifndef UI_SCREENS_SOLO_SCREEN_H
#define UI_SCREENS_SOLO_SCREEN_H

#include "draw/picture.h"
#include "feed/feed.h"
#include "feed/ghost.h"
#include "settings/settings.h"
#include "ui/screen.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/idle_timer.h"

enum solo_screen_state {
	SOLO_FLYING,
	SOLO_PAUSED,
	SOLO_COUNTDOWN,
	SOLO_ASKING, /* paused, and asking whether to leave */
	SOLO_OVER,
};

enum save_state {
	SAVE_DUE,
	SAVE_DONE,
	SAVE_FAILED,
};

struct solo_screen {
	struct screen screen;
	struct feed *feed;
	const struct settings *settings;
	int32_t best; /* the score to beat */
	enum solo_screen_state state;
	int32_t state_ticks;
	struct idle_timer idle;
	enum pause_cause pause_cause;
	int item;           /* chosen in the pause's menu */
	enum next question; /* what is being asked about */
	enum save_state save;
	/* These two are for the owner, who knows where the game is kept. */
	int32_t new_pauses; /* times it has come to a stand, since the owner last took the count */
	bool ends_on_leaving;                     /* it has a score, and no save at all */
	struct controls controls;                 /* a room shares them, so auto-fire lasts */
	bool autofire_setting;                    /* as it was last taken */
	struct ghost ghost;                       /* the owner opens, follows and closes it */
	bool ghost_explained, watchers_explained; /* to the player, in this game */
	struct picture picture;
};

/* Call before the first solo_screen_open, and whenever they change. They must outlive it. */
void solo_screen_take_settings(struct solo_screen *solo, const struct settings *settings);
void solo_screen_open(struct solo_screen *solo, struct feed *feed, int32_t best);

void solo_screen_release(struct solo_screen *solo, struct key key, enum action action, usec now);
/* Pauses a game in flight, for a cause that is not the player's doing. */
void solo_screen_interrupt(struct solo_screen *solo, enum pause_cause cause);
/* Saves the game; call it when `save` is SAVE_DUE. Returns NEXT_QUIT if another process has taken
 * it over. */
enum next solo_screen_keep(struct solo_screen *solo);

#endif
