/* Leads from screen to screen, and is the only part that knows them all. It does no
 * terminal I/O and reads no clock for timing, so tests can drive it directly. Its parts are the
 * app_*.c files and upkeep.c. */
#ifndef UI_APP_APP_H
#define UI_APP_APP_H

#include "feed/solo.h"
#include "ui/app/repeats.h"
#include "ui/screens/arena_screen.h"
#include "ui/screens/game_over.h"
#include "ui/screens/help.h"
#include "ui/screens/lobby.h"
#include "ui/screens/profile_screen.h"
#include "ui/screens/replace_save.h"
#include "ui/screens/scoreboard.h"
#include "ui/screens/settings_screen.h"
#include "ui/screens/solo_screen.h"
#include "ui/screens/title.h"
#include "ui/screens/viewer.h"
#include "ui/screens/watch_list.h"

enum {
	APP_LEAST_WIDTH = 40,
	APP_LEAST_HEIGHT = 16,
	APP_DEEPEST = 3, /* the title, a list and the viewer, under help */
};

struct app {
	struct settings settings;
	struct launch launch;
	struct store *store;
	struct plan wanted; /* the new game, while the player is asked about the saved one */

	struct screen *screen;
	struct screen *under[APP_DEEPEST]; /* those to go back to, the nearest last */
	int depth;
	struct title title;
	struct replace_save replace_save;
	struct scoreboard scoreboard;
	struct profile_screen profile_screen;
	struct help help;
	struct settings_screen settings_screen;
	struct solo_screen solo_screen;
	struct game_over game_over;
	struct watch_list watch_list;
	struct viewer viewer;
	struct lobby lobby;
	struct arena_screen arena_screen;
	struct remote remote;
	struct solo solo;
	struct demo demo;
	struct score_entry entry; /* of the last game to end */
	struct name guest_name;   /* the last that a guest signed with */
	struct name shown_name;   /* to watchers, and in the recording */
	int64_t demos;            /* shown so far */
	int32_t table_looks;      /* for the run that has just ended */

	bool too_small;
	enum detail detail;
	struct repeats repeats;
	struct error notice;   /* the latest error, to print once the terminal is given back */
	char parting[160];     /* a result, to print after that; may be empty */
	bool notice_of_score;  /* so that entering the score withdraws it */
	bool notice_shown;     /* until the next key */
	bool settings_changed; /* the loop clears it, once the terminal has been told */
	bool wants_repaint, finished;
	bool failed; /* to show what the command line asked for */
};

static inline bool app_in_play(const struct app *app)
{
	return app->screen == &app->solo_screen.screen;
}

/* Whether the player has a seat in a room, or has asked for one, whatever screen is on top. */
static inline bool app_in_room(const struct app *app)
{
	return app->remote.state != REMOTE_OUT;
}

/* `app` is large: it must start zeroed, and not on the stack. */
void app_start(struct app *app, const struct settings *settings, const struct launch *launch,
               struct store *store);
/* Saves what is unsaved, and enters the score of a game that cannot be. A seat in a room is kept
 * for the player to come back to. */
void app_stop(struct app *app);

void app_resize(struct app *app, int width, int height);
void app_key(struct app *app, struct key key, usec now);
/* Pauses a game in play, or hands a ship in a room to the autopilot, for a cause that is not the
 * player's doing. */
void app_interrupt(struct app *app, enum pause_cause cause);

/* Whether time matters on this screen. If not, there is no need to call app_tick. */
bool app_ticking(const struct app *app);
void app_tick(struct app *app, usec now);

/* Fills in the room's entry for poll(). Returns when to attend to it regardless, or NEVER. */
usec app_watch_room(const struct app *app, struct pollfd *watch);
/* Takes in what the room has sent, and tells it if the link has stalled. Returns whether there is
 * something new to draw. */
bool app_attend_room(struct app *app, bool stalled, usec now);
/* Gives up the seat. Call just before app_stop. */
void app_leave_room(struct app *app);

/* Whether the screen says who is playing, or watching. If so, call app_refresh about once a second.
 * That returns whether there is something new to draw. */
bool app_lists_players(const struct app *app);
bool app_refresh(struct app *app);
/* Whether there is play to watch, so that someone who touches no key is not idle. */
bool app_shows_play(const struct app *app);

/* Writes a save that is due. Apart from the rest so that a frame need not wait for the disk.
 * Returns whether there is something new to draw. */
bool app_keep(struct app *app);

void app_draw(struct app *app, struct canvas *canvas, enum detail detail);
/* Whether the bell is due; asking clears it. */
bool app_take_bell(struct app *app);

#endif
