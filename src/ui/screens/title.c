#include "ui/screens/title.h"

#include "draw/text/page.h"
#include "draw/text/wrap.h"
#include "ledger/daily.h"
#include "ledger/ledger.h"
#include "ledger/shown_name.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/live_games.h"
#include "ui/widgets/rivals_table.h"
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
	MOST_RIVALS_WIDTH = 28,
	QUIET_REFRESHES = 60, /* with no key and no room; the same for a window outside a host */
};

/* These follow the offer, and a row for each saved game. */
enum item {
	ITEM_NEW,
	ITEM_DAILY,
	ITEM_DIFFICULTY,
	ITEM_HULL,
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
	return title->session->store->most_rooms > 0;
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

/* The note on the daily game counts the minutes to the next. */
static bool tells_time(const struct title *title)
{
	return item_at(title, title->item) == ITEM_DAILY;
}

static void start_demo(struct title *title)
{
	const struct launch *launch = &title->session->launch;
	const uint32_t seed = launch->seed_given ? launch->seed : title->session->fresh_seed();

	demo_start(&title->demo, (struct setup){seed, DIFFICULTY_NORMAL, ATTRACT_WAVE, HULL_SKIFF},
	           launch->pilot, launch->bank);
	session_start_picture(title->session, &title->picture, feed_viewpoint(&title->demo.feed));
}

static void change_difficulty(struct title *title, int step)
{
	struct settings *settings = &title->session->settings;

	settings->difficulty =
		(enum difficulty)int_wrap((int)settings->difficulty + step, DIFFICULTY_COUNT);
}

/* Any hull can be looked at, but only one that is earned is taken. */
static void change_hull(struct title *title, int step)
{
	struct session *session = title->session;
	struct settings changed = session->settings;

	changed.hull = (enum hull)int_wrap((int)title->shown.hull + step, HULL_COUNT);
	title->shown = (struct title_hull){changed.hull, session_has_earned(session, changed.hull)};
	if (!title->shown.earned)
		return;
	title->flown = title->shown;
	session->launch.hull_given = false;
	if (changed.hull != session->settings.hull)
		title->outcome = session_change_settings(session, &changed);
}

/* Left and Right are the difficulty's on every row but the hull's. */
static void change(struct title *title, int step)
{
	if (item_at(title, title->item) != ITEM_HULL) {
		title->shown = title->flown;
		change_difficulty(title, step);
	} else if (step != 0) {
		change_hull(title, step);
	}
}

static struct next choose(struct title *title)
{
	static const struct screen *const screens[ITEM_COUNT] = {
		[ITEM_SCORES] = &scoreboard_screen, [ITEM_PROFILE] = &profile_screen,
		[ITEM_WATCH] = &watch_list_screen,  [ITEM_ARENA] = &lobby_screen,
		[ITEM_HELP] = &help_screen,         [ITEM_SETTINGS] = &settings_screen};
	const int item = item_at(title, title->item);
	const int save = title->item - first_save_row(title);

	if (save < 0)
		return NEXT_OPEN(&entrance_screen, .room = title->room);
	if (item < 0)
		return NEXT_OPEN(&solo_screen,
		                 .game = {GAME_CONTINUED, {.mode = title->saves.list[save].mode}});
	if (item == ITEM_NEW || item == ITEM_DAILY)
		return NEXT_OPEN(&solo_screen,
		                 .game.plan = session_plan(title->session, item == ITEM_DAILY));
	if (item != ITEM_DIFFICULTY && item != ITEM_HULL)
		return item == ITEM_QUIT ? NEXT_QUIT : NEXT_OPEN(screens[item]);
	change(title, 1);
	return NEXT_STAY;
}

static struct next key(void *self, struct press press)
{
	struct title *title = self;
	const struct point step = menu_step(press);

	title->idle_ticks = title->refreshes = 0;
	title->outcome.text[0] = '\0';
	if (press.now < title->deaf_until && press.action < ACTION_PAUSE) {
		title->deaf_until = press.now + HOLD_OFF;
		return NEXT_STAY;
	}
	if (menu_chooses(press))
		return choose(title);
	if (press.action == ACTION_HELP)
		return NEXT_OPEN(&help_screen);
	if (press.action == ACTION_QUIT)
		return NEXT_QUIT;
	if (press.key.code == K_TAB && has_arena(title) && step.x == 0 && step.y == 0)
		return NEXT_OPEN(&lobby_screen);
	title->item = int_wrap(title->item + step.y, menu_rows(title));
	change(title, step.x);
	return NEXT_STAY;
}

static struct screen_status status(const void *self)
{
	const struct title *title = self;
	const bool looks_for_rooms = title->rooms.count > 0 || title->refreshes < QUIET_REFRESHES;

	return (struct screen_status){.ticking = title->idle_ticks < ATTRACT_TIME &&
	                                         !title->session->settings.reduced_motion,
	                              .refreshing = title->watchable || tells_time(title) ||
	                                            (has_arena(title) && looks_for_rooms)};
}

static struct next tick(void *self, usec now)
{
	struct title *title = self;

	(void)now;
	title->idle_ticks++;
	demo_step(&title->demo);
	picture_follow(&title->picture, feed_viewpoint(&title->demo.feed), &(struct command){0});
	if (title->demo.feed.scene.wave.phase == PHASE_OVER)
		start_demo(title);
	return NEXT_STAY;
}

static const char *sort_of(const struct save_summary *saved, int64_t time)
{
	if (saved->mode == MODE_DAILY)
		return daily_is_late(saved->mode, saved->setup.seed, time) ? "old daily, "
		                                                           : "daily, ";
	return saved->mode == MODE_PRACTICE ? "practice, " : "";
}

static const char *offer_label(const struct title *title)
{
	const bool crew = title->room.mode == MODE_CREW;

	if (title->offer == OFFER_SEAT)
		return crew ? "Back to your crew" : "Back to your rivals";
	return crew ? "Try a crew again" : "Try rivals again";
}

static int count_people(const struct rooms *rooms)
{
	int people = 0;

	for (int i = 0; i < rooms->count; i++)
		people += rooms->list[i].people;
	return people;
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
	const int flying = count_people(&title->rooms);
	struct words label;

	if (save < 0)
		text_copy_safe(label.text, sizeof label.text, offer_label(title));
	else if (item < 0)
		text_format(label.text, sizeof label.text, "Continue %s%swave %d",
		            sort_of(&title->saves.list[save], title->session->store->time()),
		            title->saves.list[save].won ? "won, " : "",
		            title->saves.list[save].wave);
	else if (item == ITEM_DIFFICULTY)
		text_format(label.text, sizeof label.text, "Difficulty < %s >",
		            difficulty_name((int32_t)title->session->settings.difficulty));
	else if (item == ITEM_HULL)
		text_format(label.text, sizeof label.text, "Hull < %s >%s",
		            hull_card(title->shown.hull)->name,
		            title->shown.earned ? "" : " locked");
	else if (item == ITEM_WATCH && title->playing == 0)
		text_format(label.text, sizeof label.text, "Watch: nobody playing");
	else if (item == ITEM_WATCH)
		text_format(label.text, sizeof label.text, "Watch: %d playing", title->playing);
	else if (item == ITEM_ARENA && flying > 0)
		text_format(label.text, sizeof label.text, "Arena: %d flying", flying);
	else if (item == ITEM_NEW && (title->session->launch.seed_given ||
	                              title->session->launch.wave != 0 || !title->flown.earned))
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
 * scrolls. The area's last `noted` rows are left to the notes. */
static void draw_menu(const struct title *title, struct canvas *canvas, struct rect area, int noted)
{
	const int rows = menu_rows(title);
	const int width = menu_width(title);
	const int left = menu_left(title, canvas);
	const int top = area.top + int_min(int_max((area.height - rows) / 2, 0),
	                                   area.height - noted - 1 - title->item);

	area.height -= noted;
	canvas_clip(canvas, area);
	page_draw_slab(canvas, (struct rect){left, top - 1, width, rows + 2});
	for (int row = 0; row < rows; row++) {
		const bool chosen = row == title->item;
		const enum ink ink = has_company(title, row) ? INK_GOLD : INK_PLAIN;
		char line[sizeof(struct words) + MENU_MARGINS];

		text_format(line, sizeof line, "%s %-*s", chosen ? ">" : " ", width - MENU_MARGINS,
		            label_of(title, row).text);
		canvas_text(canvas, left + 2, top + row, line, chosen ? INK_CYAN_PLATE : ink);
		if (chosen)
			canvas->cursor = (struct cursor){true, left + 4, top + row};
	}
	canvas_clip(canvas, canvas_bounds(canvas));
}

/* Beside the foot of the menu: the rooms, or while there are none the leading rivals. It has no
 * height if it would be empty, or there is no width for it. */
static struct rect side_box(const struct title *title, const struct canvas *canvas,
                            struct rect area)
{
	const bool rooms = title->rooms.count > 0;
	const int left = menu_left(title, canvas) + menu_width(title) + 2;
	const int width =
		int_min(canvas->width - 1 - left, rooms ? MOST_ROOMS_WIDTH : MOST_RIVALS_WIDTH);
	const int height = rooms ? int_min(title->rooms.count, MOST_ROOMS_SHOWN) + 2
	                         : rivals_table_box_height(&title->headlines);
	const int foot = int_min((area.height + menu_rows(title)) / 2 + 1, area.height);

	if (width < LEAST_ROOMS_WIDTH)
		return (struct rect){0};
	return (struct rect){left, area.top + foot - height, width, height};
}

static void draw_rooms(const struct rooms *rooms, struct canvas *canvas, struct rect box)
{
	const struct rect inside = {box.left + 2, box.top + 1, box.width - 4, box.height - 2};
	char heading[40] = " In the arena ";

	if (rooms->count > inside.height)
		text_format(heading, sizeof heading, " %d rooms in the arena ", rooms->count);
	page_draw_slab(canvas, box);
	canvas_text(canvas, inside.left, box.top, heading, INK_GOLD);
	canvas_clip(canvas, inside);
	for (int i = 0; i < inside.height; i++) {
		const struct message line = room_words_line(&rooms->list[i], inside.width);

		canvas_text(canvas, inside.left, inside.top + i, line.text, line.ink);
	}
	canvas_clip(canvas, canvas_bounds(canvas));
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
	else if (!name_same(title->pilot, shown_name(ROLE_PLAYER, 0, "")))
		text_format(line, sizeof line, "Playing as %s: rename in Profile",
		            title->pilot.text);
	else
		text_copy_safe(line, sizeof line, "Play first, and pick a name after");
	canvas_centre(canvas, y, line, INK_BOLD);
}

static void draw_footer(const struct title *title, struct canvas *canvas)
{
	const struct score *best = &title->headlines.best[title->session->settings.difficulty];
	char footer[80];

	text_format(footer, sizeof footer, "%sEnter select",
	            canvas->width < TITLE_WIDTH_FOR_LONG_TEXT ? ""
	                                                      : "STARSHRIKE " PACKAGE_VERSION
	                                                        "   Up/Down choose   ");
	if (has_arena(title))
		text_append(footer, sizeof footer, "   Tab arena");
	if (best->points > 0)
		text_append(footer, sizeof footer,
		            best->voyage.end == VOYAGE_NONE ? "  HI (%s)" : "   HI %s",
		            words_number(best->points).text);
	canvas_centre(canvas, canvas->height - 1, footer, INK_GREY);
}

/* What there is to say of the chosen row. */
struct notes {
	struct message lines[2];
};

static struct notes describe_save(const struct save_summary *saved, int64_t time)
{
	struct notes notes = {.lines[1] = labels_deadline(saved->mode, saved->setup.seed, time)};
	struct message *note = &notes.lines[0];

	if (saved->won || saved->wave > VOYAGE_WAVES)
		MESSAGE(*note, INK_GOLD, "%s", saved->won ? "Voyage won" : "Last sector");
	else
		MESSAGE(*note, INK_CYAN, "Sector %d of %d", (saved->wave - 1) / SECTOR_WAVES + 1,
		        VOYAGE_SECTORS);
	text_append(note->text, sizeof note->text, ", %s, %s points",
	            hull_card(saved->setup.hull)->name, words_number(saved->points).text);
	return notes;
}

static struct notes describe_daily(int64_t time)
{
	const int32_t minutes = daily_minutes_to_next(time);
	struct notes notes;

	MESSAGE(notes.lines[0], INK_CYAN, "Today everyone flies the %s",
	        hull_card(launch_daily_hull(clock_date_at(time)))->name);
	MESSAGE(notes.lines[1], INK_PLAIN, "Next daily in %dh %02dm, at 00:00 UTC", minutes / 60,
	        minutes % 60);
	return notes;
}

static struct notes notes_of(const struct title *title)
{
	const int item = item_at(title, title->item);
	const int save = title->item - first_save_row(title);
	const struct hull_card *card = hull_card(title->shown.hull);
	const int64_t time = title->session->store->time();
	struct notes notes = {0};

	if (item == ITEM_HULL)
		MESSAGE(notes.lines[0], INK_CYAN, "%s", card->text);
	else if (item == ITEM_DAILY)
		notes = describe_daily(time);
	else if (item == ITEM_SCORES || item == ITEM_ARENA)
		notes.lines[0] = rivals_table_leader(&title->headlines);
	else if (item < 0 && save >= 0)
		notes = describe_save(&title->saves.list[save], time);
	if (item == ITEM_HULL && !title->shown.earned && title->role == ROLE_GUEST)
		MESSAGE(notes.lines[1], INK_GOLD, "A guest cannot earn hulls");
	else if (item == ITEM_HULL && !title->shown.earned)
		MESSAGE(notes.lines[1], INK_GOLD, "To earn it: %s", card->feat.text);
	else if (item == ITEM_HULL)
		notes.lines[1] = title->outcome;
	return notes;
}

static void draw(const void *self, struct canvas *canvas, enum detail detail)
{
	const struct title *title = self;
	const int reason = title->reason.text[0]
	                           ? wrap_draw_footnote(canvas, title->reason.text, INK_ORANGE)
	                           : 0;
	const bool visitor = title->role != ROLE_LOCAL && !reason;
	const struct notes notes = notes_of(title);
	const int last = canvas->height - reason - visitor;
	/* The fullest menu on the smallest screen takes the footer's row. */
	const bool footer =
		!reason && title_heading_least_rows(title->session->launch.welcome, canvas->width) +
					   menu_rows(title) <
				   last;
	const int bottom = last - footer;
	const int top = title_heading_draw(canvas, title->session->launch.welcome,
	                                   bottom - menu_rows(title) - 2);
	const int noted = (notes.lines[0].text[0] != '\0') + (notes.lines[1].text[0] != '\0');
	/* The last note takes the footer's row, if there is one. */
	const int notes_top = bottom - noted + (footer && noted > 0);
	const struct rect area = {0, top, canvas->width, bottom - top};
	const struct rect side = side_box(title, canvas, area);
	/* The demo's ship is in the middle of this, and so stays above that box. */
	const struct rect sky = {0, top, area.width, area.height - side.height};

	picture_draw_scenery(&title->picture, feed_viewpoint(&title->demo.feed), canvas, sky,
	                     menu_width(title) / 2, detail);
	canvas_erase(canvas, (struct rect){0, notes_top, canvas->width, bottom - notes_top},
	             PAGE_SLAB);
	for (int y = notes_top; y < canvas->height; y++)
		page_draw_bar(canvas, y);
	draw_menu(title, canvas, area, bottom - notes_top);
	if (side.height > 0 && title->rooms.count > 0)
		draw_rooms(&title->rooms, canvas, side);
	else if (side.height > 0)
		rivals_table_draw_box(&title->headlines, canvas, side);
	if (visitor)
		draw_visitor(title, canvas, noted > 0 ? last : bottom);
	if (footer && noted == 0)
		draw_footer(title, canvas);
	for (int i = 0; i < noted; i++)
		canvas_centre(canvas, notes_top + i, notes.lines[i].text, notes.lines[i].ink);
}

/* The first row stays chosen as the offer comes and goes, and so does any other item. */
static void look_for_seat(struct title *title)
{
	const int before = first_save_row(title);
	struct room_request kept;

	if (title->rooms.count > 0 &&
	    remote_seat_kept(title->session->store, title->pilot, &kept)) {
		title->offer = OFFER_SEAT;
		title->room = kept;
	} else if (title->offer == OFFER_SEAT) {
		title->offer = OFFER_NONE;
	}
	if (title->item > 0)
		title->item += first_save_row(title) - before;
}

static struct next refresh(void *self)
{
	struct title *title = self;
	const int playing = title->playing;
	const int rooms = title->rooms.count;
	struct live_games games;

	count_up(&title->refreshes, 1);
	if (title->watchable) {
		live_games_list(title->session->store, &games);
		title->playing = games.playing;
	}
	if (has_arena(title)) {
		rooms_list(title->session->store, &title->rooms);
		look_for_seat(title);
	}
	return NEXT(tells_time(title) || title->playing != playing || rooms > 0 ||
	                            title->rooms.count > 0
	                    ? MOVE_REDRAW
	                    : MOVE_STAY);
}

static void resume(void *self, const struct parting *parting)
{
	struct title *title = self;

	(void)parting;
	session_update_picture(title->session, &title->picture);
	refresh(title);
}

/* If the room refused the player, put them out or has gone, this says so and offers another. */
static void take_news_of_room(struct title *title, bool ended)
{
	const struct remote *remote = &title->session->remote;

	/* For a tick or so, the room still says that it keeps a seat which has been given up. */
	title->offer = OFFER_NONE;
	if (!ended)
		return;
	title->reason = remote->reason;
	title->offer = has_arena(title) ? OFFER_AGAIN : OFFER_NONE;
	title->room = remote->request;
	title->room.room = 0;
}

/* Whoever comes here has left their game or their room. */
static struct next open_title(void *self, struct session *session, const struct next *next)
{
	struct title *title = self;
	struct store *store = session->store;
	const enum remote_state room = session->remote.state;

	remote_leave(&session->remote, REMOTE_FOR_GOOD);
	solo_stop(&session->solo);
	title->session = session;
	title->pilot = session_pilot_name(session);
	title->role = store->role;
	title->watchable = store->role != ROLE_LOCAL && store->most_watchers > 0;
	title->deaf_until = next->deaf_from ? next->deaf_from + HOLD_OFF : 0;
	refresh(title);
	title->refreshes = 0;
	if (room != REMOTE_OUT)
		take_news_of_room(title, room == REMOTE_ENDED);
	title->name =
		store->role == ROLE_PLAYER ? ledger_name(store, &store->error) : name_from("");
	title->flown.hull = session_hull(session);
	title->flown.earned = session_has_earned(session, title->flown.hull);
	title->shown = title->flown;
	title->saves = saves_list(store);
	ledger_headlines(store, title->pilot, store_today(store), &title->headlines, &store->error);
	start_demo(title);
	return NEXT_STAY;
}

const struct screen title_screen = {
	.size = sizeof(struct title),
	.open = open_title,
	.key = key,
	.draw = draw,
	.status = status,
	.tick = tick,
	.refresh = refresh,
	.resume = resume,
};
