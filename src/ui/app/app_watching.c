#include "ui/app/app_watching.h"

#include "recording/retention.h"
#include "ui/app/app_arena.h"
#include "ui/app/app_screens.h"

static bool open_replay(struct app *app, const char *path)
{
	if (!viewer_replay(&app->viewer, &app->settings, app->store, path))
		return false;
	app_screens_push(app, &app->viewer.screen);
	return true;
}

void app_watching_replay_file(struct app *app, const char *path)
{
	if (!open_replay(app, path))
		app->failed = app->finished = true;
	else if (app->launch.replay_is_own)
		viewer_find_pilot(&app->viewer, app_arena_pilot_name(app));
}

/* A store drops old recordings at any time, and its paths mean nothing to a visitor. */
static bool open_game(struct app *app, int64_t game)
{
	struct error *error = &app->store->error;

	if (retention_has(app->store, game))
		return open_replay(app, retention_path(app->store, game).text);
	text_copy_safe(error->text, sizeof error->text, "That recording is no longer kept");
	return false;
}

void app_watching_replay(struct app *app)
{
	if (app->screen == &app->game_over.screen) {
		if (open_game(app, app->entry.result.game))
			viewer_show_finish(&app->viewer);
		return;
	}

	const bool own = app->screen == &app->profile_screen.screen;
	const struct score *score =
		replay_picker_chosen(own ? &app->profile_screen.picker : &app->scoreboard.picker);

	if (!open_game(app, score->game))
		return;
	/* The tables know of a change of name; the file does not. */
	app->viewer.name = scores_marked_name(score);
	if (own)
		viewer_find_pilot(&app->viewer, app_arena_pilot_name(app));
}

void app_watching_list(struct app *app, struct name awaited)
{
	watch_list_open(&app->watch_list, app->store, awaited);
	app_screens_push(app, &app->watch_list.screen);
	if (watch_list_refresh(&app->watch_list) == NEXT_WATCH)
		app_watching_join(app);
}

static void return_pass(struct app *app)
{
	/* One who came only to watch keeps theirs, as their place on the host. */
	if (!app->launch.watch)
		live_return_pass(app->store);
}

/* Returns why not, or an empty message. */
static struct message start_watching(struct app *app, int64_t game)
{
	if (!live_take_pass(app->store))
		return (struct message){"Too many are watching. Try again soon", INK_RED};
	if (!viewer_watch(&app->viewer, &app->settings, app->store, game)) {
		/* It has ended or closed since it was listed, or has yet to write anything. */
		app->store->error.text[0] = '\0';
		return_pass(app);
		return (struct message){"That game cannot be watched just now", INK_RED};
	}
	app->viewer.can_quit = app->launch.watch;
	app->watch_list.awaited = name_from("");
	app_screens_push(app, &app->viewer.screen);
	return (struct message){"", INK_PLAIN};
}

void app_watching_join(struct app *app)
{
	const bool offered = app->screen == &app->viewer.screen;
	const int64_t next = app->viewer.next.game;

	if (offered)
		app_screens_pop(app);
	if (app->screen == &app->lobby.screen) {
		app->lobby.outcome = start_watching(app, offered ? next : app->lobby.game);
		return;
	}
	if (offered)
		watch_list_refresh(&app->watch_list);
	app->watch_list.outcome = start_watching(app, offered ? next : app->watch_list.chosen);
}

void app_watching_stop(struct app *app)
{
	const struct replay *replay = &app->viewer.playhead.replay;

	if (!replay->playback)
		return;
	if (replay->damage.text[0]) {
		app->store->error = replay->damage;
		app->failed = app->launch.replay;
	}

	const bool live = viewer_is_live(&app->viewer);
	viewer_close(&app->viewer);
	if (live)
		return_pass(app);
}
