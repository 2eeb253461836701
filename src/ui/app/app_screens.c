#include "ui/app/app_screens.h"

#include "ui/app/app_arena.h"
#include "ui/app/app_games.h"
#include "ui/app/app_recording.h"
#include "ui/app/app_watching.h"
#include "ui/app/solo_session.h"

void app_screens_replace(struct app *app, struct screen *screen)
{
	app->depth = 0;
	app->screen = screen;
}

void app_screens_push(struct app *app, struct screen *screen)
{
	if (app->screen)
		app->under[app->depth++] = app->screen;
	app->screen = screen;
}

void app_screens_pop(struct app *app)
{
	if (app->depth > 0)
		app->screen = app->under[--app->depth];
	else
		app->finished = true;
}

void app_screens_to_title(struct app *app)
{
	const bool from_room = app_in_room(app);

	app_leave_room(app);
	solo_stop(&app->solo);
	title_open(&app->title, &app->settings, &app->launch, app->store,
	           app_arena_pilot_name(app));
	/* For a tick or so, the room still says that it keeps a seat which has been given up. */
	if (from_room)
		title_withdraw_offer(&app->title);
	app_screens_replace(app, &app->title.screen);
}

static void go_back(struct app *app)
{
	const bool watching = app->screen == &app->viewer.screen;
	const bool unasked = watching && app->viewer.moves_on;

	if (watching)
		app_watching_stop(app);
	app_screens_pop(app);
	if (app->screen == &app->game_over.screen && unasked)
		game_over_hold_off(&app->game_over);
	else if (app->screen == &app->title.screen)
		title_refresh(&app->title);
	else if (app->screen == &app->watch_list.screen)
		watch_list_refresh(&app->watch_list);
	else if (app->screen == &app->lobby.screen)
		lobby_refresh(&app->lobby);
}

static enum help_start help_start_for(const struct app *app)
{
	if (app->screen == &app->viewer.screen || app->screen == &app->watch_list.screen)
		return HELP_WATCHING;
	if (app_in_room(app))
		return app->remote.request.mode == MODE_RIVALS ? HELP_RIVALS : HELP_CREW;
	return app->screen == &app->lobby.screen ? HELP_ARENA : HELP_FLYING;
}

static void show_help(struct app *app)
{
	help_open(&app->help, &app->settings.bindings, help_start_for(app));
	app->help.in_room = app_in_room(app);
	app_screens_push(app, &app->help.screen);
}

static void take_settings(struct app *app)
{
	app->settings_changed = true;
	solo_screen_take_settings(&app->solo_screen, &app->settings);
	app->title.picture.calm = app->settings.reduced_motion;
	if (app_games_showing(app))
		app_recording_take_settings(app);
	app_arena_take_settings(app);
}

/* As the settings page would, so that it lasts. */
static void switch_watchers(struct app *app)
{
	settings_screen_open(&app->settings_screen, &app->settings, app->store);
	settings_screen_switch(&app->settings_screen, SETTING_WATCHERS);
	take_settings(app);
}

void app_screens_go(struct app *app, enum next next)
{
	solo_session_note_pauses(app);
	if (app->screen == &app->game_over.screen && next != NEXT_STAY && next != NEXT_QUIT &&
	    next != NEXT_REPLAY)
		solo_session_close_ending(app);
	switch (next) {
	case NEXT_STAY:
		break;
	case NEXT_BACK:
		go_back(app);
		break;
	case NEXT_RESTART:
		app_games_restart(app);
		break;
	case NEXT_TITLE:
		if (!app_games_end_if_unsaved(app))
			app_screens_to_title(app);
		break;
	case NEXT_SCORES:
		scoreboard_open(&app->scoreboard, app->store,
		                scores_table(MODE_RANKED, app->settings.difficulty));
		app_screens_push(app, &app->scoreboard.screen);
		break;
	case NEXT_PROFILE:
		profile_screen_open(&app->profile_screen, app->store, app->settings.name);
		app_screens_replace(app, &app->profile_screen.screen);
		break;
	case NEXT_HELP:
		show_help(app);
		break;
	case NEXT_SETTINGS:
		settings_screen_open(&app->settings_screen, &app->settings, app->store);
		app_screens_push(app, &app->settings_screen.screen);
		break;
	case NEXT_NEW_SETTINGS:
		take_settings(app);
		break;
	case NEXT_SWITCH_WATCHERS:
		switch_watchers(app);
		break;
	case NEXT_REPLAY:
		app_watching_replay(app);
		break;
	case NEXT_WATCH_LIST:
		app_watching_list(app, name_from(""));
		break;
	case NEXT_WATCH:
		app_watching_join(app);
		break;
	case NEXT_LOBBY:
		app_arena_show_lobby(app);
		break;
	case NEXT_JOIN:
		app_arena_join(app, app->screen == &app->title.screen ? app->title.room
		                                                      : app->lobby.request);
		break;
	case NEXT_NEW_GAME:
	case NEXT_DAILY_GAME:
		app_games_offer(app, next == NEXT_DAILY_GAME);
		break;
	case NEXT_ANOTHER_GAME:
		app_games_start_another(app);
		break;
	case NEXT_REPLACE_SAVE:
		app_games_start(app, true);
		break;
	case NEXT_CONTINUE:
		app_games_continue(app, app->screen == &app->title.screen
		                                ? title_chosen_save(&app->title)
		                                : app->wanted.mode);
		break;
	case NEXT_GAME_OVER:
		solo_session_end_game(app);
		break;
	case NEXT_QUIT:
		app_leave_room(app);
		app->finished = true;
		break;
	}
	app_arena_check_cover(app);
}
