#include "ui/app.h"

#include "draw/wrap.h"
#include "ui/overlay.h"
#include "ui/ranking.h"
#include "ui/upkeep.h"

static bool in_play(const struct app *app)
{
	return app->screen == &app->play.screen;
}

/* Help or the settings can be on top of it. */
static bool has_game(const struct app *app)
{
	const bool on_top =
		app->screen == &app->help.screen || app->screen == &app->preferences.screen;

	return in_play(app) || (on_top && app->back == &app->play.screen);
}

static bool typing(const struct app *app)
{
	return (app->screen == &app->ending.screen && app->ending.prompt.state == PROMPT_ASKING) ||
	       (app->screen == &app->career.screen && app->career.prompt.state == PROMPT_ASKING);
}

static void show_title(struct app *app)
{
	title_open(&app->title, &app->settings, &app->launch, app->store);
	app->screen = &app->title.screen;
}

static void show_game(struct app *app, struct feed *feed)
{
	const struct scene *scene = &feed->scene;
	struct scores scores = {.count = 0};

	if (feed->steered)
		records_scores(app->store, &scores);
	play_open(&app->play, feed,
	          scores_best(&scores, scores_table(scene->mode, scene->setup.difficulty),
	                      scene->setup.seed));
	app->screen = &app->play.screen;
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

static void start_game(struct app *app, bool may_replace)
{
	solo_start(&app->solo, app->store, app->wanted.setup, app->wanted.mode, may_replace);
	show_game(app, &app->solo.feed);
}

static void continue_game(struct app *app, enum mode mode)
{
	if (!solo_continue(&app->solo, app->store, mode)) {
		show_title(app);
		return;
	}
	show_game(app, &app->solo.feed);
	play_interrupt(&app->play, PAUSE_CONTINUED);
}

/* Asks first if that would replace a saved one. The same day's daily game is continued. */
static void offer_game(struct app *app, struct plan plan)
{
	const struct save_summary saved = saves_peek(app->store, plan.mode);

	app->wanted = plan;
	if (!saved.exists) {
		start_game(app, false);
	} else if (plan.mode == MODE_DAILY && saved.setup.seed == plan.setup.seed) {
		continue_game(app, MODE_DAILY);
	} else {
		replace_open(&app->replace, saved);
		app->screen = &app->replace.screen;
	}
}

static void start_another(struct app *app)
{
	const struct scene *last = &app->play.feed->scene;
	const struct plan plan = launch_again(&app->launch, (struct plan){last->setup, last->mode});

	if (plan.mode == MODE_DEMO)
		start_demo(app, plan.setup);
	else
		offer_game(app, plan);
}

/* The last page is skipped unless it has a rank to show. */
static void restart(struct app *app)
{
	upkeep_end_game(app);
	if (app->finished || upkeep_has_score(app))
		return;
	upkeep_close_ending(app);
	start_another(app);
}

static bool has_unsaved_score(const struct app *app)
{
	return has_game(app) && app->play.feed->steered && app->play.state != PLAY_OVER &&
	       app->play.save == SAVE_FAILED && !solo_is_saved(&app->solo) && upkeep_has_score(app);
}

/* Leaving a game that has no save ends it, so it is entered. */
static bool end_if_unsaved(struct app *app)
{
	if (!has_unsaved_score(app))
		return false;
	upkeep_end_game(app);
	return true;
}

static void show_on_top(struct app *app, struct screen *screen)
{
	app->back = app->screen;
	app->screen = screen;
}

static void go(struct app *app, enum next next)
{
	upkeep_note_pauses(app);
	if (app->screen == &app->ending.screen && next != NEXT_STAY && next != NEXT_QUIT)
		upkeep_close_ending(app);
	switch (next) {
	case NEXT_STAY:
		break;
	case NEXT_BACK:
		app->screen = app->back;
		break;
	case NEXT_RESTART:
		restart(app);
		break;
	case NEXT_TITLE:
		if (!end_if_unsaved(app))
			show_title(app);
		break;
	case NEXT_SCORES:
		scoreboard_open(&app->scoreboard, app->store,
		                scores_table(MODE_RANKED, app->settings.difficulty));
		show_on_top(app, &app->scoreboard.screen);
		break;
	case NEXT_PROFILE:
		career_open(&app->career, app->store, app->settings.name);
		app->screen = &app->career.screen;
		break;
	case NEXT_HELP:
		help_open(&app->help, &app->settings.bindings);
		show_on_top(app, &app->help.screen);
		break;
	case NEXT_SETTINGS:
		preferences_open(&app->preferences, &app->settings, app->store);
		show_on_top(app, &app->preferences.screen);
		break;
	case NEXT_NEW_SETTINGS:
		app->settings_changed = true;
		play_take_settings(&app->play, &app->settings);
		app->title.picture.calm = app->settings.reduced_motion;
		break;
	case NEXT_NEW_GAME:
	case NEXT_DAILY_GAME:
		offer_game(app, plan_for(app, next == NEXT_DAILY_GAME));
		break;
	case NEXT_ANOTHER_GAME:
		start_another(app);
		break;
	case NEXT_REPLACE_SAVE:
		start_game(app, true);
		break;
	case NEXT_CONTINUE:
		continue_game(app, app->screen == &app->title.screen
		                           ? title_chosen_save(&app->title)
		                           : app->wanted.mode);
		break;
	case NEXT_GAME_OVER:
		upkeep_end_game(app);
		break;
	case NEXT_QUIT:
		app->finished = true;
		break;
	}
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
			continue_game(app, saves.list[i].mode);
			return;
		}
	}
	offer_game(app, plan_for(app, launch->daily));
}

void app_start(struct app *app, const struct settings *settings, const struct launch *launch,
               struct store *store)
{
	app->settings = *settings;
	app->launch = *launch;
	app->store = store;
	play_take_settings(&app->play, &app->settings);
	if (launch->demo)
		start_demo(app, plan_for(app, launch->daily).setup);
	else if (!launch->skip_title)
		show_title(app);
	else
		play_at_once(app);
}

void app_stop(struct app *app)
{
	prompt_close(&app->career.prompt);
	app_interrupt(app, PAUSE_SUSPENDED);
	if (has_game(app))
		app->play.save = SAVE_DUE;
	app_keep(app);

	const bool ended = end_if_unsaved(app);
	upkeep_close_ending(app);
	if (ended && app->filing.state == FILING_ENTERED && !app->parting[0])
		ranking_line(app->parting, sizeof app->parting, &app->filing);
	upkeep_take_trouble(app);
	solo_stop(&app->solo);
}

void app_resize(struct app *app, int width, int height)
{
	app->too_small = width < APP_LEAST_WIDTH || height < APP_LEAST_HEIGHT;
	career_resize(&app->career, width);
	if (app->too_small)
		app_interrupt(app, PAUSE_TOO_SMALL);
}

void app_interrupt(struct app *app, enum pause_cause cause)
{
	if (has_game(app))
		play_interrupt(&app->play, cause);
	upkeep_note_pauses(app);
}

static void pass_to_screen(struct app *app, struct press press)
{
	const bool over_game = has_game(app) && app->screen == &app->help.screen;

	go(app, app->screen->key(app->screen, press));
	/* The key that quits closes help, and then asks as it does in the game. */
	if (over_game && press.action == ACTION_QUIT && in_play(app))
		go(app, app->screen->key(app->screen, press));
}

/* Nothing can be read, so only the way out works. */
static void key_when_too_small(struct app *app, struct press press)
{
	if (press.action == ACTION_QUIT && typing(app))
		app->finished = true;
	else if (press.action == ACTION_QUIT || (in_play(app) && app->play.state == PLAY_ASKING &&
	                                         app->play.question == NEXT_QUIT))
		pass_to_screen(app, press);
	app_interrupt(app, PAUSE_TOO_SMALL);
}

/* Changes whenever the meaning of the next key does. */
struct situation {
	const struct screen *screen;
	enum play_state play;
	bool typing, binding;
};

static struct situation situation_of(const struct app *app)
{
	return (struct situation){app->screen, app->play.state, typing(app),
	                          app->preferences.awaiting};
}

static void take_key(struct app *app, struct key key, usec now)
{
	const struct press press = {key, bindings_action(&app->settings.bindings, key), now};
	const struct situation before = situation_of(app);

	app->notice_shown = false;
	if (press.action == ACTION_REPAINT && !before.binding &&
	    (!before.typing || !text_printable(key.code)))
		app->wants_repaint = true;
	else if (app->too_small)
		key_when_too_small(app, press);
	else
		pass_to_screen(app, press);

	const struct situation after = situation_of(app);
	if (after.screen != before.screen || after.play != before.play ||
	    after.typing != before.typing || after.binding != before.binding)
		repeats_watch(&app->repeats, key, now);
}

void app_key(struct app *app, struct key key, usec now)
{
	if (key.motion == KEY_RELEASED) {
		play_release(&app->play, key, bindings_action(&app->settings.bindings, key), now);
		return;
	}
	if (repeats_due(&app->repeats, &key, now))
		take_key(app, app->repeats.key, now);
	if (!app->finished && repeats_admit(&app->repeats, key, now))
		take_key(app, key, now);
}

static bool screen_ticking(const struct app *app)
{
	const struct screen *screen = app->screen;

	return screen->ticking && !app->finished && !app->too_small && screen->ticking(screen);
}

bool app_ticking(const struct app *app)
{
	return screen_ticking(app) || (app->repeats.state == REPEAT_DOUBTED && !app->finished);
}

void app_tick(struct app *app, usec now)
{
	if (screen_ticking(app))
		go(app, app->screen->tick(app->screen, now));
	if (repeats_due(&app->repeats, NULL, now))
		take_key(app, app->repeats.key, now);
}

bool app_keep(struct app *app)
{
	const bool saving = has_game(app) && app->play.save == SAVE_DUE;

	if (saving)
		go(app, play_keep(&app->play));
	app->play.ends_on_leaving = app->play.state == PLAY_ASKING && has_unsaved_score(app);
	return upkeep_take_trouble(app) || saving;
}

static const char *status_when_too_small(const struct app *app)
{
	if (!in_play(app))
		return "";
	return app->play.state == PLAY_ASKING && app->play.question == NEXT_QUIT ? "Quit? y/n"
	                                                                         : "PAUSED";
}

void app_draw(struct app *app, struct canvas *canvas, enum detail detail)
{
	/* A still screen keeps its look: changing it would cost more than it saves. */
	if (screen_ticking(app))
		app->detail = detail;
	canvas_clear(canvas);
	if (app->too_small)
		overlay_too_small(canvas, APP_LEAST_WIDTH, APP_LEAST_HEIGHT,
		                  status_when_too_small(app));
	else
		app->screen->draw(app->screen, canvas, app->detail);
	if (app->notice_shown && !app->too_small)
		wrap_draw_footnote(canvas, app->notice.text, INK_RED);
	if (app->detail == DETAIL_BARE)
		overlay_strip_colour(canvas);
}

bool app_take_bell(struct app *app)
{
	return has_game(app) && play_take_bell(&app->play);
}
