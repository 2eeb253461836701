/* The program between the terminal and the game: which screen is up, and what is kept. It does no
 * terminal I/O and reads no clock for timing, so tests can drive it directly. */
#ifndef UI_APP_H
#define UI_APP_H

#include "core/pilot/autopilot.h"
#include "draw/stage.h"
#include "feed/launch.h"
#include "store/settings.h"
#include "store/store.h"
#include "ui/controls.h"

enum {
	APP_LEAST_WIDTH = 60,
	APP_LEAST_HEIGHT = 18,
};

enum screen_id {
	SCREEN_TITLE,
	SCREEN_REPLACE, /* asks before a new game replaces the saved one */
	SCREEN_SCORES,
	SCREEN_HELP,
	SCREEN_PLAY,
	SCREEN_PAUSE,
	SCREEN_COUNTDOWN,
	SCREEN_QUIT,
	SCREEN_NAME,
	SCREEN_OVER,
	SCREEN_COUNT
};

enum pause_cause {
	PAUSE_ASKED,
	PAUSE_CONTINUED,
	PAUSE_FOCUS,
	PAUSE_LINK,
	PAUSE_SUSPENDED,
	PAUSE_TOO_SMALL,
	PAUSE_CAUSE_COUNT
};

/* Whose game is on the stage. */
enum occupant {
	OCCUPANT_ATTRACT, /* the autopilot's, behind the title */
	OCCUPANT_DEMO,
	OCCUPANT_PLAYER,
};

struct app {
	struct settings settings;
	struct launch launch;
	struct store *store;

	enum screen_id screen;
	enum screen_id help_from;
	int32_t screen_ticks; /* since it came up, or on the title since the last key */
	int item;             /* chosen in the menu */
	int page;             /* of the help or the scores */
	int width, height;
	enum detail detail;
	usec now; /* of the key or tick in hand */

	enum occupant occupant;
	struct save save;
	struct stage stage;
	struct controls controls;
	struct autopilot pilot;
	enum pause_cause pause_cause;
	bool wants_daily; /* of the new game that is being asked about */
	bool must_save;
	int32_t saved_tick; /* of the game as it is on disk, or -1 */

	struct save_summary saved;
	struct scores scores;
	int place; /* of the finished game in its table, or 0 */
	struct name name;
	bool name_edited;
	struct key last_key; /* and when, to tell a key held since before the game ended */
	usec last_key_at;
	bool last_key_stale;

	struct trouble notice; /* the latest trouble, to print once the terminal is given back */
	bool notice_shown;     /* until the next key */
	bool wants_repaint, finished;
};

/* `app` is large: it must start zeroed, and not on the stack. */
void app_start(struct app *app, const struct settings *settings, const struct launch *launch,
               struct store *store);
/* Saves what is unsaved. */
void app_stop(struct app *app);

void app_resize(struct app *app, int width, int height);
void app_key(struct app *app, struct key key, usec now);
/* Pauses a game in play, for a cause that is not the player's doing. */
void app_interrupt(struct app *app, enum pause_cause cause);

/* Whether time matters on this screen. If not, there is no need to call app_tick. */
bool app_ticking(const struct app *app);
void app_tick(struct app *app, usec now);

/* Writes a save that is due. Apart from the rest so that a frame need not wait for the disk.
 * Returns whether there is something new to draw. */
bool app_keep(struct app *app);

void app_draw(struct app *app, struct canvas *canvas, enum detail detail);
/* Whether the bell is due; asking clears it. */
bool app_take_bell(struct app *app);

#endif
