#include "ui/title.h"

#include "draw/logo.h"
#include "draw/wrap.h"
#include "store/live.h"
#include "store/records.h"

enum {
	ATTRACT_TIME = SECONDS(60), /* without a key; then a forgotten window costs nothing */
	ATTRACT_WAVE = 3,
	LEAST_MENU_WIDTH = 28,
	MENU_MARGINS = 6,
	WELCOME_LINES = 2,
	WIDTH_FOR_LONG_TEXT = 60,
	HEIGHT_FOR_LOGO = 18,
};

/* These follow a row for each saved game. */
enum item {
	ITEM_NEW,
	ITEM_DAILY,
	ITEM_DIFFICULTY,
	ITEM_SCORES,
	ITEM_PROFILE,
	ITEM_WATCH, /* only where that can be done */
	ITEM_HELP,
	ITEM_SETTINGS,
	ITEM_QUIT,
	ITEM_COUNT
};

static int menu_rows(const struct title *title)
{
	return title->saves.count + ITEM_COUNT - !title->watchable;
}

/* Negative for a saved game. */
static int item_at(const struct title *title, int row)
{
	const int item = row - title->saves.count;

	return item + (item >= ITEM_WATCH && !title->watchable);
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
		[ITEM_PROFILE] = NEXT_PROFILE,   [ITEM_NEW] = NEXT_NEW_GAME,
		[ITEM_DAILY] = NEXT_DAILY_GAME,  [ITEM_DIFFICULTY] = NEXT_STAY,
		[ITEM_SCORES] = NEXT_SCORES,     [ITEM_HELP] = NEXT_HELP,
		[ITEM_SETTINGS] = NEXT_SETTINGS, [ITEM_QUIT] = NEXT_QUIT,
		[ITEM_WATCH] = NEXT_WATCH_LIST};
	struct title *title = (struct title *)screen;
	const struct point step = screen_menu_step(press);
	const int item = item_at(title, title->item);

	title->idle_ticks = 0;
	if (press.key.code == K_ENTER || press.action == ACTION_FIRE) {
		change_difficulty(title->settings, item == ITEM_DIFFICULTY);
		return item < 0 ? NEXT_CONTINUE : choices[item];
	}
	if (press.action == ACTION_HELP)
		return NEXT_HELP;
	if (press.action == ACTION_QUIT)
		return NEXT_QUIT;
	title->item = int_wrap(title->item + step.y, menu_rows(title));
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

static const char *sort_of(const struct save_summary *saved)
{
	if (saved->mode == MODE_DAILY)
		return saved->setup.seed == (uint32_t)clock_date() ? "daily, " : "old daily, ";
	return saved->mode == MODE_PRACTICE ? "practice, " : "";
}

static struct words label_of(const struct title *title, int row)
{
	static const char *const labels[ITEM_COUNT] = {
		[ITEM_NEW] = "New game",       [ITEM_DAILY] = "Daily game",
		[ITEM_SCORES] = "High scores", [ITEM_HELP] = "How to play",
		[ITEM_SETTINGS] = "Settings",  [ITEM_QUIT] = "Quit",
		[ITEM_PROFILE] = "Profile"};
	const int item = item_at(title, row);
	struct words label;

	if (item < 0)
		text_format(label.text, sizeof label.text, "Continue %swave %d",
		            sort_of(&title->saves.list[row]), title->saves.list[row].wave);
	else if (item == ITEM_DIFFICULTY)
		text_format(label.text, sizeof label.text, "Difficulty < %s >",
		            difficulty_name((int32_t)title->settings->difficulty));
	else if (item == ITEM_WATCH && title->playing == 0)
		text_format(label.text, sizeof label.text, "Watch: nobody playing");
	else if (item == ITEM_WATCH)
		text_format(label.text, sizeof label.text, "Watch: %d playing", title->playing);
	else if (item == ITEM_NEW && (title->launch->seed_given || title->launch->wave != 0))
		text_format(label.text, sizeof label.text, "New practice game");
	else
		text_format(label.text, sizeof label.text, "%s", labels[item]);
	return label;
}

static int menu_width(const struct title *title)
{
	int width = LEAST_MENU_WIDTH;

	for (int row = 0; row < title->saves.count; row++)
		width = int_max(width, text_width(label_of(title, row).text) + MENU_MARGINS);
	return width;
}

/* In an area with room only for the rows, the frame loses its top and bottom. */
static void draw_menu(const struct title *title, struct canvas *canvas, struct rect area)
{
	const int rows = menu_rows(title);
	const int width = menu_width(title);
	const int left = int_max(canvas->width / 2 - width - 9, 1);
	const int top = area.top + (area.height - rows) / 2;

	canvas_clip(canvas, area);
	canvas_box(canvas, (struct rect){left, top - 1, width, rows + 2}, INK_GREY);
	for (int row = 0; row < rows; row++) {
		const bool chosen = row == title->item;
		const enum ink ink = item_at(title, row) == ITEM_WATCH && title->playing > 0
		                             ? INK_GOLD
		                             : INK_PLAIN;
		char line[sizeof(struct words) + MENU_MARGINS];

		text_format(line, sizeof line, "%s %-*s", chosen ? ">" : " ", width - MENU_MARGINS,
		            label_of(title, row).text);
		canvas_text(canvas, left + 2, top + row, line, chosen ? INK_REVERSE : ink);
		if (chosen)
			canvas->cursor = (struct cursor){true, left + 4, top + row};
	}
	canvas_clip(canvas, canvas_bounds(canvas));
}

struct welcome {
	char lines[WELCOME_LINES][sizeof((struct launch){0}).welcome + sizeof "..."];
	int count;
};

static struct welcome wrap_welcome(const char *text, int width)
{
	struct welcome welcome = {.count = 0};

	while (*text && welcome.count < WELCOME_LINES) {
		char *line = welcome.lines[welcome.count++];
		const bool cut = welcome.count == WELCOME_LINES && text_width(text) > width;

		text = wrap_line(line, sizeof welcome.lines[0], text, cut ? width - 3 : width);
		if (cut)
			text_append(line, sizeof welcome.lines[0], "...");
	}
	return welcome;
}

static int spend(int *spare, int rows)
{
	if (*spare < rows)
		return 0;
	*spare -= rows;
	return rows;
}

/* Uses the rows that the menu can spare for what matters most. Returns the first row left free. */
static int draw_heading(const struct title *title, struct canvas *canvas, int rows)
{
	const struct welcome welcome = wrap_welcome(title->launch->welcome, canvas->width);
	int spare = rows - 1 - welcome.count;
	const int tagline = spend(&spare, 1);
	const int logo = canvas->height >= HEIGHT_FOR_LOGO ? spend(&spare, LOGO_HEIGHT - 1) : 0;
	const int gap_above = spend(&spare, 1);
	const int gap_below = spend(&spare, 1);
	int y = int_clamp(spare, 0, canvas->height / 16);

	if (logo)
		logo_draw(canvas, y);
	else
		canvas_centre(canvas, y, "  S T A R S H R I K E  ", INK_ALARM);
	y += 1 + logo + gap_above;
	if (tagline)
		canvas_centre(canvas, y++,
		              canvas->width < WIDTH_FOR_LONG_TEXT
		                      ? "Tow the drifters home. Mind the shrike"
		                      : "Tow the drifters home before the shrike eats them",
		              INK_CYAN);
	for (int line = 0; line < welcome.count; line++)
		canvas_centre(canvas, y++, welcome.lines[line], INK_GOLD);
	return y + gap_below;
}

static void draw_visitor(const struct title *title, struct canvas *canvas, int y)
{
	char line[100];

	if (title->role == ROLE_GUEST)
		text_copy_safe(
			line, sizeof line,
			canvas->width < WIDTH_FOR_LONG_TEXT
				? "As a guest, only your scores are kept"
				: "You are a guest: scores are kept, games and settings not");
	else if (title->name.text[0])
		text_format(line, sizeof line, "Playing as %s", title->name.text);
	else
		text_copy_safe(line, sizeof line, "Play first, and pick a name after");
	canvas_centre(canvas, y, line, INK_BOLD);
}

static void draw_footer(const struct title *title, struct canvas *canvas)
{
	const int32_t best = title->best[title->settings->difficulty];
	char footer[80];

	text_format(footer, sizeof footer, "%sEnter select",
	            canvas->width < WIDTH_FOR_LONG_TEXT ? ""
	                                                : "STARSHRIKE " PACKAGE_VERSION
	                                                  "   Up/Down choose   ");
	if (best > 0)
		text_append(footer, sizeof footer, "   HI %s", words_number(best).text);
	canvas_centre(canvas, canvas->height - 1, footer, INK_GREY);
}

static void draw(const struct screen *screen, struct canvas *canvas, enum detail detail)
{
	const struct title *title = (const struct title *)screen;
	const int last = canvas->height - (title->role != ROLE_LOCAL);
	/* The fullest menu on the smallest screen takes the footer's row. */
	const bool footer =
		1 + wrap_welcome(title->launch->welcome, canvas->width).count + menu_rows(title) <
		last;
	const int bottom = last - footer;
	const int top = draw_heading(title, canvas, bottom - menu_rows(title) - 2);
	const struct rect area = {0, top, canvas->width, bottom - top};

	picture_draw_scenery(&title->picture, feed_viewpoint(&title->demo.feed), canvas, area,
	                     menu_width(title) / 2, detail);
	draw_menu(title, canvas, area);
	if (title->role != ROLE_LOCAL)
		draw_visitor(title, canvas, bottom);
	if (footer)
		draw_footer(title, canvas);
}

enum mode title_chosen_save(const struct title *title)
{
	return title->saves.list[title->item].mode;
}

bool title_refresh(struct title *title)
{
	const int before = title->playing;
	struct live_games games;

	if (!title->watchable)
		return false;
	live_list(title->store, &games);
	title->playing = games.playing;
	return title->playing != before;
}

void title_open(struct title *title, struct settings *settings, const struct launch *launch,
                struct store *store)
{
	struct scores scores;

	title->screen = (struct screen){key, draw, ticking, tick};
	title->settings = settings;
	title->launch = launch;
	title->store = store;
	title->role = store->role;
	title->watchable = store->role != ROLE_LOCAL && store->most_watchers > 0;
	title_refresh(title);
	title->name = store->role == ROLE_PLAYER ? records_name(store) : name_from("");
	title->saves = saves_list(store);
	records_scores(store, &scores);
	for (int table = 0; table < DIFFICULTY_COUNT; table++)
		title->best[table] = scores_best(&scores, (enum table)table, 0);
	title->item = 0;
	title->idle_ticks = 0;
	start_demo(title);
}
