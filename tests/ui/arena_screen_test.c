/* In a room: the keys, the autopilot's turns, and the ways out. */
#include <signal.h>

#include "ledger/ledger.h"
#include "rig/room_list.h"
#include "ui/flying.h"

static enum seat own_seat(void)
{
	return flying_own()->pilot.seat;
}

static bool has_own_shot(void)
{
	const struct feed *feed = &app.session.remote.feed;

	for (int i = 0; i < feed->scene.shot_count; i++)
		if (feed->scene.shots[i].owner == feed->player)
			return true;
	return false;
}

static angle own_heading(void)
{
	return feed_viewpoint(&app.session.remote.feed).ship->body.heading;
}

TEST(a_key_reaches_the_room_with_no_tick_or_scene_to_carry_it)
{
	struct remote *remote = &app.session.remote;

	flying_start(MODE_CREW, "");
	ck_assert(!app_ticking(&app));
	driver_type("i");
	/* Past the app, which therefore sends nothing more. */
	for (const usec deadline = clock_now() + MSEC(8000);
	     flying_own()->pilot.call != CALL_HELP;) {
		REQUIRE(clock_now() < deadline, "the call never came");
		if (!remote_receive(remote, clock_now()))
			poll(NULL, 0, 5);
	}
	flying_stop();
}

TEST(two_keys_together_steer_a_diagonal_and_auto_fire_needs_no_more_keys)
{
	flying_start(MODE_CREW, "");
	driver_key(K_UP);
	driver_key(K_LEFT);
	FLY_UNTIL(own_heading() == direction_heading(DIRECTION_NORTH_WEST));
	driver_key('f');
	FLY_UNTIL(has_own_shot());

	const int32_t first = app.session.remote.feed.scene.shots[0].id;
	FLY_UNTIL(app.session.remote.feed.scene.shot_count > 0 &&
	          app.session.remote.feed.scene.shots[app.session.remote.feed.scene.shot_count - 1]
	                          .id > first + 1);
	flying_stop();
}

TEST(a_held_fire_key_fires_until_it_is_let_go)
{
	struct key space = {.code = ' ', .identity = ' ', .motion = KEY_PRESSED};

	flying_start(MODE_CREW, "");
	app_key(&app, space, clock_now());
	FLY_UNTIL(has_own_shot());
	ck_assert(ARENA->sent.fire);
	space.motion = KEY_RELEASED;
	app_key(&app, space, clock_now());
	FLY_UNTIL(!ARENA->sent.fire);
	flying_stop();
}

TEST(events_reach_the_picture_from_scenes_that_are_never_drawn)
{
	flying_start(MODE_CREW, "");
	driver_key(K_UP);
	FLY_UNTIL(ARENA->picture.coach.flown > 0);

	const int32_t ticks = app.session.remote.feed.scene.ticks;
	const int32_t followed = ARENA->picture.coach.flown;

	/* The scenes pile up, as they do behind a slow frame. */
	poll(NULL, 0, 200);
	FLY_UNTIL(app.session.remote.feed.scene.ticks >= ticks + 5);
	ck_assert_int_eq(ARENA->picture.coach.flown - followed,
	                 app.session.remote.feed.scene.ticks - ticks);
	flying_stop();
}

static const struct {
	const char *leave, *shown, *back;
} excursions[] = {
	{"?", "AUTOPILOT", "\033"},
	{"p", "The room plays on", "p"},
	{"pll\r", "SETTINGS", "\033p"},
	{"q", "Leave the room and quit?", "n"},
};

TEST_EACH(the_autopilot_flies_while_the_player_is_elsewhere, COUNT_OF(excursions))
{
	flying_start(MODE_CREW, "");
	driver_type(excursions[nth].leave);
	ASSERT_SHOWS(excursions[nth].shown);
	FLY_UNTIL(own_seat() == SEAT_AWAY);
	app_interrupt(&app, PAUSE_FOCUS);
	driver_type(excursions[nth].back);
	FLY_UNTIL(own_seat() == SEAT_PERSON);
	ASSERT_HIDES("AUTOPILOT");
	flying_stop();
}

TEST(a_small_window_and_a_stalled_link_give_the_ship_back_by_themselves)
{
	flying_start(MODE_CREW, "");
	driver_resize(30, 10);
	ASSERT_SHOWS("AUTOPILOT");
	FLY_UNTIL(own_seat() == SEAT_AWAY);
	driver_resize(80, 24);
	FLY_UNTIL(own_seat() == SEAT_PERSON);

	flying_stalled = true;
	FLY_UNTIL(own_seat() == SEAT_AWAY);
	ASSERT_SHOWS("the link stalled");
	flying_stalled = false;
	FLY_UNTIL(own_seat() == SEAT_PERSON);
	flying_stop();
}

TEST(the_key_that_ends_an_interruption_also_steers)
{
	flying_start(MODE_CREW, "");
	app_interrupt(&app, PAUSE_FOCUS);
	ASSERT_SHOWS("the window lost focus");
	FLY_UNTIL(own_seat() == SEAT_AWAY);
	driver_key('b');
	FLY_UNTIL(own_seat() == SEAT_PERSON &&
	          own_heading() == direction_heading(DIRECTION_SOUTH_WEST));
	flying_stop();
}

TEST_EACH(leaving_asks_once_and_keeps_no_seat, 2)
{
	flying_start(MODE_RIVALS, "");
	driver_type(nth ? "q" : "phh\r");
	ASSERT_SHOWS("You give up this round");
	driver_type("y");
	ck_assert_int_eq(app.finished, nth);
	if (nth)
		app_stop(&app);
	else
		ASSERT_SHOWS("> New game");
	FLY_UNTIL(flying_rooms()->count == 0);
}

TEST(a_seat_that_has_just_been_given_up_is_not_offered_back)
{
	struct room_request kept;

	driver_visit('a', (struct launch){.arena = true, .room.mode = MODE_RIVALS});
	flying_await_seat();
	FLY_UNTIL(remote_seat_kept(app.session.store, session_pilot_name(&app.session), &kept));

	const pid_t server =
		room_list_server(app.session.store->shared.text, flying_rooms()->list[0].room);
	kill(server, SIGSTOP);
	driver_type("phh\ry");
	kill(server, SIGCONT);
	ASSERT_SHOWS("> New game");
	flying_stop();
}

TEST(a_held_quit_key_does_not_answer_its_own_question)
{
	driver_start((struct launch){0}, "");
	flying_pose(MODE_CREW);
	driver_hold('q', 10, 20);
	ck_assert(!app.finished);
	ASSERT_SHOWS("Leave the room and quit?");
}

TEST_EACH(a_seat_kept_after_a_drop_comes_first, 2)
{
	struct room_request kept;

	driver_visit('a', (struct launch){.arena = true, .room.mode = MODE_RIVALS});
	flying_await_seat();
	app_stop(&app);
	FLY_UNTIL(remote_seat_kept(app.session.store, session_pilot_name(&app.session), &kept));
	driver_visit('a', (struct launch){.arena = nth, .room.mode = MODE_CREW});
	if (!nth) {
		ASSERT_SHOWS("> Back to your rivals");
		driver_type("\r");
	}
	flying_await_seat();
	ck_assert(app.session.remote.returned);
	ck_assert_int_eq(app.session.remote.feed.scene.mode, MODE_RIVALS);
	flying_stop();
}

TEST_EACH(a_room_that_dies_leaves_the_title_with_the_reason_and_another, 2)
{
	flying_start(MODE_RIVALS, "");
	driver_type(nth ? "?" : "");
	kill(room_list_server(app.session.store->shared.text, flying_rooms()->list[0].room),
	     SIGKILL);
	FLY_UNTIL(!session_in_room(&app.session));

	/* These were meant for the ship. */
	const usec landed = TITLE->deaf_until - 1;
	app_key(&app, (struct key){.code = K_DOWN}, landed);
	app_key(&app, (struct key){.code = ' '}, landed + MSEC(500));
	ASSERT_SHOWS("The room has gone");
	ASSERT_SHOWS("> Try rivals again");
	app_key(&app, (struct key){.code = K_ENTER}, landed + MSEC(600));
	flying_await_seat();
	ck_assert_int_eq(app.session.remote.feed.scene.mode, MODE_RIVALS);
	flying_stop();
}

TEST(the_menu_shuts_watchers_out_of_the_room)
{
	flying_start(MODE_CREW, "");
	FLY_UNTIL(flying_rooms()->list[0].game != 0);
	driver_type("pm");
	ASSERT_SHOWS("m lets others watch");
	FLY_UNTIL(flying_rooms()->list[0].game == 0);
	flying_stop();
}

TEST(a_ship_that_has_had_no_key_for_20_s_goes_to_the_autopilot_until_one_comes)
{
	flying_start(MODE_CREW, "");
	ARENA->idle.ticks = SECONDS(20) - 5;
	FLY_UNTIL(own_seat() == SEAT_AWAY);
	ASSERT_SHOWS("AUTOPILOT: no key has come for a while");
	driver_key(K_UP);
	FLY_UNTIL(own_seat() == SEAT_PERSON);
	flying_stop();
}

TEST(waiting_as_a_wreck_needs_no_key_but_the_next_ship_has_only_8_s)
{
	struct feed *feed = &app.session.remote.feed;
	struct idle_timer idle = {0};

	driver_start((struct launch){0}, "");
	flying_pose(MODE_CREW);

	struct scene_unit *ship = &feed->scene.units[flying_own()->ship];
	ship->state = STATE_WRECKED;
	for (int32_t tick = 0; tick < SECONDS(35); tick++)
		ck_assert(!idle_timer_tick(&idle, feed_viewpoint(feed)));
	ship->state = STATE_ROAMING;
	for (int32_t tick = 1; tick <= SECONDS(8); tick++)
		ck_assert(idle_timer_tick(&idle, feed_viewpoint(feed)) == (tick == SECONDS(8)));
}

TEST(the_warning_for_the_idle_says_what_will_keep_the_seat)
{
	driver_start((struct launch){0}, "");
	flying_pose(MODE_CREW);
	app.session.remote.idle_in = 12;
	driver_resize(40, 16);
	ASSERT_SHOWS("Press a key, or lose your seat in 12 s");
	driver_type("?");
	ASSERT_SHOWS("Fly again, or lose your seat in 12 s");
}

TEST(one_who_joins_on_the_podium_is_shown_nothing_of_the_last_pilot_as_theirs)
{
	struct scene *scene = &app.session.remote.feed.scene;

	driver_start((struct launch){0}, "");
	flying_pose(MODE_RIVALS);
	scene->wave.phase = PHASE_OVER;
	scene->players[0].pilot.won = true;
	ASSERT_SHOWS(">1 Ann");
	ARENA->seated = false;
	ASSERT_SHOWS("Ann WINS");
	ASSERT_SHOWS("You have a seat in it");
	ASSERT_HIDES(">1 Ann");
	ASSERT_HIDES("YOU");
}

TEST(the_podium_gives_the_run_its_place_in_the_table)
{
	struct round_result run = {
		.game = 7,
		.mode = MODE_CREW,
		.date = DRIVER_DATE,
		.points = 9000,
		.wave = 2,
		.ticks = SECONDS(200),
		.pilot_count = 1,
		.pilots = {{.name = {"Ann"}, .points = 500, .ticks = SECONDS(200)}}};

	driver_start((struct launch){0}, "");
	ck_assert(ledger_enter_round(app.session.store, &run, &app.session.store->error));
	run.game = 8;
	run.points = 500;
	ck_assert(ledger_enter_round(app.session.store, &run, &app.session.store->error));
	flying_pose(MODE_CREW);
	app.session.remote.game = 8;
	app.session.remote.feed.scene.wave.phase = PHASE_OVER;
	ARENA->podium_ticks = SECONDS(1);
	app_keep(&app);
	ASSERT_SHOWS("Place 2 in the crew table");
}
