#include "ui/screens/title.h"

#include "ledger/ledger.h"
#include "ui/screens/title_draw.h"
#include "ui/screens/title_menu.h"
#include "ui/widgets/live_games.h"

#define HOLD_OFF MSEC(800)

enum {
	ATTRACT_TIME = SECONDS(60), /* without a key; then a forgotten window costs nothing */
	ATTRACT_WAVE = 3,
	QUIET_REFRESHES = 60, /* with no key and no room; the same for a window outside a host */
};

/* The note on the daily game counts the minutes to the next. */
static bool tells_time(const struct title *title)
{
	return title_menu_item(title, title->item) == ITEM_DAILY;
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
	if (title_menu_item(title, title->item) != ITEM_HULL) {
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
	const int item = title_menu_item(title, title->item);
	const int save = title->item - title_menu_first_save(title);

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
	if (press.key.code == K_TAB && title_menu_has_arena(title) && step.x == 0 && step.y == 0)
		return NEXT_OPEN(&lobby_screen);
	title->item = int_wrap(title->item + step.y, title_menu_rows(title));
	change(title, step.x);
	return NEXT_STAY;
}

static struct screen_status status(const void *self)
{
	const struct title *title = self;
	const bool looks_for_rooms = title->rooms.count > 0 || title->refreshes < QUIET_REFRESHES;

	return (struct screen_status){.ticking = title->idle_ticks < ATTRACT_TIME &&
	                                         !title->session->settings.reduced_motion,
	                              .refreshing =
	                                      title->watchable || tells_time(title) ||
	                                      (title_menu_has_arena(title) && looks_for_rooms)};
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

/* The first row stays chosen as the offer comes and goes, and so does any other item. */
static void look_for_seat(struct title *title)
{
	const int before = title_menu_first_save(title);
	struct room_request kept;

	if (title->rooms.count > 0 &&
	    remote_seat_kept(title->session->store, title->pilot, &kept)) {
		title->offer = OFFER_SEAT;
		title->room = kept;
	} else if (title->offer == OFFER_SEAT) {
		title->offer = OFFER_NONE;
	}
	if (title->item > 0)
		title->item += title_menu_first_save(title) - before;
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
	if (title_menu_has_arena(title)) {
		rooms_list(title->session->store, &title->rooms);
		look_for_seat(title);
	}
	return NEXT(tells_time(title) || title->playing != playing || rooms > 0 ||
	                            title->rooms.count > 0
	                    ? MOVE_REDRAW
	                    : MOVE_STAY);
}

/* All that shows the player's name, which a screen above this one can change. */
static void read_names(struct title *title)
{
	struct store *store = title->session->store;

	title->pilot = session_pilot_name(title->session);
	title->name =
		store->role == ROLE_PLAYER ? ledger_name(store, &store->error) : name_from("");
	ledger_headlines(store, title->pilot, store_today(store), &title->headlines, &store->error);
}

static void resume(void *self, const struct parting *parting)
{
	struct title *title = self;

	(void)parting;
	session_update_picture(title->session, &title->picture);
	read_names(title);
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
	title->offer = title_menu_has_arena(title) ? OFFER_AGAIN : OFFER_NONE;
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
	read_names(title);
	title->role = store->role;
	title->watchable = store->role != ROLE_LOCAL && store->most_watchers > 0;
	title->deaf_until = next->deaf_from ? next->deaf_from + HOLD_OFF : 0;
	refresh(title);
	title->refreshes = 0;
	if (room != REMOTE_OUT)
		take_news_of_room(title, room == REMOTE_ENDED);
	title->flown.hull = session_hull(session);
	title->flown.earned = session_has_earned(session, title->flown.hull);
	title->shown = title->flown;
	title->saves = saves_list(store);
	start_demo(title);
	return NEXT_STAY;
}

const struct screen title_screen = {
	.size = sizeof(struct title),
	.open = open_title,
	.key = key,
	.draw = title_draw,
	.status = status,
	.tick = tick,
	.refresh = refresh,
	.resume = resume,
};
