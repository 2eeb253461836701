/* The screens of a game in progress: flying, paused, counting down and asking to quit. */
#include "core/tuning.h"
#include "draw/panel.h"
#include "ui/screens.h"
#include "ui/session.h"

enum {
	COUNTDOWN_FROM = 3,
	COUNTDOWN_STEP = MILLISECONDS(500),
	TAKEOVER_CHECK = SECONDS(1),
};

static struct key_label key_for(const struct app *app, enum action action)
{
	return bindings_first(&app->settings.bindings, action);
}

void play_draw_stage(const struct app *app, struct canvas *canvas)
{
	static const char *const modes[MODE_COUNT] = {"", "DAILY  ", "PRACTICE  "};
	const struct scene *scene = &app->stage.scene;
	const bool demo = app->occupant == OCCUPANT_DEMO;
	char status[80];

	text_format(status, sizeof status, "%s", demo ? "DEMO  " : modes[app->save.mode]);
	if (!demo && app->controls.autofire)
		text_append(status, sizeof status, "AUTO-FIRE  ");
	else if (!demo && !app->stage.coach.has_fired)
		text_append(status, sizeof status, "%s fire  ", key_for(app, ACTION_FIRE).text);
	text_append(status, sizeof status, "%s help", key_for(app, ACTION_HELP).text);
	stage_draw(&app->stage, canvas,
	           (struct stage_dressing){
			   .detail = app->detail,
			   .best = scores_best(&app->scores, session_table(app), scene->setup.seed),
			   .steering = scene->wave.phase == PHASE_FLYING ? app->controls.next.steer
	                                                                 : DIRECTION_NONE,
			   .status = status,
			   .banner = app->screen == SCREEN_PLAY,
		   });
}

void play_pause(struct app *app, enum pause_cause cause)
{
	controls_release_all(&app->controls);
	app->pause_cause = cause;
	app->must_save = true;
	app_show(app, SCREEN_PAUSE);
}

static void resume(struct app *app)
{
	if (!session_lost(app) && !app_too_small(app))
		app_show(app, app->pause_cause == PAUSE_ASKED ? SCREEN_PLAY : SCREEN_COUNTDOWN);
}

void play_ask_quit(struct app *app)
{
	/* Another window may have replaced the save since the pause. */
	app->must_save = true;
	app_show(app, SCREEN_QUIT);
}

static void pause_key(struct app *app, struct key key, enum action action)
{
	if (action == ACTION_QUIT)
		play_ask_quit(app);
	else if (action == ACTION_HELP)
		help_open(app);
	else if (action == ACTION_PAUSE || (key.code == K_ENTER && action == ACTION_NONE))
		resume(app);
}

static void play_key(struct app *app, struct key key, enum action action)
{
	if (action == ACTION_PAUSE || action == ACTION_HELP || action == ACTION_QUIT) {
		play_pause(app, app->screen == SCREEN_COUNTDOWN ? app->pause_cause : PAUSE_ASKED);
		if (action != ACTION_PAUSE)
			pause_key(app, key, action);
	} else if (app->occupant == OCCUPANT_PLAYER && action != ACTION_NONE) {
		controls_key(&app->controls, key, action, app->now);
	}
}

static void quit_key(struct app *app, struct key key, enum action action)
{
	if (action == ACTION_QUIT || key_is(key, 'y'))
		app->finished = true;
	else if (key_is(key, 'n') || key.code == K_ESCAPE)
		app_show(app, SCREEN_PAUSE);
	else if (action == ACTION_PAUSE)
		resume(app);
}

static bool always(const struct app *app)
{
	(void)app;
	return true;
}

static void play_tick(struct app *app)
{
	if (app->screen_ticks % TAKEOVER_CHECK == 0 && session_lost(app))
		return;
	session_step(app);
	if (app->stage.scene.wave.phase == PHASE_OVER && !session_lost(app))
		ending_open(app);
}

static void countdown_tick(struct app *app)
{
	if (app->screen_ticks >= COUNTDOWN_FROM * COUNTDOWN_STEP)
		app_show(app, SCREEN_PLAY);
}

static void play_draw(struct app *app, struct canvas *canvas)
{
	play_draw_stage(app, canvas);
}

static void pause_draw(struct app *app, struct canvas *canvas)
{
	static const char *const causes[PAUSE_CAUSE_COUNT] = {
		[PAUSE_CONTINUED] = "Your game is as you left it",
		[PAUSE_FOCUS] = "The window lost focus",
		[PAUSE_LINK] = "The link stalled",
	};
	struct panel panel = {0};

	PANEL_ADD(&panel, INK_BOLD, "PAUSED");
	if (causes[app->pause_cause])
		PANEL_ADD(&panel, INK_PLAIN, "%s", causes[app->pause_cause]);
	PANEL_ADD(&panel, INK_PLAIN, "%s resume   %s quit", key_for(app, ACTION_PAUSE).text,
	          key_for(app, ACTION_QUIT).text);
	play_draw_stage(app, canvas);
	panel_draw_high(&panel, canvas);
}

static void countdown_draw(struct app *app, struct canvas *canvas)
{
	struct panel panel = {0};

	PANEL_ADD(&panel, INK_BOLD, "Ready... %d",
	          COUNTDOWN_FROM - app->screen_ticks / COUNTDOWN_STEP);
	play_draw_stage(app, canvas);
	panel_draw_high(&panel, canvas);
}

static void quit_draw(struct app *app, struct canvas *canvas)
{
	const bool safe = !app->must_save && app->saved_tick == app->stage.scene.ticks;
	struct panel panel = {0};

	PANEL_ADD(&panel, INK_BOLD, "PAUSED. Quit?");
	/* Said only once the save has been tried. */
	if (app->occupant == OCCUPANT_PLAYER)
		PANEL_ADD(&panel, safe ? INK_PLAIN : INK_RED, "%s",
		          safe             ? "Your game is saved"
		          : app->must_save ? ""
		                           : "This game is not saved");
	PANEL_ADD(&panel, INK_PLAIN, "%s or y quit   n stay", key_for(app, ACTION_QUIT).text);
	play_draw_stage(app, canvas);
	panel_draw_high(&panel, canvas);
}

const struct screen play_screen = {play_key, play_draw, always, play_tick};
const struct screen play_countdown_screen = {play_key, countdown_draw, always, countdown_tick};
const struct screen play_pause_screen = {pause_key, pause_draw, NULL, NULL};
const struct screen play_quit_screen = {quit_key, quit_draw, NULL, NULL};
