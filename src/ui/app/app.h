/* The stack of open screens. It passes keys, ticks and the canvas to them, and goes where they ask.
 * It does no terminal I/O and reads no clock, so tests can drive it directly. */
#ifndef UI_APP_APP_H
#define UI_APP_APP_H

#include "ui/app/repeats.h"
#include "ui/screens/screen.h"

enum {
	APP_LEAST_WIDTH = 40,
	APP_LEAST_HEIGHT = 16,
	APP_DEEPEST = 8,
};

struct open_screen {
	const struct screen *screen;
	void *state;
};

struct app {
	struct session session;
	struct open_screen stack[APP_DEEPEST]; /* the one on top is last */
	int depth;
	int width;
	bool too_small;
	enum detail detail;
	struct repeats repeats;
	bool settings_changed; /* the loop clears it, once the terminal has been told */
	bool wants_repaint, finished;
};

/* `app` is large: it must start zeroed, and not on the stack. */
void app_start(struct app *app, const struct settings *settings, const struct launch *launch,
               struct store *store, uint32_t (*fresh_seed)(void));
/* Closes every screen: that saves what is unsaved, and enters the score of a game that cannot be.
 */
void app_stop(struct app *app);
void app_go(struct app *app, struct next next);

void app_resize(struct app *app, int width, int height);
void app_key(struct app *app, struct key key, usec now);
/* Pauses a game in play, or hands a ship in a room to the autopilot, for a cause that is not the
 * player's doing. */
void app_interrupt(struct app *app, enum pause_cause cause);

/* That of the screen on top. Time stands still in a window that is too small. */
struct screen_status app_status(const struct app *app);
/* Whether time matters, to that screen or to a key. If not, there is no need to call app_tick. */
bool app_ticking(const struct app *app);
void app_tick(struct app *app, usec now);

/* These are as in `struct screen`. Each returns whether there is something new to draw. */
bool app_refresh(struct app *app);
bool app_keep(struct app *app);
bool app_attend(struct app *app, bool stalled, usec now);

void app_draw(struct app *app, struct canvas *canvas, enum detail detail);
/* Whether the bell is due; asking clears it. */
bool app_take_bell(struct app *app);

#endif
