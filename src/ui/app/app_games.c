#include "ui/app/app_games.h"

#include "ui/app/app_recording.h"
#include "ui/app/app_screens.h"
#include "ui/app/solo_session.h"

bool app_games_showing(const struct app *app)
{
	return (app->depth > 0 ? app->under[0] : app->screen) == &app->solo_screen.screen;
}

static void show_game(struct app *app, struct feed *feed)
{
	const struct scene *scene = &feed->scene;
	struct scores scores = {.count = 0};

	if (feed->steered)
		ledger_scores(app->store, &scores, &app->store->error);
	ghost_close(&app->solo_screen.ghost);
	solo_screen_open(&app->solo_screen, feed,
	                 scores_best(&scores, scores_table(scene->mode, scene->setup.difficulty),
	                             scene->setup.seed));
	app_screens_replace(app, &app->solo_screen.screen);
	app_recording_begin(app);
}

static struct plan plan_for(const struct app *app, bool daily)
{
	return (struct plan){
		launch_setup(&app->launch, daily, app->settings.difficulty, launch_fresh_seed()),
		launch_mode(&app->launch, daily)};
}

static void start_demo(struct app *app, struct setup setup)
{
	demo_start(&app->demo, setup, app->launch.pilot, app->launch.bank);
	show_game(app, &app->demo.feed);
}

void app_games_start(struct app *app, bool may_replace)
{
	app_recording_prepare(app);
	solo_start(&app->solo, app->store, app->wanted.setup, app->wanted.mode, may_replace);
	show_game(app, &app->solo.feed);
}

void app_games_continue(struct app *app, enum mode mode)
{
	app_recording_prepare(app);
	if (!solo_continue(&app->solo, app->store, mode)) {
		app_screens_to_title(app);
		return;
	}
	show_game(app, &app->solo.feed);
	solo_screen_interrupt(&app->solo_screen, PAUSE_CONTINUED);
}

static void offer_game(struct app *app, struct plan plan)
{
	const struct save_summary saved = saves_peek(app->store, plan.mode);

	app->wanted = plan;
	if (!saved.exists) {
		app_games_start(app, false);
	} else if (plan.mode == MODE_DAILY && saved.setup.seed == plan.setup.seed) {
		app_games_continue(app, MODE_DAILY);
	} else {
		replace_save_open(&app->replace_save, saved);
		app_screens_replace(app, &app->replace_save.screen);
	}
}

void app_games_start_another(struct app *app)
{
	const struct scene *last = &app->solo_screen.feed->scene;
	const struct plan plan = launch_again(&app->launch, (struct plan){last->setup, last->mode});

	if (plan.mode == MODE_DEMO)
		start_demo(app, plan.setup);
	else
		offer_game(app, plan);
}

void app_games_restart(struct app *app)
{
	solo_session_end_game(app);
	if (app->finished || solo_session_has_score(app))
		return;
	solo_session_close_ending(app);
	app_games_start_another(app);
}

bool app_games_has_unsaved_score(const struct app *app)
{
	return app_games_showing(app) && app->solo_screen.feed->steered &&
	       app->solo_screen.state != SOLO_OVER && app->solo_screen.save == SAVE_FAILED &&
	       !solo_is_saved(&app->solo) && solo_session_has_score(app);
}

bool app_games_end_if_unsaved(struct app *app)
{
	if (!app_games_has_unsaved_score(app))
		return false;
	solo_session_end_game(app);
	return true;
}

/* `--play` continues the latest saved game, unless other options describe a different one. */
static void play_at_once(struct app *app)
{
	const struct launch *launch = &app->launch;
	const bool described = launch->daily || launch->seed_given || launch->wave != 0;
	const struct save_list saves = saves_list(app->store);

	for (int i = 0; i < saves.count && !described; i++) {
		if (!launch->difficulty_given ||
		    saves.list[i].setup.difficulty == app->settings.difficulty) {
			app_games_continue(app, saves.list[i].mode);
			return;
		}
	}
	offer_game(app, plan_for(app, launch->daily));
}

void app_games_offer(struct app *app, bool daily)
{
	offer_game(app, plan_for(app, daily));
}

void app_games_launch(struct app *app)
{
	if (app->launch.demo)
		start_demo(app, plan_for(app, app->launch.daily).setup);
	else
		play_at_once(app);
}
