#include "ui/title.h"

#include "draw/logo.h"

enum {
	ATTRACT_TIME = SECONDS(60), /* without a key; then a forgotten window costs nothing */
	ATTRACT_WAVE = 3,
	MENU_WIDTH = 28,
	WIDTH_FOR_LONG_TEXT = 60,
	HEIGHT_FOR_LOGO = 18,
};

enum item {
	ITEM_CONTINUE,
	ITEM_NEW,
	ITEM_DAILY,
	ITEM_DIFFICULTY,
	ITEM_SCORES,
	ITEM_HELP,
	ITEM_SETTINGS,
	ITEM_QUIT,
	ITEM_COUNT
};

static int first_item(const struct title *title)
{
	return title->saved.exists ? ITEM_CONTINUE : ITEM_NEW;
}

static void start_demo(struct title *title)
{
	const struct launch *launch = title->launch;
	const uint32_t seed = launch->seed_given ? launch->seed : launch_fresh_seed();
	const struct coach_keys keys = screen_coach_keys(&title->settings->bindings);

	demo_start(&title->demo, (struct setup){seed, DIFFICULTY_NORMAL, ATTRACT_WAVE},
	           launch->pilot, launch->bank);
	picture_start(&title->picture, feed_viewpoint(&title->demo.feed), &keys,
	              title->settings->reduced_motion);
}

static void change_difficulty(struct settings *settings, int step)
{
	settings->difficulty =
		(enum difficulty)int_wrap((int)settings->difficulty + step, DIFFICULTY_COUNT);
}

static enum next key(struct screen *screen, struct press press)
{
	static const enum next choices[ITEM_COUNT] = {
		[ITEM_CONTINUE] = NEXT_CONTINUE, [ITEM_NEW] = NEXT_NEW_GAME,
		[ITEM_DAILY] = NEXT_DAILY_GAME,  [ITEM_DIFFICULTY] = NEXT_STAY,
		[ITEM_SCORES] = NEXT_SCORES,     [ITEM_HELP] = NEXT_HELP,
		[ITEM_SETTINGS] = NEXT_SETTINGS, [ITEM_QUIT] = NEXT_QUIT};
	struct title *title = (struct title *)screen;
	const struct point step = screen_menu_step(press);
	const int first = first_item(title);

	title->idle_ticks = 0;
	if (press.key.code == K_ENTER || press.action == ACTION_FIRE) {
		change_difficulty(title->settings, title->item == ITEM_DIFFICULTY);
		return choices[title->item];
	}
	if (press.action == ACTION_HELP)
		return NEXT_HELP;
	if (press.action == ACTION_QUIT)
		return NEXT_QUIT;
	title->item = first + int_wrap(title->item - first + step.y, ITEM_COUNT - first);
	change_difficulty(title->settings, step.x);
	return NEXT_STAY;
}

static bool ticking(const struct screen *screen)
{
	const struct title *title = (const struct title *)screen;

	return title->idle_ticks < ATTRACT_TIME && !title->settings->reduced_motion;
}

static enum next tick(struct screen *screen, usec now)
{
	struct title *title = (struct title *)screen;

	(void)now;
	title->idle_ticks++;
	demo_step(&title->demo);
	picture_follow(&title->picture, feed_viewpoint(&title->demo.feed), &(struct command){0});
	if (title->demo.feed.scene.wave.phase == PHASE_OVER)
		start_demo(title);
	return NEXT_STAY;
}

static struct words label_of(const struct title *title, enum item item)
{
	static const char *const labels[ITEM_COUNT] = {
		[ITEM_NEW] = "New game",       [ITEM_DAILY] = "Daily game",
		[ITEM_SCORES] = "High scores", [ITEM_HELP] = "How to play",
		[ITEM_SETTINGS] = "Settings",  [ITEM_QUIT] = "Quit"};
	struct words label;

	if (item == ITEM_CONTINUE)
		text_format(label.text, sizeof label.text, "Continue wave %d", title->saved.wave);
	else if (item == ITEM_DIFFICULTY)
		text_format(label.text, sizeof label.text, "Difficulty < %s >",
		            difficulty_name((int32_t)title->settings->difficulty));
	else if (item == ITEM_NEW && (title->launch->seed_given || title->launch->wave != 0))
		text_format(label.text, sizeof label.text, "New practice game");
	else
		text_format(label.text, sizeof label.text, "%s", labels[item]);
	return label;
}

static void draw_menu(const struct title *title, struct canvas *canvas, int left, struct rect area)
{
	const int first = first_item(title);
	const int height = ITEM_COUNT - first + 2;
	const int top = area.top + int_max((area.height - height) / 2, 0);

	canvas_box(canvas, (struct rect){left, top, MENU_WIDTH, height}, INK_GREY);
	for (int item = first; item < ITEM_COUNT; item++) {
		const bool chosen = item == title->item;
		char line[MENU_WIDTH];

		text_format(line, sizeof line, "%s %-*s", chosen ? ">" : " ", MENU_WIDTH - 6,
		            label_of(title, (enum item)item).text);
		canvas_text(canvas, left + 2, top + 1 + item - first, line,
		            chosen ? INK_REVERSE : INK_PLAIN);
		if (chosen)
			canvas->cursor = (struct cursor){true, left + 4, top + 1 + item - first};
	}
}

static void draw(const struct screen *screen, struct canvas *canvas, enum detail detail)
{
	const struct title *title = (const struct title *)screen;
	const bool roomy = canvas->height >= 22;
	const bool narrow = canvas->width < WIDTH_FOR_LONG_TEXT;
	const bool has_logo = canvas->height >= HEIGHT_FOR_LOGO;
	const int logo_top = roomy ? canvas->height / 16 : 0;
	const int tagline = logo_top + (has_logo ? LOGO_HEIGHT : 1) + 1;
	const struct rect area = {0, tagline + 1 + roomy, canvas->width,
	                          canvas->height - tagline - 2 - roomy};
	const int32_t best = title->best[title->settings->difficulty];
	char footer[80];

	picture_draw_scenery(&title->picture, feed_viewpoint(&title->demo.feed), canvas, area,
	                     MENU_WIDTH / 2, detail);
	if (has_logo)
		logo_draw(canvas, logo_top);
	else
		canvas_centre(canvas, 1, "  S T A R S H R I K E  ", INK_ALARM);
	canvas_centre(canvas, tagline,
	              narrow ? "Tow the drifters home. Mind the shrike"
	                     : "Tow the drifters home before the shrike eats them",
	              INK_CYAN);
	draw_menu(title, canvas, int_max(canvas->width / 2 - MENU_WIDTH - 9, 1), area);
	text_format(footer, sizeof footer, "%sEnter select",
	            narrow ? "" : "STARSHRIKE " PACKAGE_VERSION "   Up/Down choose   ");
	if (best > 0)
		text_append(footer, sizeof footer, "   HI %s", words_number(best).text);
	canvas_centre(canvas, canvas->height - 1, footer, INK_GREY);
}

void title_open(struct title *title, struct settings *settings, const struct launch *launch,
                struct store *store)
{
	struct scores scores;

	title->screen = (struct screen){key, draw, ticking, tick};
	title->settings = settings;
	title->launch = launch;
	title->saved = store_peek(store);
	store_scores(store, &scores);
	for (int table = 0; table < DIFFICULTY_COUNT; table++)
		title->best[table] = scores_best(&scores, (enum table)table, 0);
	title->item = first_item(title);
	title->idle_ticks = 0;
	start_demo(title);
}
