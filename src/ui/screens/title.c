#include "ui/screens/title.h"

#include "draw/text/wrap.h"
#include "feed/remote.h"
#include "ledger/ledger.h"
#include "presence/live.h"
#include "ui/widgets/room_words.h"
#include "ui/widgets/title_heading.h"

#define HOLD_OFF MSEC(800)

enum {
	ATTRACT_TIME = SECONDS(60), /* without a key; then a forgotten window costs nothing */
	ATTRACT_WAVE = 3,
	LEAST_MENU_WIDTH = 28,
	MENU_MARGINS = 6,
	MOST_ROOMS_SHOWN = 3,
	LEAST_ROOMS_WIDTH = 26,
	MOST_ROOMS_WIDTH = 42,
	QUIET_REFRESHES = 60, /* with no key and no room; the same for a window outside a host */
};

/* These follow the offer, and a row for each saved game. */
enum item {
	ITEM_NEW,
	ITEM_DAILY,
	ITEM_DIFFICULTY,
	ITEM_SCORES,
	ITEM_PROFILE,
	ITEM_WATCH, /* this and the next only where that can be done */
	ITEM_ARENA,
	ITEM_HELP,
	ITEM_SETTINGS,
	ITEM_QUIT,
	ITEM_COUNT
};

static bool has_arena(const struct title *title)
{
	return title->store->most_rooms > 0;
}

static int first_save_row(const struct title *title)
{
	return title->offer != OFFER_NONE;
}

static int menu_rows(const struct title *title)
{
	return first_save_row(title) + title->saves.count + ITEM_COUNT - !title->watchable -
	       !has_arena(title);
}

/* Negative for the offer, or a saved game. */
static int item_at(const struct title *title, int row)
{
	int item = row - first_save_row(title) - title->saves.count;

	item += item >= ITEM_WATCH && !title->watchable;
	return item + (item >= ITEM_ARENA && !has_arena(title));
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
		[ITEM_WATCH] = NEXT_WATCH_LIST,  [ITEM_ARENA] = NEXT_LOBBY};
	struct title *title = (struct title *)screen;
	const struct point step = screen_menu_step(press);
	const int item = item_at(title, title->item);

	title->idle_ticks = title->refreshes = 0;
	if (press.now < title->deaf_until && press.action < ACTION_PAUSE) {
		title_hold_off(title, press.now);
		return NEXT_STAY;
	}
	if (press.key.code == K_ENTER || press.action == ACTION_FIRE) {
		if (title->item < first_save_row(title))
			return NEXT_JOIN;
		change_difficulty(title->settings, item == ITEM_DIFFICULTY);
		return item < 0 ? NEXT_CONTINUE : choices[item];
	}
	if (press.action == ACTION_HELP)
		return NEXT_HELP;
	if (press.action == ACTION_QUIT)
		return NEXT_QUIT;
	if (press.key.code == K_TAB && has_arena(title) && step.x == 0 && step.y == 0)
		return NEXT_LOBBY;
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

static const char *offer_label(const struct title *title)
{
	const bool crew = title->room.mode == MODE_CREW;

	if (title->offer == OFFER_SEAT)
		return crew ? "Back to your crew" : "Back to your rivals";
	return crew ? "Try a crew again" : "Try rivals again";
}

static struct words label_of(const struct title *title, int row)
{
	static const char *const labels[ITEM_COUNT] = {
		[ITEM_NEW] = "New game",       [ITEM_DAILY] = "Daily game",
		[ITEM_SCORES] = "High scores", [ITEM_HELP] = "How to play",
		[ITEM_SETTINGS] = "Settings",  [ITEM_QUIT] = "Quit",
		[ITEM_PROFILE] = "Profile",    [ITEM_ARENA] = "Arena: fly together"};
	const int item = item_at(title, row);
	const int save = row - first_save_row(title);
	const int flying = room_words_count_people(&title->rooms);
	struct words label;

	if (save < 0)
		text_copy_safe(label.text, sizeof label.text, offer_label(title));
	else if (item < 0)
		text_format(label.text, sizeof label.text, "Continue %swave %d",
		            sort_of(&title->saves.list[save]), title->saves.list[save].wave);
	else if (item == ITEM_DIFFICULTY)
		text_format(label.text, sizeof label.text, "Difficulty < %s >",
		            difficulty_name((int32_t)title->settings->difficulty));
	else if (item == ITEM_WATCH && title->playing == 0)
		text_format(label.text, sizeof label.text, "Watch: nobody playing");
	else if (item == ITEM_WATCH)
		text_format(label.text, sizeof label.text, "Watch: %d playing", title->playing);
	else if (item == ITEM_ARENA && flying > 0)
		text_format(label.text, sizeof label.text, "Arena: %d flying", flying);
	else if (item == ITEM_NEW && (title->launch->seed_given || title->launch->wave != 0))
		text_format(label.text, sizeof label.text, "New practice game");
	else
		text_format(label.text, sizeof label.text, "%s", labels[item]);
	return label;
}

static int menu_width(const struct title *title)
{
	int width = LEAST_MENU_WIDTH;

	for (int row = 0; row < first_save_row(title) + title->saves.count; row++)
		width = int_max(width, text_width(label_of(title, row).text) + MENU_MARGINS);
	return width;
}

static int menu_left(const struct title *title, const struct canvas *canvas)
{
	return int_max(canvas->width / 2 - menu_width(title) - 9, 1);
}

static bool has_company(const struct title *title, int row)
{
	const int item = item_at(title, row);

	return (item == ITEM_WATCH && title->playing > 0) ||
	       (item == ITEM_ARENA && title->rooms.count > 0);
}

/* In an area with room only for the rows, the frame loses its top and bottom. With less, it
 * scrolls. */
static void draw_menu(const struct title *title, struct canvas *canvas, struct rect area)
{
	const int rows = menu_rows(title);
	const int width = menu_width(title);
	const int left = menu_left(title, canvas);
	const int top =
		area.top + (rows <= area.height ? (area.height - rows) / 2
	                                        : -int_max(title->item + 1 - area.height, 0));

	canvas_clip(canvas, area);
	canvas_box(canvas, (struct rect){left, top - 1, width, rows + 2}, INK_GREY);
	for (int row = 0; row < rows; row++) {
		const bool chosen = row == title->item;
		const enum ink ink = has_company(title, row) ? INK_GOLD : INK_PLAIN;
		char line[sizeof(struct words) + MENU_MARGINS];

		text_format(line, sizeof line, "%s %-*s", chosen ? ">" : " ", width - MENU_MARGINS,
		            label_of(title, row).text);
		canvas_text(canvas, left + 2, top + row, line, chosen ? INK_REVERSE : ink);
		if (chosen)
			canvas->cursor = (struct cursor){true, left + 4, top + row};
	}
	canvas_clip(canvas, canvas_bounds(canvas));
}

/* Beside the foot of the menu. It has no height if there is no room, or no width for one. */
static struct rect rooms_box(const struct title *title, const struct canvas *canvas,
                             struct rect area)
{
	const int left = menu_left(title, canvas) + menu_width(title) + 2;
	const int width = int_min(canvas->width - 1 - left, MOST_ROOMS_WIDTH);
	const int rows = int_min(title->rooms.count, MOST_ROOMS_SHOWN);
	const int foot = int_min((area.height + menu_rows(title)) / 2 + 1, area.height);

	if (rows == 0 || width < LEAST_ROOMS_WIDTH)
		return (struct rect){0};
	return (struct rect){left, area.top + foot - rows - 2, width, rows + 2};
}

static void draw_visitor(const struct title *title, struct canvas *canvas, int y)
{
	char line[100];

	if (title->role == ROLE_GUEST)
		text_copy_safe(
			line, sizeof line,
			canvas->width < TITLE_WIDTH_FOR_LONG_TEXT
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
	            canvas->width < TITLE_WIDTH_FOR_LONG_TEXT ? ""
	                                                      : "STARSHRIKE " PACKAGE_VERSION
	                                                        "   Up/Down choose   ");
	if (has_arena(title))
		text_append(footer, sizeof footer, "   Tab arena");
	if (best > 0)
		text_append(footer, sizeof footer, "   HI %s", words_number(best).text);
	canvas_centre(canvas, canvas->height - 1, footer, INK_GREY);
}

static void draw(const struct screen *screen, struct canvas *canvas, enum detail detail)
{
	const struct title *title = (const struct title *)screen;
	const int reason =
		title->reason.text[0] ? wrap_draw_footnote(canvas, title->reason.text, INK_RED) : 0;
	const bool visitor = title->role != ROLE_LOCAL && !reason;
	const int last = canvas->height - reason - visitor;
	/* The fullest menu on the smallest screen takes the footer's row. */
	const bool footer =
		!reason &&
		title_heading_least_rows(title->launch->welcome, canvas->width) + menu_rows(title) <
			last;
	const int bottom = last - footer;
	const int top =
		title_heading_draw(canvas, title->launch->welcome, bottom - menu_rows(title) - 2);
	const struct rect area = {0, top, canvas->width, bottom - top};
	const struct rect rooms = rooms_box(title, canvas, area);
	/* The demo's ship is in the middle of this, and so stays above the rooms. */
	const struct rect sky = {0, top, area.width, area.height - rooms.height};

	picture_draw_scenery(&title->picture, feed_viewpoint(&title->demo.feed), canvas, sky,
	                     menu_width(title) / 2, detail);
	draw_menu(title, canvas, area);
	if (rooms.height > 0)
		room_words_draw(&title->rooms, canvas, rooms);
	if (visitor)
		draw_visitor(title, canvas, bottom);
	if (footer)
		draw_footer(title, canvas);
}

enum mode title_chosen_save(const struct title *title)
{
	return title->saves.list[title->item - first_save_row(title)].mode;
}

void title_withdraw_offer(struct title *title)
{
	title->offer = OFFER_NONE;
}

void title_tell_of_room(struct title *title, struct error reason, struct room_request again)
{
	title->reason = reason;
	if (!has_arena(title))
		return;
	title->offer = OFFER_AGAIN;
	title->room = again;
}

void title_hold_off(struct title *title, usec now)
{
	title->deaf_until = now + HOLD_OFF;
}

bool title_wants_refresh(const struct title *title)
{
	return title->watchable ||
	       (has_arena(title) && (title->rooms.count > 0 || title->refreshes < QUIET_REFRESHES));
}

/* The first row stays chosen as the offer comes and goes, and so does any other item. */
static void look_for_seat(struct title *title)
{
	const int before = first_save_row(title);
	struct room_request kept;

	if (title->rooms.count > 0 && remote_seat_kept(title->store, title->pilot, &kept)) {
		title->offer = OFFER_SEAT;
		title->room = kept;
	} else if (title->offer == OFFER_SEAT) {
		title->offer = OFFER_NONE;
	}
	if (title->item > 0)
		title->item += first_save_row(title) - before;
}

bool title_refresh(struct title *title)
{
	const int playing = title->playing;
	const int rooms = title->rooms.count;
	struct live_games games;

	count_up(&title->refreshes, 1);
	if (title->watchable) {
		live_list(title->store, &games);
		title->playing = games.playing;
	}
	if (has_arena(title)) {
		rooms_list(title->store, &title->rooms);
		look_for_seat(title);
	}
	return title->playing != playing || rooms > 0 || title->rooms.count > 0;
}

void title_open(struct title *title, struct settings *settings, const struct launch *launch,
                struct store *store, struct name pilot)
{
	struct scores scores;

	title->screen = (struct screen){key, draw, ticking, tick};
	title->settings = settings;
	title->launch = launch;
	title->store = store;
	title->pilot = pilot;
	title->role = store->role;
	title->watchable = store->role != ROLE_LOCAL && store->most_watchers > 0;
	title->offer = OFFER_NONE;
	title->reason.text[0] = '\0';
	title->deaf_until = 0;
	title->item = 0;
	title_refresh(title);
	title->name =
		store->role == ROLE_PLAYER ? ledger_name(store, &store->error) : name_from("");
	title->saves = saves_list(store);
	ledger_scores(store, &scores, &store->error);
	for (int table = 0; table < DIFFICULTY_COUNT; table++)
		title->best[table] = scores_best(&scores, (enum table)table, 0);
	title->idle_ticks = title->refreshes = 0;
	start_demo(title);
}
