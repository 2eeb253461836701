/* The title and its menu, with the autopilot playing behind. */
#include "core/tuning.h"
#include "draw/logo.h"
#include "draw/panel.h"
#include "draw/words.h"
#include "ui/screens.h"
#include "ui/session.h"

enum {
	ATTRACT_TIME = SECONDS(60), /* without a key; then a forgotten window costs nothing */
	ATTRACT_WAVE = 3,
	MENU_WIDTH = 28,
};

enum item {
	ITEM_CONTINUE,
	ITEM_NEW,
	ITEM_DAILY,
	ITEM_DIFFICULTY,
	ITEM_SCORES,
	ITEM_HELP,
	ITEM_QUIT,
	ITEM_COUNT
};

static int first_item(const struct app *app)
{
	return app->saved.exists ? ITEM_CONTINUE : ITEM_NEW;
}

static void start_attract(struct app *app)
{
	const uint32_t seed = app->launch.seed_given ? app->launch.seed : launch_fresh_seed();

	session_start_pilot(app, OCCUPANT_ATTRACT,
	                    (struct setup){seed, DIFFICULTY_NORMAL, ATTRACT_WAVE});
}

void title_open(struct app *app)
{
	app->saved = store_peek(app->store);
	store_scores(app->store, &app->scores);
	app->item = first_item(app);
	start_attract(app);
	app_show(app, SCREEN_TITLE);
}

static void change_difficulty(struct app *app, int step)
{
	app->settings.difficulty =
		(enum difficulty)int_wrap((int)app->settings.difficulty + step, DIFFICULTY_COUNT);
}

static void choose(struct app *app)
{
	switch (app->item) {
	case ITEM_CONTINUE:
		session_continue(app);
		break;
	case ITEM_NEW:
	case ITEM_DAILY:
		session_offer_new(app, app->item == ITEM_DAILY);
		break;
	case ITEM_DIFFICULTY:
		change_difficulty(app, 1);
		break;
	case ITEM_SCORES:
		scoreboard_open(app);
		break;
	case ITEM_HELP:
		help_open(app);
		break;
	default:
		app->finished = true;
	}
}

static void title_key(struct app *app, struct key key, enum action action)
{
	const struct point step = app_menu_step(key, action);
	const int first = first_item(app);

	app->screen_ticks = 0;
	if (key.code == K_ENTER || action == ACTION_FIRE) {
		choose(app);
	} else if (action == ACTION_HELP) {
		help_open(app);
	} else if (action == ACTION_QUIT) {
		app->finished = true;
	} else {
		app->item = first + int_wrap(app->item - first + step.y, ITEM_COUNT - first);
		change_difficulty(app, step.x);
	}
}

static bool attracting(const struct app *app)
{
	return app->screen_ticks < ATTRACT_TIME && !app->settings.reduced_motion;
}

static void title_tick(struct app *app)
{
	session_step(app);
	if (app->stage.scene.wave.phase == PHASE_OVER)
		start_attract(app);
}

static struct words label_of(const struct app *app, enum item item)
{
	static const char *const labels[ITEM_COUNT] = {[ITEM_NEW] = "New game",
	                                               [ITEM_DAILY] = "Daily game",
	                                               [ITEM_SCORES] = "High scores",
	                                               [ITEM_HELP] = "How to play",
	                                               [ITEM_QUIT] = "Quit"};
	struct words label;

	if (item == ITEM_CONTINUE)
		text_format(label.text, sizeof label.text, "Continue wave %d", app->saved.wave);
	else if (item == ITEM_DIFFICULTY)
		text_format(label.text, sizeof label.text, "Difficulty < %s >",
		            difficulty_name((int32_t)app->settings.difficulty));
	else if (item == ITEM_NEW && (app->launch.seed_given || app->launch.wave != 0))
		text_format(label.text, sizeof label.text, "New practice game");
	else
		text_format(label.text, sizeof label.text, "%s", labels[item]);
	return label;
}

static void draw_menu(const struct app *app, struct canvas *canvas, int left, struct rect area)
{
	const int first = first_item(app);
	const int height = ITEM_COUNT - first + 2;
	const int top = area.top + int_max((area.height - height) / 2, 0);

	canvas_box(canvas, (struct rect){left, top, MENU_WIDTH, height}, INK_GREY);
	for (int item = first; item < ITEM_COUNT; item++) {
		const bool chosen = item == app->item;
		char line[MENU_WIDTH];

		text_format(line, sizeof line, "%s %-*s", chosen ? ">" : " ", MENU_WIDTH - 6,
		            label_of(app, (enum item)item).text);
		canvas_text(canvas, left + 2, top + 1 + item - first, line,
		            chosen ? INK_REVERSE : INK_PLAIN);
	}
}

static void title_draw(struct app *app, struct canvas *canvas)
{
	const bool roomy = canvas->height >= 22;
	const int logo_top = roomy ? canvas->height / 16 : 0;
	const int tagline = logo_top + LOGO_HEIGHT + 1;
	const struct rect area = {0, tagline + 1 + roomy, canvas->width,
	                          canvas->height - tagline - 2 - roomy};
	const int32_t best = scores_best(&app->scores, (enum table)app->settings.difficulty, 0);
	char footer[80] = "STARSHRIKE " PACKAGE_VERSION "   Up/Down choose   Enter select";

	stage_draw_scenery(&app->stage, canvas, area, MENU_WIDTH / 2, app->detail);
	logo_draw(canvas, logo_top);
	canvas_centre(canvas, tagline, "Tow the drifters home before the shrike eats them",
	              INK_CYAN);
	draw_menu(app, canvas, int_max(canvas->width / 2 - MENU_WIDTH - 9, 1), area);
	if (best > 0)
		text_append(footer, sizeof footer, "   HI %s", words_number(best).text);
	if (app->notice_shown)
		app_draw_notice(app, canvas);
	else
		canvas_centre(canvas, canvas->height - 1, footer, INK_GREY);
}

static void replace_key(struct app *app, struct key key, enum action action)
{
	if (key_is(key, 'y'))
		session_start_new(app, app->wants_daily, true);
	else if (key_is(key, 'c'))
		session_continue(app);
	else if (key_is(key, 'n') || key.code == K_ESCAPE)
		title_open(app);
	else if (action == ACTION_QUIT)
		app->finished = true;
}

static void replace_draw(struct app *app, struct canvas *canvas)
{
	struct panel panel = {0};

	PANEL_ADD(&panel, INK_BOLD, "Replace your saved game?");
	PANEL_ADD(&panel, INK_PLAIN, "It is at wave %d, with %s points", app->saved.wave,
	          words_number(app->saved.points).text);
	panel_gap(&panel);
	PANEL_ADD(&panel, INK_PLAIN, "y replace it   c continue it   n menu");
	panel_draw(&panel, canvas);
}

const struct screen title_screen = {title_key, title_draw, attracting, title_tick};
const struct screen title_replace_screen = {replace_key, replace_draw, NULL, NULL};
