#include "ui/app/app_keys.h"

#include "ui/app/app_games.h"
#include "ui/app/app_recording.h"
#include "ui/app/app_screens.h"

static bool typing(const struct app *app)
{
	return (app->screen == &app->game_over.screen &&
	        app->game_over.prompt.state == PROMPT_ASKING) ||
	       (app->screen == &app->profile_screen.screen &&
	        app->profile_screen.prompt.state == PROMPT_ASKING) ||
	       (app->screen == &app->lobby.screen && lobby_typing(&app->lobby));
}

static void pass_to_screen(struct app *app, struct press press)
{
	const bool over_game =
		(app_games_showing(app) || app_in_room(app)) && app->screen == &app->help.screen;

	app_screens_go(app, app->screen->key(app->screen, press));
	/* The key that quits closes help, and then asks as it does in the game. */
	if (over_game && press.action == ACTION_QUIT && app->depth == 0)
		app_screens_go(app, app->screen->key(app->screen, press));
}

bool app_keys_asking_to_quit(const struct app *app)
{
	if (app->screen == &app->arena_screen.screen)
		return app->arena_screen.state == ARENA_ASKING &&
		       app->arena_screen.question == NEXT_QUIT;
	return app_in_play(app) && app->solo_screen.state == SOLO_ASKING &&
	       app->solo_screen.question == NEXT_QUIT;
}

/* Nothing can be read, so only the way out works. */
static void key_when_too_small(struct app *app, struct press press)
{
	if (press.action == ACTION_QUIT && typing(app))
		app->finished = true;
	else if (press.action == ACTION_QUIT || app_keys_asking_to_quit(app))
		pass_to_screen(app, press);
	app_interrupt(app, PAUSE_TOO_SMALL);
}

/* Changes whenever the meaning of the next key does. */
struct situation {
	const struct screen *screen;
	enum solo_screen_state solo;
	bool room_menu, room_question;
	bool typing, binding;
};

static struct situation situation_of(const struct app *app)
{
	return (struct situation){app->screen,
	                          app->solo_screen.state,
	                          app->arena_screen.state == ARENA_MENU,
	                          app->arena_screen.state == ARENA_ASKING,
	                          typing(app),
	                          app->settings_screen.awaiting};
}

static void take_key(struct app *app, struct key key, usec now)
{
	const struct press press = {key, bindings_action(&app->settings.bindings, key), now};
	const struct situation before = situation_of(app);

	app->notice_shown = false;
	if (app_in_room(app))
		remote_note_key(&app->remote);
	if (press.action == ACTION_REPAINT && !before.binding &&
	    (!before.typing || !text_printable(key.code)))
		app->wants_repaint = true;
	else if (app->too_small)
		key_when_too_small(app, press);
	else
		pass_to_screen(app, press);

	const struct situation after = situation_of(app);
	if (before.typing && !after.typing && after.screen == &app->game_over.screen)
		app_recording_sign(app);
	if (before.typing && before.screen == &app->lobby.screen &&
	    app->lobby.prompt.state == PROMPT_SIGNED)
		app->guest_name = app->lobby.prompt.name;
	if (after.screen != before.screen || after.solo != before.solo ||
	    after.room_menu != before.room_menu || after.room_question != before.room_question ||
	    after.typing != before.typing || after.binding != before.binding)
		repeats_watch(&app->repeats, key, now);
}

void app_keys_take(struct app *app, struct key key, usec now)
{
	if (key.motion == KEY_RELEASED) {
		solo_screen_release(&app->solo_screen, key,
		                    bindings_action(&app->settings.bindings, key), now);
		return;
	}
	if (repeats_due(&app->repeats, &key, now))
		take_key(app, app->repeats.key, now);
	if (!app->finished && repeats_admit(&app->repeats, key, now))
		take_key(app, key, now);
}

void app_keys_tick(struct app *app, usec now)
{
	if (repeats_due(&app->repeats, NULL, now))
		take_key(app, app->repeats.key, now);
}
