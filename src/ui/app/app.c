#include "ui/app/app.h"

#include "draw/text/wrap.h"
#include "ui/app/app_arena.h"
#include "ui/app/app_games.h"
#include "ui/app/app_keys.h"
#include "ui/app/app_recording.h"
#include "ui/app/app_screens.h"
#include "ui/app/app_watching.h"
#include "ui/app/overlay.h"
#include "ui/app/solo_session.h"
#include "ui/widgets/rank_text.h"

void app_start(struct app *app, const struct settings *settings, const struct launch *launch,
               struct store *store)
{
	app->settings = *settings;
	app->launch = *launch;
	app->store = store;
	solo_screen_take_settings(&app->solo_screen, &app->settings);
	if (launch->replay)
		app_watching_replay_file(app, launch->replay);
	else if (launch->watch)
		app_watching_list(app, launch->watched);
	else if (launch->arena)
		app_arena_launch(app);
	else if (launch->demo || launch->skip_title)
		app_games_launch(app);
	else
		app_screens_to_title(app);
}

void app_stop(struct app *app)
{
	app_arena_leave(app, REMOTE_DROPPED);
	app_watching_stop(app);
	name_prompt_close(&app->lobby.prompt);
	name_prompt_close(&app->profile_screen.prompt);
	app_interrupt(app, PAUSE_SUSPENDED);
	if (app_games_showing(app))
		app->solo_screen.save = SAVE_DUE;
	app_keep(app);

	const bool ended = app_games_end_if_unsaved(app);
	solo_session_close_ending(app);
	if (ended && app->entry.state == ENTRY_ENTERED && !app->parting[0])
		rank_text_line(app->parting, sizeof app->parting, &app->entry);
	solo_session_take_error(app);
	ghost_close(&app->solo_screen.ghost);
	solo_stop(&app->solo);
}

void app_resize(struct app *app, int width, int height)
{
	app->too_small = width < APP_LEAST_WIDTH || height < APP_LEAST_HEIGHT;
	profile_screen_resize(&app->profile_screen, width);
	app_arena_check_cover(app);
	if (app->too_small)
		app_interrupt(app, PAUSE_TOO_SMALL);
}

void app_interrupt(struct app *app, enum pause_cause cause)
{
	if (app_games_showing(app))
		solo_screen_interrupt(&app->solo_screen, cause);
	else if (app_in_room(app))
		arena_screen_interrupt(&app->arena_screen, cause);
	solo_session_note_pauses(app);
}

void app_key(struct app *app, struct key key, usec now)
{
	app_keys_take(app, key, now);
}

static bool screen_ticking(const struct app *app)
{
	const struct screen *screen = app->screen;

	return !app->finished && !app->too_small && screen->ticking && screen->ticking(screen);
}

bool app_ticking(const struct app *app)
{
	return screen_ticking(app) || (app->repeats.state == REPEAT_DOUBTED && !app->finished);
}

void app_tick(struct app *app, usec now)
{
	if (screen_ticking(app)) {
		const enum next next = app->screen->tick(app->screen, now);

		if (app_in_play(app))
			app_recording_follow(app);
		app_screens_go(app, next);
	}
	app_keys_tick(app, now);
}

usec app_watch_room(const struct app *app, struct pollfd *watch)
{
	*watch = (struct pollfd){.fd = -1};
	return app_in_room(app) ? remote_watch(&app->remote, watch) : NEVER;
}

bool app_attend_room(struct app *app, bool stalled, usec now)
{
	return app_arena_attend(app, stalled, now);
}

void app_leave_room(struct app *app)
{
	app_arena_leave(app, REMOTE_FOR_GOOD);
}

/* A game in flight counts its own. */
static bool pause_shows_watchers(const struct app *app)
{
	return app_in_play(app) && !screen_ticking(app) &&
	       broadcast_may_be_watched(&app->solo.broadcast);
}

bool app_lists_players(const struct app *app)
{
	return app->screen == &app->watch_list.screen || app->screen == &app->lobby.screen ||
	       pause_shows_watchers(app) ||
	       (app->screen == &app->title.screen && title_wants_refresh(&app->title));
}

bool app_refresh(struct app *app)
{
	if (pause_shows_watchers(app))
		return broadcast_count_watchers(&app->solo.broadcast);
	if (app->screen == &app->title.screen)
		return title_refresh(&app->title);
	if (app->screen == &app->lobby.screen)
		lobby_refresh(&app->lobby);
	else
		app_screens_go(app, watch_list_refresh(&app->watch_list));
	return true;
}

bool app_shows_play(const struct app *app)
{
	if (app->screen == &app->watch_list.screen)
		return watch_list_has_play(&app->watch_list);
	return app->screen == &app->viewer.screen && screen_ticking(app) &&
	       viewer_has_play(&app->viewer);
}

bool app_keep(struct app *app)
{
	const bool saving = app_games_showing(app) && app->solo_screen.save == SAVE_DUE;

	if (saving) {
		app_recording_flush(app);
		app_screens_go(app, solo_screen_keep(&app->solo_screen));
	}
	app_arena_keep(app);
	app->solo_screen.ends_on_leaving =
		app->solo_screen.state == SOLO_ASKING && app_games_has_unsaved_score(app);
	return solo_session_take_error(app) || saving;
}

static const char *status_when_too_small(const struct app *app)
{
	if (app_keys_asking_to_quit(app))
		return "Quit? y/n";
	if (app_in_room(app))
		return "AUTOPILOT";
	return app_in_play(app) ? "PAUSED" : "";
}

void app_draw(struct app *app, struct canvas *canvas, enum detail detail)
{
	/* A still screen keeps its look: changing it would cost more than it saves. */
	if (screen_ticking(app) || app->screen == &app->arena_screen.screen)
		app->detail = detail;
	canvas_clear(canvas);
	if (app->too_small)
		overlay_too_small(canvas, APP_LEAST_WIDTH, APP_LEAST_HEIGHT,
		                  status_when_too_small(app));
	else
		app->screen->draw(app->screen, canvas, app->detail);
	if (app_in_room(app))
		arena_screen_draw_warning(&app->arena_screen, canvas);
	if (app->notice_shown && !app->too_small)
		wrap_draw_footnote(canvas, app->notice.text, INK_RED);
	if (app->detail == DETAIL_BARE)
		overlay_strip_colour(canvas);
}

bool app_take_bell(struct app *app)
{
	struct coach *coach = app_in_room(app) ? &app->arena_screen.picture.coach
	                                       : &app->solo_screen.picture.coach;
	const bool flying = app_in_room(app)
	                            ? !app->arena_screen.away
	                            : app_games_showing(app) && app->solo_screen.feed->steered;
	const bool due = coach->ring && flying && app->settings.bell;

	coach->ring = false;
	return due;
}
