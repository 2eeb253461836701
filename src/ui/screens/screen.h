/* What a screen is. Each is one file, which defines a `struct screen` named at the foot of this
 * one. It keeps its own state, shares only the session, and answers with where to go next. */
#ifndef UI_SCREENS_SCREEN_H
#define UI_SCREENS_SCREEN_H

#include "ui/session.h"
#include "ui/widgets/menu.h"

enum move {
	MOVE_STAY,
	MOVE_REDRAW,       /* stay; there is something new, though no key or tick has come */
	MOVE_NEW_SETTINGS, /* stay; the session's settings have changed */
	MOVE_OPEN,
	MOVE_BACK,          /* to the screen below; with none, the program ends */
	MOVE_BACK_WITH_KEY, /* the same, and that screen takes this key too */
	MOVE_QUIT,
};

struct game_request {
	enum {
		GAME_OFFERED,   /* asks first, if it would replace a saved one */
		GAME_REPLACING, /* the player has agreed to that */
		GAME_CONTINUED, /* the saved one of the plan's mode */
	} start;
	struct plan plan;
};

struct viewing {
	enum {
		VIEW_STORED,
		VIEW_OWN,    /* in a room's round, it starts with the player's ship */
		VIEW_FINISH, /* the last ten seconds, and then back by itself */
		VIEW_LIVE,
		VIEW_UNTIL_SEAT, /* live, until the `room` that goes with it has a seat */
	} kind;
	int64_t game;
	struct marked_name name; /* of its pilot; empty to use the recording's */
};

struct help_request {
	enum help_start {
		HELP_FLYING,
		HELP_ARENA,
		HELP_CREW,
		HELP_RIVALS,
		HELP_WATCHING,
	} start;
	bool over_game;
};

/* What a screen leaves for the one below. */
struct parting {
	struct message refusal; /* why a game could not be watched; may be empty */
	bool watched;           /* a live game was shown */
	bool unasked;           /* it left by itself, so keys on their way were meant for it */
};

struct next {
	enum move move;
	const struct screen *screen; /* to open; it reads what concerns it of the rest */
	bool launched;               /* it is the first, and does as the command line asks */
	struct game_request game;
	struct save_summary saved; /* that the game would replace */
	const struct feed *feed;   /* of a game that has ended */
	struct room_request room;
	struct marked_name sought; /* whose room to go to instead; may be empty */
	struct viewing viewing;
	struct help_request help;
	usec deaf_from; /* if the player was still flying then; or 0 */
	struct parting parting;
};

#define NEXT(kind) ((struct next){.move = (kind)})
#define NEXT_STAY NEXT(MOVE_STAY)
#define NEXT_BACK NEXT(MOVE_BACK)
#define NEXT_QUIT NEXT(MOVE_QUIT)
#define NEXT_OPEN(...) ((struct next){.move = MOVE_OPEN, .screen = __VA_ARGS__})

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

/* What the next key means. A key that changes this cannot also answer by being held down. */
enum key_use {
	KEYS_USUAL,
	KEYS_MENU, /* over a game */
	KEYS_QUESTION,
	KEYS_QUIT_QUESTION,
	KEYS_TEXT,
	KEYS_ANY, /* even the one that repaints */
};

struct screen_status {
	enum key_use keys;
	bool ticking;    /* it wants `tick` */
	bool moving;     /* its picture changes even so, when it does not */
	bool refreshing; /* it says who is playing or watching, and wants `refresh` */
	bool shows_play; /* so that someone who touches no key is not idle */
};

/* Each operation is given the screen's state. All but `open`, `key` and `draw` may be NULL. */
struct screen {
	size_t size; /* of that state, which starts zeroed */
	enum {
		SCREEN_ALONE,   /* all others are closed before it opens */
		SCREEN_ON_TOP,  /* of the one that opens it */
		SCREEN_OVERLAY, /* the same, and that one is still drawn behind */
	} placing;
	const char *when_too_small; /* a word to show in its place */

	/* It may pass on at once, as when it has nothing to show. */
	struct next (*open)(void *self, struct session *session, const struct next *next);
	/* However it goes, even if the program is ending or `open` has passed on. */
	void (*close)(void *self);
	/* After every move and resize. It is hidden under another, or in too small a window. */
	void (*expose)(void *self, int width, bool hidden);

	/* For the screen on top. */
	struct next (*key)(void *self, struct press press);
	void (*draw)(const void *self, struct canvas *canvas, enum detail detail);
	struct screen_status (*status)(const void *self);
	struct next (*tick)(void *self, usec now);
	/* About once a second. */
	struct next (*refresh)(void *self);
	/* The screen above has gone back. */
	void (*resume)(void *self, const struct parting *parting);
	/* Shows an error in its own way, and not as a footnote. */
	void (*tell)(void *self, const char *error);

	/* For the screen at the bottom, whose game goes on under any others. */
	void (*interrupt)(void *self, enum pause_cause cause);
	void (*take_settings)(void *self);
	/* Work with the disk, done after the frame so that no frame waits for it. */
	struct next (*keep)(void *self);
	/* The room may have sent something. `stalled` is the state of the link to the terminal. */
	struct next (*attend)(void *self, bool stalled, usec now);
	/* Over whatever else has been drawn. */
	void (*draw_last)(const void *self, struct canvas *canvas);
};

extern const struct screen arena_screen;
extern const struct screen entrance_screen;
extern const struct screen game_over_screen;
extern const struct screen help_screen;
extern const struct screen lobby_screen;
extern const struct screen profile_screen;
extern const struct screen replace_save_screen;
extern const struct screen scoreboard_screen;
extern const struct screen settings_screen;
extern const struct screen solo_screen;
extern const struct screen title_screen;
extern const struct screen viewer_screen;
extern const struct screen watch_list_screen;

#endif
