#include "ui/session.h"

#include "ui/screens.h"

struct setup session_setup(const struct app *app, bool daily)
{
	return launch_setup(&app->launch, daily, app->settings.difficulty, launch_fresh_seed());
}

enum table session_table(const struct app *app)
{
	return app->save.mode == MODE_DAILY ? TABLE_DAILY
	                                    : (enum table)app->save.game.setup.difficulty;
}

static void raise_curtain(struct app *app, enum occupant occupant)
{
	const struct game *game = &app->save.game;

	app->occupant = occupant;
	app->controls = (struct controls){.autofire = app->controls.autofire};
	app->must_save = false;
	app->saved_tick = -1;
	stage_start(&app->stage, game, &app->settings.bindings,
	            occupant == OCCUPANT_PLAYER && game->player.rescued == 0,
	            app->settings.reduced_motion);
}

void session_start_pilot(struct app *app, enum occupant occupant, struct setup setup)
{
	game_start(&app->save.game, setup);
	autopilot_start(&app->pilot, app->launch.pilot, setup.seed);
	raise_curtain(app, occupant);
}

void session_start_new(struct app *app, bool daily, bool may_replace)
{
	const bool practice = app->launch.wave != 0 || (app->launch.seed_given && !daily);

	app->save.id = clock_unique();
	app->save.mode = daily ? MODE_DAILY : MODE_RANKED;
	if (practice)
		app->save.mode = MODE_PRACTICE;
	app->wants_daily = daily;
	game_start(&app->save.game, session_setup(app, daily));
	store_let_go(app->store, may_replace);
	raise_curtain(app, OCCUPANT_PLAYER);
	app->must_save = true;
	app_show(app, SCREEN_PLAY);
}

void session_offer_new(struct app *app, bool daily)
{
	app->saved = store_peek(app->store);
	app->wants_daily = daily;
	if (app->saved.exists)
		app_show(app, SCREEN_REPLACE);
	else
		session_start_new(app, daily, false);
}

void session_continue(struct app *app)
{
	if (!store_continue(app->store, &app->save)) {
		title_open(app);
		return;
	}
	raise_curtain(app, OCCUPANT_PLAYER);
	app->wants_daily = app->save.mode == MODE_DAILY;
	app->saved_tick = app->save.game.ticks;
	play_pause(app, PAUSE_CONTINUED);
}

void session_step(struct app *app)
{
	struct game *game = &app->save.game;
	struct command command = app->occupant == OCCUPANT_PLAYER
	                                 ? controls_take(&app->controls, app->now)
	                                 : autopilot_command(&app->pilot, &app->stage.scene);

	command.ship = app->stage.scene.ship_handle;
	game_step(game, &command);
	stage_follow(&app->stage, game, &command);
	for (int32_t i = 0; i < game->events.count; i++)
		app->must_save |= game->events.list[i].kind == EVENT_WAVE_STARTED;
}

void session_save(struct app *app)
{
	const struct scene *scene = &app->stage.scene;

	app->must_save = false;
	if (app->occupant != OCCUPANT_PLAYER || scene->wave.phase == PHASE_OVER ||
	    session_lost(app))
		return;
	if (app->saved_tick != scene->ticks || !store_holds_current(app->store))
		app->saved_tick = store_save(app->store, &app->save) ? scene->ticks : -1;
}

bool session_lost(struct app *app)
{
	struct trouble *trouble = &app->store->trouble;

	if (app->occupant != OCCUPANT_PLAYER || !store_superseded(app->store))
		return false;
	/* Not to the title, where a key still on its way down a dead link could take the game back.
	 */
	app->finished = true;
	text_format(trouble->text, sizeof trouble->text,
	            "Your game was continued in another terminal");
	return true;
}
