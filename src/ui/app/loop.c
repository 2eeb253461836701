#include "ui/app/loop.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "presence/live.h"
#include "presence/login_lock.h"
#include "presence/slots.h"
#include "presence/visits.h"
#include "term/signals.h"
#include "term/terminal.h"

/* If the process itself has been held up this long, catching up would play blind. */
#define LONGEST_CATCH_UP MSEC(500)
#define REFRESH_PERIOD MSEC(1000)
#define TIP_TIME MSEC(5000)

struct loop {
	struct app app;
	struct terminal terminal;
	struct loop_limits limits;
	usec next_tick;    /* NEVER while time stands still */
	usec next_refresh; /* NEVER unless the screen says who is playing or watching */
	usec last_active;  /* the last key, or the last moment with play to watch */
	usec tip_until;    /* 0 until compression has been suggested */
	bool must_draw;
	const char *farewell; /* why the visit has been ended, if it has */
};

static bool is_set(const char *variable)
{
	const char *value = getenv(variable);

	return value && *value;
}

static bool is_over_ssh(void)
{
	return is_set("SSH_CONNECTION") || is_set("SSH_TTY") || is_set("SSH_CLIENT");
}

static enum colouring colouring_for(const struct settings *settings)
{
	if (settings->colour == COLOUR_NEVER ||
	    (settings->colour == COLOUR_AUTO && is_set("NO_COLOR")))
		return COLOURING_NONE;
	return settings->theme == THEME_SKY ? COLOURING_SKY : COLOURING_INKS;
}

static struct terminal_options options_for(const struct settings *settings,
                                           struct loop_limits limits)
{
	const bool over_ssh = is_over_ssh();
	const bool remote = over_ssh || !limits.can_suspend;
	const bool direct = settings->renderer == RENDERER_DIRECT ||
	                    (settings->renderer == RENDERER_AUTO && remote);

	return (struct terminal_options){
		.painter = direct ? PAINTER_DIRECT : PAINTER_CURSES,
		.direct_if_slow = settings->renderer == RENDERER_AUTO,
		.colouring = colouring_for(settings),
		/* If the link drops while it is on, the player's shell is left with it. */
		.kitty_keyboard = settings->keyboard == KEYBOARD_KITTY ||
	                          (settings->keyboard == KEYBOARD_AUTO && !over_ssh),
		.can_suspend = limits.can_suspend,
		.fps = settings->fps,
	};
}

static void on_event(void *context, enum terminal_event event, struct key key)
{
	struct loop *loop = context;
	struct app *app = &loop->app;

	loop->must_draw = true;
	switch (event) {
	case TERMINAL_KEY:
		loop->last_active = clock_now();
		slots_note_key(app->session.store, loop->last_active);
		app_key(app, key, loop->last_active);
		break;
	case TERMINAL_FOCUS_LOST:
		app_interrupt(app, PAUSE_FOCUS);
		break;
	case TERMINAL_DETACHED:
		app_interrupt(app, PAUSE_DETACHED);
		break;
	case TERMINAL_RESIZED:
		app_resize(app, loop->terminal.canvas.width, loop->terminal.canvas.height);
		break;
	case TERMINAL_STOPPING:
		app_interrupt(app, PAUSE_SUSPENDED);
		app_keep(app);
		loop->next_tick = NEVER;
		break;
	}
}

static void run_due_ticks(struct loop *loop, usec now)
{
	struct app *app = &loop->app;

	if (loop->next_tick == NEVER)
		loop->next_tick = now + CLOCK_TICK;

	const bool stalled = app_ticking(app) && terminal_stalled(&loop->terminal, now);
	const bool behind = now - loop->next_tick > LONGEST_CATCH_UP;
	if (stalled || behind) {
		app_interrupt(app, stalled ? PAUSE_LINK : PAUSE_SUSPENDED);
		loop->must_draw = true;
	}
	if (behind)
		loop->next_tick = now;
	for (; app_ticking(app) && loop->next_tick <= now; loop->next_tick += CLOCK_TICK) {
		app_tick(app, now);
		loop->must_draw = true;
	}
	if (!app_ticking(app))
		loop->next_tick = NEVER;
}

/* A scene is drawn in the turn of the loop that it wakes, so no tick here stands in its way. */
static void attend_room(struct loop *loop, usec now)
{
	struct app *app = &loop->app;

	remote_set_slow(&app->session.remote, pacer_slow(&loop->terminal.pacer));
	if (session_in_room(&app->session))
		loop->must_draw |= app_attend(app, terminal_stalled(&loop->terminal, now), now);
}

static void refresh_if_due(struct loop *loop, usec now)
{
	if (app_status(&loop->app).refreshing && now >= loop->next_refresh) {
		loop->must_draw |= app_refresh(&loop->app);
		loop->next_refresh = NEVER;
	}
	if (!app_status(&loop->app).refreshing)
		loop->next_refresh = NEVER;
	else if (loop->next_refresh == NEVER)
		loop->next_refresh = now + REFRESH_PERIOD;
}

static void pass_on_settings(struct loop *loop)
{
	loop->app.settings_changed = false;
	terminal_change(&loop->terminal, options_for(&loop->app.session.settings, loop->limits));
	loop->must_draw = true;
}

/* Only the client can ask for it, and the game cannot tell whether it has. */
static void suggest_compression(struct loop *loop, usec now)
{
	struct canvas *canvas = &loop->terminal.canvas;
	const int bottom = canvas->height - 1;

	if (loop->tip_until == 0 && loop->app.detail != DETAIL_FULL && is_over_ssh())
		loop->tip_until = now + TIP_TIME;
	if (now >= loop->tip_until || !app_ticking(&loop->app) || loop->app.session.notice_shown)
		return;
	canvas_erase(canvas, (struct rect){0, bottom, canvas->width, 1}, CANVAS_SKY);
	canvas_centre(canvas, bottom, "Slow link: try ssh -C for more detail", INK_PLAIN);
}

/* Returns when to try again, or NEVER. */
static usec draw_if_due(struct loop *loop, usec now)
{
	struct terminal *terminal = &loop->terminal;
	const usec due = loop->must_draw ? terminal_next_frame(terminal, now) : NEVER;

	if (due > now)
		return due;
	if (loop->app.wants_repaint)
		terminal_repaint(terminal);
	loop->app.wants_repaint = false;
	terminal_look(terminal, now);
	app_draw(&loop->app, &terminal->canvas, terminal->pacer.detail);
	suggest_compression(loop, now);
	loop->must_draw = !terminal_show(terminal, app_take_bell(&loop->app), now);
	return loop->must_draw ? now : NEVER;
}

/* The only place where the game sleeps. Each source of events has its entries in the array. */
static void await(struct loop *loop, usec deadline)
{
	struct pollfd watches[TERMINAL_WATCHES + 1];

	deadline = clock_earlier(
		deadline, remote_watch(&loop->app.session.remote, &watches[TERMINAL_WATCHES]));
	deadline = clock_earlier(deadline, terminal_watch(&loop->terminal, watches));
	const bool interrupted = poll(watches, COUNT_OF(watches), clock_timeout(deadline)) < 0;
	terminal_attend(&loop->terminal, watches, interrupted);
}

/* Another process wants this one's visit, its place on the host, or its game. */
static void give_way(struct loop *loop)
{
	struct app *app = &loop->app;

	loop->must_draw = true;
	loop->farewell = login_lock_farewell();
	if (slots_must_leave(app->session.store) || live_must_leave(app->session.store))
		loop->farewell =
			"sorry, the arcade is full and your address had the most places, so this one has gone to a newcomer";
	if (visits_is_kicked())
		loop->farewell = "this visit was ended by the host's operator";
	if (loop->farewell)
		signals_end(SIGTERM, false);
	app_interrupt(app, PAUSE_FOCUS);
	if (loop->farewell || solo_offer(&app->session.solo))
		app->finished = true;
}

static void tell_operator(const struct session *session)
{
	visits_update(session->store, session_in_room(session) ? session->remote.request.room : 0);
}

/* Returns whether the idle limit ended it. */
static bool spin(struct loop *loop)
{
	const usec idle_limit = loop->limits.idle;

	while (!loop->app.finished && !terminal_finished(&loop->terminal)) {
		const usec now = clock_now();

		if (app_status(&loop->app).shows_play)
			loop->last_active = now;

		const usec idle_at = idle_limit > 0 ? loop->last_active + idle_limit : NEVER;
		if (now >= idle_at)
			return true;
		if (signals_take(SAVE_LOCK_SIGNAL)) {
			give_way(loop);
			continue;
		}
		if (loop->app.settings_changed) {
			pass_on_settings(loop);
			continue;
		}
		attend_room(loop, now);
		tell_operator(&loop->app.session);
		refresh_if_due(loop, now);
		run_due_ticks(loop, now);
		const usec next_frame = draw_if_due(loop, now);
		if (app_keep(&loop->app))
			loop->must_draw = true;
		else if (!loop->app.finished && !loop->app.settings_changed)
			await(loop, clock_earlier(clock_earlier(loop->next_tick, next_frame),
			                          clock_earlier(loop->next_refresh, idle_at)));
	}
	return false;
}

static void print_last_words(const struct loop *loop)
{
	const struct session *session = &loop->app.session;

	if (session->result[0]) {
		puts(session->result);
		fflush(stdout);
	}
	if (session->notice.text[0] && !solo_has_mended(&session->solo, &session->notice))
		text_complain("%s", session->notice.text);
	if (loop->farewell)
		text_complain("%s", loop->farewell);
}

static bool has_room_for_words(void)
{
	struct pollfd out = {STDERR_FILENO, POLLOUT, 0};

	return poll(&out, 1, 0) > 0 && out.revents == POLLOUT;
}

int loop_run(const struct settings *settings, const struct launch *launch, struct store *store,
             struct loop_limits limits)
{
	static struct loop loop;
	struct app *app = &loop.app;

	loop.limits = limits;
	if (!terminal_open(&loop.terminal, options_for(settings, limits), on_event, &loop))
		return EXIT_FAILURE;
	app_start(app, settings, launch, store, launch_fresh_seed);
	on_event(&loop, TERMINAL_RESIZED, (struct key){0});
	loop.next_tick = loop.next_refresh = NEVER;
	loop.last_active = clock_now();

	const bool idle = spin(&loop);
	const bool gone = loop.terminal.gone;
	/* Any other end may be a link's, and then they will want their ship back. */
	if (idle || signals_ending() == SIGINT || signals_ending() == SIGQUIT ||
	    (loop.farewell && (login_lock_is_cut_off() || visits_is_kicked())))
		remote_leave(&app->session.remote, REMOTE_FOR_GOOD);
	app_stop(app);
	terminal_close(&loop.terminal);
	/* Even a message would block on a terminal that is not being read. */
	if (!signals_ending() || (loop.farewell && has_room_for_words()))
		print_last_words(&loop);
	signals_die();
	if (idle)
		text_complain("idle for too long (%d s), so goodbye for now",
		              (int)(limits.idle / MSEC(1000)));
	return gone || app->session.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
