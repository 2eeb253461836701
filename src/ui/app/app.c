#include "ui/app/app.h"

#include <stdlib.h>
#include <string.h>

#include "draw/text/wrap.h"

/* It has no operations, and stands in where the stack is empty. */
static const struct screen no_screen;

static struct open_screen screen_at(const struct app *app, int index)
{
	return app->depth > 0 ? app->stack[index] : (struct open_screen){&no_screen, NULL};
}

static struct open_screen top_of(const struct app *app)
{
	return screen_at(app, app->depth - 1);
}

static void close_down_to(struct app *app, int depth)
{
	while (app->depth > depth) {
		const struct open_screen top = app->stack[--app->depth];

		if (top.screen->close)
			top.screen->close(top.state);
		free(top.state);
	}
}

/* What a screen meets as it opens must not hide what has yet to be shown. */
static void keep_both(struct error *error, const struct error *earlier)
{
	if (earlier->text[0] && error->text[0] && strcmp(error->text, earlier->text) != 0)
		error_set(error, "%s. %s", earlier->text, error->text);
}

static struct next open_screen(struct app *app, const struct next *next)
{
	const struct screen *screen = next->screen;

	if (screen->placing == SCREEN_ALONE)
		close_down_to(app, 0);

	void *state = app->depth < APP_DEEPEST ? calloc(1, screen->size) : NULL;
	if (!state) {
		error_set(&app->session.store->error, "No memory for another screen");
		app->session.failed = true;
		return NEXT_QUIT;
	}
	app->stack[app->depth++] = (struct open_screen){screen, state};

	const struct error earlier = app->session.store->error;
	const struct next after = screen->open(state, &app->session, next);
	keep_both(&app->session.store->error, &earlier);
	return after;
}

static void go_back(struct app *app, const struct parting *parting)
{
	if (app->depth == 1) {
		app->finished = true;
		return;
	}
	close_down_to(app, app->depth - 1);

	const struct open_screen top = top_of(app);
	if (top.screen->resume)
		top.screen->resume(top.state, parting);
}

static void take_settings(struct app *app)
{
	const struct open_screen bottom = screen_at(app, 0);

	app->settings_changed = true;
	if (bottom.screen->take_settings)
		bottom.screen->take_settings(bottom.state);
}

static void expose_screens(struct app *app)
{
	for (int i = 0; i < app->depth && !app->finished; i++)
		if (app->stack[i].screen->expose)
			app->stack[i].screen->expose(app->stack[i].state, app->width,
			                             app->too_small || i < app->depth - 1);
}

void app_go(struct app *app, struct next next)
{
	if (next.move == MOVE_STAY)
		return;
	while (next.move == MOVE_OPEN)
		next = open_screen(app, &next);
	if (next.move == MOVE_BACK || next.move == MOVE_BACK_WITH_KEY)
		go_back(app, &next.parting);
	else if (next.move == MOVE_NEW_SETTINGS)
		take_settings(app);
	app->finished |= next.move == MOVE_QUIT;
	expose_screens(app);
}

/* Returns whether there is something new to draw. */
static bool obey(struct app *app, struct next next)
{
	app_go(app, next);
	return next.move != MOVE_STAY;
}

static const struct screen *first_screen(const struct launch *launch)
{
	if (launch->replay)
		return &viewer_screen;
	if (launch->watch)
		return &watch_list_screen;
	if (launch->arena)
		return &entrance_screen;
	return launch->demo || launch->skip_title ? &solo_screen : &title_screen;
}

void app_start(struct app *app, const struct settings *settings, const struct launch *launch,
               struct store *store, uint32_t (*fresh_seed)(void))
{
	struct session *session = &app->session;

	session->settings = *settings;
	session->launch = *launch;
	session->store = store;
	session->fresh_seed = fresh_seed;
	session->controls.autofire = settings->autofire;
	app_go(app, NEXT_OPEN(first_screen(launch), .launched = true));
}

void app_stop(struct app *app)
{
	close_down_to(app, 0);
	session_stop(&app->session);
}

void app_resize(struct app *app, int width, int height)
{
	app->width = width;
	app->too_small = width < APP_LEAST_WIDTH || height < APP_LEAST_HEIGHT;
	expose_screens(app);
	if (app->too_small)
		app_interrupt(app, PAUSE_TOO_SMALL);
}

void app_interrupt(struct app *app, enum pause_cause cause)
{
	const struct open_screen bottom = screen_at(app, 0);

	if (bottom.screen->interrupt)
		bottom.screen->interrupt(bottom.state, cause);
}

struct screen_status app_status(const struct app *app)
{
	const struct open_screen top = top_of(app);
	struct screen_status status = {.keys = KEYS_USUAL};

	if (top.screen->status && !app->finished)
		status = top.screen->status(top.state);
	if (app->too_small)
		status.ticking = status.shows_play = false;
	return status;
}

static void pass_key(struct app *app, struct press press)
{
	struct next next;

	do {
		next = top_of(app).screen->key(top_of(app).state, press);
		app_go(app, next);
	} while (next.move == MOVE_BACK_WITH_KEY && !app->finished);
}

/* Nothing can be read, so only the way out works. */
static void key_when_too_small(struct app *app, struct press press, enum key_use use)
{
	if (press.action == ACTION_QUIT && use == KEYS_TEXT)
		app->finished = true;
	else if (press.action == ACTION_QUIT || use == KEYS_QUIT_QUESTION)
		pass_key(app, press);
	app_interrupt(app, PAUSE_TOO_SMALL);
}

static void take_key(struct app *app, struct key key, usec now)
{
	struct session *session = &app->session;
	const struct press press = {key, bindings_action(&session->settings.bindings, key), now};
	const struct screen *screen = top_of(app).screen;
	const enum key_use use = app_status(app).keys;
	const bool wanted = use == KEYS_ANY || (use == KEYS_TEXT && text_printable(key.code));

	if (app->finished)
		return;
	session->notice_shown = false;
	if (session_in_room(session))
		remote_note_key(&session->remote);
	if (press.action == ACTION_REPAINT && !wanted)
		app->wants_repaint = true;
	else if (app->too_small)
		key_when_too_small(app, press, use);
	else
		pass_key(app, press);
	if (top_of(app).screen != screen || app_status(app).keys != use)
		repeats_watch(&app->repeats, key, now);
}

void app_key(struct app *app, struct key key, usec now)
{
	if (key.motion == KEY_RELEASED) {
		controls_key(&app->session.controls, key, ACTION_NONE, now);
		return;
	}
	if (repeats_due(&app->repeats, &key, now))
		take_key(app, app->repeats.key, now);
	if (repeats_admit(&app->repeats, key, now))
		take_key(app, key, now);
}

bool app_ticking(const struct app *app)
{
	return app_status(app).ticking || (app->repeats.state == REPEAT_DOUBTED && !app->finished);
}

void app_tick(struct app *app, usec now)
{
	if (app_status(app).ticking)
		app_go(app, top_of(app).screen->tick(top_of(app).state, now));
	if (repeats_due(&app->repeats, NULL, now))
		take_key(app, app->repeats.key, now);
}

bool app_refresh(struct app *app)
{
	return obey(app, top_of(app).screen->refresh(top_of(app).state));
}

bool app_keep(struct app *app)
{
	const struct open_screen bottom = screen_at(app, 0);
	const bool kept = bottom.screen->keep && obey(app, bottom.screen->keep(bottom.state));
	const struct open_screen top = top_of(app);

	if (!session_take_error(&app->session))
		return kept;
	if (top.screen->tell) {
		top.screen->tell(top.state, app->session.notice.text);
		app->session.notice_shown = false;
	}
	return true;
}

bool app_attend(struct app *app, bool stalled, usec now)
{
	const struct open_screen bottom = screen_at(app, 0);

	return bottom.screen->attend && session_in_room(&app->session) &&
	       obey(app, bottom.screen->attend(bottom.state, stalled, now));
}

static void draw_too_small(const struct app *app, struct canvas *canvas)
{
	const int top = int_max((canvas->height - 3) / 2, 0);
	const char *word = top_of(app).screen->when_too_small;
	char need[32];

	if (app_status(app).keys == KEYS_QUIT_QUESTION)
		word = "Quit? y/n";
	else if (session_in_room(&app->session))
		word = "AUTOPILOT";
	text_format(need, sizeof need, "need %dx%d", APP_LEAST_WIDTH, APP_LEAST_HEIGHT);
	canvas_centre(canvas, top, canvas->width >= 20 ? "Terminal too small" : "too small",
	              INK_BOLD);
	canvas_centre(canvas, top + 1, need, INK_PLAIN);
	canvas_centre(canvas, top + 2, word ? word : "", INK_PLAIN);
}

static void draw_screens(const struct app *app, struct canvas *canvas)
{
	int first = app->depth - 1;

	while (first > 0 && app->stack[first].screen->placing == SCREEN_OVERLAY)
		first--;
	for (int i = first; i < app->depth; i++)
		app->stack[i].screen->draw(app->stack[i].state, canvas, app->detail);
}

void app_draw(struct app *app, struct canvas *canvas, enum detail detail)
{
	const struct screen_status status = app_status(app);
	const struct open_screen bottom = screen_at(app, 0);

	/* A still screen keeps its look: changing it would cost more than it saves. */
	if (status.ticking || status.moving)
		app->detail = detail;
	canvas_clear(canvas);
	canvas->painted &= app->detail == DETAIL_FULL;
	if (app->too_small)
		draw_too_small(app, canvas);
	else if (app->depth > 0)
		draw_screens(app, canvas);
	if (bottom.screen->draw_last)
		bottom.screen->draw_last(bottom.state, canvas);
	if (app->session.notice_shown && !app->too_small)
		wrap_draw_footnote(canvas, app->session.notice.text, INK_ORANGE);
	canvas_simplify(canvas, app->detail);
}

bool app_take_bell(struct app *app)
{
	const bool due = app->session.bell;

	app->session.bell = false;
	return due;
}
