/* What every screen does. Each is a struct that begins with a `struct screen`, holds its own
 * state, and knows no other screen: it says where to go next, and app_screens.c takes it from
 * there. */
#ifndef UI_SCREEN_H
#define UI_SCREEN_H

#include "base/clock.h"
#include "draw/hud/coach.h"
#include "ledger/score.h"
#include "settings/bindings.h"

enum next {
	NEXT_STAY,
	NEXT_BACK, /* to the screen that this one was opened from */
	NEXT_TITLE,
	NEXT_SCORES,
	NEXT_PROFILE,
	NEXT_HELP,
	NEXT_SETTINGS,
	NEXT_NEW_SETTINGS,    /* stay, but they have changed */
	NEXT_SWITCH_WATCHERS, /* stay, and let them in or shut them out */
	NEXT_REPLAY,
	NEXT_WATCH_LIST,
	NEXT_WATCH,
	NEXT_LOBBY,
	NEXT_JOIN,
	NEXT_NEW_GAME,
	NEXT_DAILY_GAME,
	NEXT_ANOTHER_GAME, /* of the same sort as the last */
	NEXT_RESTART,      /* end this game, and start another */
	NEXT_REPLACE_SAVE,
	NEXT_CONTINUE,
	NEXT_GAME_OVER,
	NEXT_QUIT,
};

/* Why a game alone is paused, or why a ship in a room is the autopilot's. */
enum pause_cause {
	PAUSE_ASKED,
	PAUSE_CONTINUED,
	PAUSE_FOCUS,
	PAUSE_LINK,
	PAUSE_DETACHED,
	PAUSE_UNATTENDED,
	PAUSE_SUSPENDED,
	PAUSE_TOO_SMALL,
	PAUSE_CAUSE_COUNT
};

struct press {
	struct key key; /* never a release */
	enum action action;
	usec now;
};

struct screen {
	enum next (*key)(struct screen *screen, struct press press);
	void (*draw)(const struct screen *screen, struct canvas *canvas, enum detail detail);
	/* Both NULL on a screen where time stands still. */
	bool (*ticking)(const struct screen *screen);
	enum next (*tick)(struct screen *screen, usec now);
};

/* Which way a key moves through a menu. The arrows work however they are bound. */
struct point screen_menu_step(struct press press);
/* Where a list of `count` rows starts, to keep the chosen one in the middle of those shown. */
int screen_first_row(int chosen, int shown, int count);
struct coach_keys screen_coach_keys(const struct bindings *bindings);

struct short_name {
	char text[sizeof(struct marked_name) + NAME_LENGTH + 1];
};

/* Cut to at most this many columns, and not padded. */
struct short_name screen_short_name(const char *name, int width);
/* Empty for PAUSES_UNKNOWN. */
struct words screen_pauses(int32_t pauses);
/* The middle of "Could not do it: CAUSE (path)", since the whole is too long for a panel. */
struct message screen_cause(const struct error *error);

#endif
