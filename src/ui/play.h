/* A game in progress: flying, paused, counting down and asking to leave. */
#ifndef UI_PLAY_H
#define UI_PLAY_H

#include "draw/picture.h"
#include "feed/feed.h"
#include "feed/ghost.h"
#include "settings/settings.h"
#include "ui/controls.h"
#include "ui/keyless.h"
#include "ui/screen.h"

enum play_state {
	PLAY_FLYING,
	PLAY_PAUSED,
	PLAY_COUNTDOWN,
	PLAY_ASKING, /* paused, and asking whether to leave */
	PLAY_OVER,
};

enum save_state {
	SAVE_DUE,
	SAVE_DONE,
	SAVE_FAILED,
};

struct play {
	struct screen screen;
	struct feed *feed;
	const struct settings *settings;
	int32_t best; /* the score to beat */
	enum play_state state;
	int32_t state_ticks;
	struct keyless keyless;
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

/* Call before the first play_open, and whenever they change. They must outlive it. */
void play_take_settings(struct play *play, const struct settings *settings);
void play_open(struct play *play, struct feed *feed, int32_t best);

void play_release(struct play *play, struct key key, enum action action, usec now);
/* Pauses a game in flight, for a cause that is not the player's doing. */
void play_interrupt(struct play *play, enum pause_cause cause);
/* Saves the game; call it when `save` is SAVE_DUE. Returns NEXT_QUIT if another process has taken
 * it over. */
enum next play_keep(struct play *play);

#endif
