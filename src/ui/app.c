#include "ui/app.h"

#include "ui/screens.h"
#include "ui/session.h"

/* Longer than a keyboard waits before it repeats. */
#define HELD_KEY_GAP MSEC(700)

static const struct screen *const screens[SCREEN_COUNT] = {
	[SCREEN_TITLE] = &title_screen,
	[SCREEN_REPLACE] = &title_replace_screen,
	[SCREEN_SCORES] = &scoreboard_screen,
	[SCREEN_HELP] = &help_screen,
	[SCREEN_PLAY] = &play_screen,
	[SCREEN_PAUSE] = &play_pause_screen,
	[SCREEN_COUNTDOWN] = &play_countdown_screen,
	[SCREEN_QUIT] = &play_quit_screen,
	[SCREEN_NAME] = &ending_name_screen,
	[SCREEN_OVER] = &ending_screen,
};

void app_show(struct app *app, enum screen_id screen)
{
	app->screen = screen;
	app->screen_ticks = 0;
}

struct point app_menu_step(struct key key, enum action action)
{
	if (key.code >= K_UP && key.code <= K_LEFT)
		return (struct point){(key.code == K_RIGHT) - (key.code == K_LEFT),
		                      (key.code == K_DOWN) - (key.code == K_UP)};
	return (struct point){(action == ACTION_RIGHT) - (action == ACTION_LEFT),
	                      (action == ACTION_DOWN) - (action == ACTION_UP)};
}

/* `--play` continues the saved game, unless other options describe a different one. */
static bool launch_means_saved_game(const struct app *app)
{
	const struct launch *launch = &app->launch;
	const struct save_summary *saved = &app->saved;

	if (!saved->exists || launch->seed_given || launch->wave != 0)
		return false;
	if (launch->daily)
		return saved->mode == MODE_DAILY && saved->setup.seed == (uint32_t)clock_date();
	return !launch->difficulty_given || saved->setup.difficulty == app->settings.difficulty;
}

void app_start(struct app *app, const struct settings *settings, const struct launch *launch,
               struct store *store)
{
	app->settings = *settings;
	app->launch = *launch;
	app->store = store;
	app->width = APP_LEAST_WIDTH;
	app->height = APP_LEAST_HEIGHT;
	app->controls.autofire = settings->autofire;
	if (launch->demo) {
		session_start_pilot(app, OCCUPANT_DEMO, session_setup(app, launch->daily));
		app_show(app, SCREEN_PLAY);
		return;
	}
	title_open(app);
	if (launch->skip_title && launch_means_saved_game(app))
		session_continue(app);
	else if (launch->skip_title)
		session_offer_new(app, launch->daily);
}

void app_stop(struct app *app)
{
	if (app->screen == SCREEN_NAME && app->name_edited)
		ending_sign(app);
	app->must_save = true;
	app_keep(app);
	store_let_go(app->store, false);
}

bool app_too_small(const struct app *app)
{
	return app->width < APP_LEAST_WIDTH || app->height < APP_LEAST_HEIGHT;
}

void app_resize(struct app *app, int width, int height)
{
	app->width = width;
	app->height = height;
	if (app_too_small(app))
		app_interrupt(app, PAUSE_TOO_SMALL);
}

void app_interrupt(struct app *app, enum pause_cause cause)
{
	/* The demo has no ship to lose, and is meant to be left running in a corner. */
	const bool matters =
		app->occupant == OCCUPANT_PLAYER || (cause != PAUSE_FOCUS && cause != PAUSE_LINK);

	controls_release_all(&app->controls);
	if (matters && (app->screen == SCREEN_PLAY || app->screen == SCREEN_COUNTDOWN))
		play_pause(app, cause);
}

/* Returns whether this is a key that has been down since before the game ended. */
static bool held_over(struct app *app, struct key key)
{
	const bool same = key.code == app->last_key.code &&
	                  (key.motion == KEY_REPEATED ||
	                   (key.motion == KEY_TYPED && app->now - app->last_key_at < HELD_KEY_GAP));

	app->last_key = key;
	app->last_key_at = app->now;
	app->last_key_stale &= same;
	return app->last_key_stale;
}

void app_key(struct app *app, struct key key, usec now)
{
	const enum action action = bindings_action(&app->settings.bindings, key);

	app->now = now;
	if (key.motion == KEY_RELEASED) {
		controls_key(&app->controls, key, action, now);
		return;
	}
	if (held_over(app, key))
		return;
	app->notice_shown = false;
	/* A held key may steer, fire, type or walk a menu, but not flip a screen back and forth. */
	if (key.motion == KEY_REPEATED &&
	    ((action >= ACTION_PAUSE && action != ACTION_NONE) || key.code == K_ENTER))
		return;
	if (action == ACTION_REPAINT && (app->screen != SCREEN_NAME || !text_printable(key.code)))
		app->wants_repaint = true;
	else if (app_too_small(app) && action == ACTION_QUIT && app->screen == SCREEN_NAME)
		app->finished = true;
	else if (!app_too_small(app) || action == ACTION_QUIT || app->screen == SCREEN_QUIT)
		screens[app->screen]->key(app, key, action);
}

bool app_ticking(const struct app *app)
{
	const struct screen *screen = screens[app->screen];

	return screen->ticking && !app->finished && !app_too_small(app) && screen->ticking(app);
}

void app_tick(struct app *app, usec now)
{
	app->now = now;
	count_up(&app->screen_ticks, 1);
	screens[app->screen]->tick(app);
}

bool app_keep(struct app *app)
{
	struct trouble *trouble = &app->store->trouble;
	const bool saving = app->must_save;

	if (saving)
		session_save(app);
	if (!trouble->text[0])
		return saving;
	app->notice = *trouble;
	app->notice_shown = true;
	coach_tell(&app->stage.coach, trouble->text, INK_RED);
	trouble->text[0] = '\0';
	return true;
}

void app_draw_notice(const struct app *app, struct canvas *canvas)
{
	const int y = canvas->height - 1;

	if (!app->notice_shown)
		return;
	for (int x = canvas_text(canvas, 1, y, app->notice.text, INK_RED); x < canvas->width; x++)
		canvas_put(canvas, x, y, ' ', INK_PLAIN);
}

static void draw_too_small(const struct app *app, struct canvas *canvas)
{
	const int top = int_max((canvas->height - 3) / 2, 0);
	char need[32];

	text_format(need, sizeof need, "need %dx%d", APP_LEAST_WIDTH, APP_LEAST_HEIGHT);
	canvas_centre(canvas, top, canvas->width >= 20 ? "Terminal too small" : "too small",
	              INK_BOLD);
	canvas_centre(canvas, top + 1, need, INK_PLAIN);
	if (app->screen == SCREEN_PAUSE || app->screen == SCREEN_QUIT)
		canvas_centre(canvas, top + 2, app->screen == SCREEN_QUIT ? "Quit? y/n" : "PAUSED",
		              INK_PLAIN);
}

/* On the slowest links colour costs more than the picture does. */
static void strip_colour(struct canvas *canvas)
{
	for (int y = 0; y < canvas->height; y++) {
		struct cell *row = canvas_row(canvas, y);

		for (int x = 0; x < canvas->width; x++)
			row[x].ink = row[x].ink == INK_ALARM || row[x].ink == INK_REVERSE
			                     ? INK_REVERSE
			                     : INK_PLAIN;
	}
}

void app_draw(struct app *app, struct canvas *canvas, enum detail detail)
{
	/* A still screen keeps its look: changing it would cost more than it saves. */
	if (app_ticking(app))
		app->detail = detail;
	canvas_clear(canvas);
	if (app_too_small(app))
		draw_too_small(app, canvas);
	else
		screens[app->screen]->draw(app, canvas);
	if (app->detail == DETAIL_BARE)
		strip_colour(canvas);
}

bool app_take_bell(struct app *app)
{
	const bool due =
		app->stage.coach.ring && app->settings.bell && app->occupant == OCCUPANT_PLAYER;

	app->stage.coach.ring = false;
	return due;
}
