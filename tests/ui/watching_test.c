/* Watching Ann, who plays in another process, and being watched. */
#include <unistd.h>

#include "feed/flight.h"
#include "ui/driver.h"

static const struct launch title = {0};
static const struct launch watch = {.watch = true};
static struct flight_process ann;

static void start_ann(void)
{
	ann = flight_remote();
	flight_ask(&ann, flight_start, 1);
	flight_ask(&ann, flight_tick, SECONDS(8));
}

static void watch_ann(void)
{
	start_ann();
	driver_visit('b', (struct launch){.watch = true, .sought = {"ANN"}});
	ASSERT_SHOWS("LIVE  Ann");
}

static void run_both(int ticks)
{
	for (; ticks > 0; ticks--) {
		flight_ask(&ann, flight_tick, 1);
		driver_run(1);
	}
}

static void assert_live(void)
{
	ASSERT_SHOWS("LIVE  Ann");
	ASSERT_NEAR(driver_viewed_tick(), ann.tick, SECONDS(1));
}

TEST(the_title_counts_the_players_and_leads_to_their_games)
{
	driver_visit('b', title);
	ASSERT_SHOWS("Watch: nobody playing");
	start_ann();
	driver_refresh();
	ASSERT_SHOWS("Watch: 1 playing");
	driver_type("jjjjjj\r");
	ASSERT_SHOWS("> Ann");
	driver_type("\r");
	run_both(SECONDS(2));
	assert_live();
	ck_assert_int_eq(ann.watchers, 1);

	driver_type("qq");
	ASSERT_SHOWS("> Watch: 1 playing");
	run_both(LIVE_LINGER);
	ck_assert_int_eq(ann.watchers, 0);
}

TEST(outside_a_host_nothing_speaks_of_watching)
{
	driver_start(title, "");
	ASSERT_HIDES("Watch");
	driver_type("kk\r");
	ASSERT_SHOWS("Record games");
	ASSERT_HIDES("may watch");
}

TEST(a_named_player_is_waited_for)
{
	driver_visit('\0', (struct launch){.watch = true, .sought = {"ann"}});
	ASSERT_SHOWS("ann is not playing");
	ck_assert(!app_status(&app).shows_play);
	start_ann();
	driver_refresh();
	assert_live();
}

TEST(for_one_who_came_to_watch_escape_is_the_list_and_quit_is_the_door)
{
	watch_ann();
	driver_key(K_ESCAPE);
	ASSERT_SHOWS("NOW PLAYING");
	driver_type("\rq");
	ck_assert(app.finished);
}

TEST_EACH(a_watcher_can_rewind_and_catch_up, 3)
{
	watch_ann();
	driver_key(K_LEFT);
	run_both(10);
	ASSERT_SHOWS("0:05 BEHIND");
	ASSERT_SHOWS("End live");
	driver_key(((uint32_t[]){K_END, 'l', K_UP})[nth]);
	run_both(nth == 2 ? SECONDS(6) : 1);
	assert_live();
	ASSERT_HIDES("x2");
}

TEST(a_watcher_who_has_read_the_help_is_live_again_at_once)
{
	watch_ann();
	driver_type("?");
	run_both(SECONDS(4));
	driver_key(K_ESCAPE);
	run_both(1);
	assert_live();
}

TEST(a_watcher_is_idle_only_while_the_game_stands_still)
{
	watch_ann();
	run_both(SECONDS(1));
	ck_assert(app_status(&app).shows_play);
	flight_ask(&ann, flight_pause, 1);
	driver_run(SECONDS(2));
	ASSERT_SHOWS("Ann has paused");
	ck_assert(!app_status(&app).shows_play);
	run_both(SECONDS(1));
	ASSERT_HIDES("has paused");
	ck_assert(app_status(&app).shows_play);
}

TEST(a_watcher_at_the_list_is_idle_only_while_it_has_no_game_to_see)
{
	driver_visit('b', watch);
	ck_assert(!app_status(&app).shows_play);
	start_ann();
	driver_refresh();
	ck_assert(app_status(&app).shows_play);
	flight_ask(&ann, flight_refuse, 1);
	driver_refresh();
	ck_assert(!app_status(&app).shows_play);
	flight_ask(&ann, flight_allow, 1);
	flight_ask(&ann, flight_pause, 1);
	driver_refresh();
	ck_assert(!app_status(&app).shows_play);
}

/* The ship is near the middle, below any panel. */
static bool shows_ship(void)
{
	driver_screen();
	for (int y = 8; y < 15; y++)
		for (int x = 25; x < 55; x++)
			if (canvas_row(&canvas, y)[x].glyph == '@')
				return true;
	return false;
}

TEST(a_paused_ranked_game_cannot_be_studied_from_a_second_window)
{
	watch_ann();
	run_both(SECONDS(1));
	ck_assert(shows_ship());
	flight_ask(&ann, flight_pause, 1);
	driver_run(SECONDS(2));
	ck_assert(!shows_ship());
	driver_type(",");
	ck_assert(!shows_ship());
	ASSERT_SHOWS("Ann has paused");
	driver_type("0");
	ck_assert(shows_ship());
	driver_type("l");
	run_both(SECONDS(1));
	ck_assert(shows_ship());
}

static void see_game_end(void)
{
	watch_ann();
	flight_ask(&ann, flight_finish, 1);
	driver_run(SECONDS(2));
	ASSERT_SHOWS("GAME OVER");
	ASSERT_SHOWS("Waiting for the next game");
	ck_assert(!app_status(&app).shows_play);
	flight_ask(&ann, flight_start, 1);
	run_both(SECONDS(2));
	ASSERT_SHOWS("Next: Ann, on wave 1");
}

TEST_EACH(the_next_game_is_offered_and_comes_with_enter_or_in_time, 2)
{
	see_game_end();
	ck_assert(app_status(&app).shows_play);
	if (nth)
		driver_type("\r");
	run_both(nth ? 1 : SECONDS(8));
	assert_live();
	ck_assert_int_eq(VIEWER->playhead.replay.live.game, ann.game);
	driver_key(K_ESCAPE);
	ASSERT_SHOWS("NOW PLAYING");
}

TEST(a_key_stops_the_count_to_the_next_game)
{
	see_game_end();
	driver_type("x");
	run_both(SECONDS(9));
	ASSERT_SHOWS("Enter watch   Esc back");
}

TEST(an_offered_game_that_has_just_gone_leads_to_the_list)
{
	see_game_end();
	flight_ask(&ann, flight_leave, 1);
	driver_type("\r");
	ASSERT_SHOWS("cannot be watched just now");
	ASSERT_SHOWS("Nobody is playing");
}

TEST(a_player_who_leaves_and_continues_is_picked_up_again)
{
	watch_ann();
	flight_ask(&ann, flight_leave, 1);
	driver_run(SECONDS(2));
	ASSERT_SHOWS("Ann has left the game");
	flight_ask(&ann, flight_continue, 1);
	run_both(SECONDS(2));
	assert_live();
}

TEST(a_refusal_hides_the_game_and_its_past)
{
	watch_ann();
	flight_ask(&ann, flight_refuse, 1);
	run_both(SECONDS(1));
	driver_type("0");
	ASSERT_SHOWS("Ann is playing in private");
	ASSERT_HIDES("SCORE");
	driver_key(K_ESCAPE);
	driver_type("\r");
	ASSERT_SHOWS("NOW PLAYING");
	ASSERT_SHOWS("Ann is playing in private");
}

static void score(struct flight *flight)
{
	flight->solo.save.game.players[0].score = 500;
}

TEST_EACH(a_game_played_in_private_replays_from_its_players_profile_but_not_from_a_table, 2)
{
	ann = flight_remote();
	flight_ask(&ann, flight_refuse, 1);
	flight_ask(&ann, flight_start, 1);
	flight_ask(&ann, flight_tick, SECONDS(2));
	flight_ask(&ann, score, 1);
	flight_ask(&ann, flight_finish, 1);
	driver_visit(nth ? 'a' : 'b', title);
	driver_type(nth ? "jjjjj\rr" : "jjjj\rr");
	ASSERT_SHOWS(nth ? "REPLAY  Ann" : "That game was played in private");
}

static void take_pass(struct flight *flight)
{
	ck_assert(live_take_pass(&flight->store));
}

static void return_pass(struct flight *flight)
{
	live_return_pass(&flight->store);
}

TEST(a_watcher_over_the_cap_is_told_so_and_can_try_again)
{
	start_ann();
	flight_ask(&ann, take_pass, 1);
	driver_visit('b', watch);
	app.session.store->most_watchers = 1;
	driver_resize(40, 16);
	driver_type("\r");
	ASSERT_SHOWS("Too many are watching. Try again soon");
	flight_ask(&ann, return_pass, 1);
	driver_type("\r");
	assert_live();
}

static void score_more(struct flight *flight)
{
	flight->solo.save.game.players[0].score = 7777;
	flight_fly(flight, SECONDS(2));
}

/* The same player's practice game, so that it replaces no save. */
static void start_practice(struct flight *flight)
{
	solo_share(&flight->solo, true, true, name_from("Cy"));
	solo_start(&flight->solo, &flight->store,
	           (struct setup){5, DIFFICULTY_NORMAL, 2, HULL_SKIFF}, MODE_PRACTICE, true);
}

TEST(the_choice_stays_with_its_game_as_the_list_changes_order)
{
	struct flight_process other = flight_remote();

	start_ann();
	driver_visit('b', watch);
	flight_ask(&other, start_practice, 1);
	flight_ask(&other, score_more, 1);
	driver_refresh();
	ASSERT_SHOWS("2 of 2");
	ASSERT_SHOWS("> Ann");
	ASSERT_SHOWS("7,777    2  practice");
	driver_type("k\r");
	ASSERT_SHOWS("LIVE  Cy");
}

TEST(a_pause_offers_another_game_but_never_leaves_by_itself)
{
	struct flight_process other = flight_remote();

	watch_ann();
	flight_ask(&other, start_practice, 1);
	flight_ask(&other, score_more, 1);
	flight_ask(&ann, flight_pause, 1);
	driver_run(SECONDS(20));
	ASSERT_SHOWS("Ann has paused");
	ASSERT_SHOWS("Enter watch Cy instead");
	ck_assert(app_status(&app).shows_play);
	driver_type("\r");
	ASSERT_SHOWS("LIVE  Cy");
}

TEST(a_long_list_scrolls_on_a_phone)
{
	driver_visit('b', watch);
	driver_resize(40, 16);

	struct live_games *games = &WATCH_LIST->games;
	games->playing = 150;
	for (; games->count < LIVE_MOST_LISTED; games->count++)
		games->list[games->count] = (struct live_game){.game = 1 + games->count,
		                                               .name = name_from("Twelve chars"),
		                                               .guest = true,
		                                               .score = 1000000 - games->count,
		                                               .wave = 100};
	driver_type("k");
	ASSERT_SHOWS("100 of 150");
	ASSERT_SHOWS("> ~Twelve chars    999,901  100 private");
	ASSERT_SHOWS("Enter watch");
}

static struct live_game first_listed(struct store *store)
{
	static struct live_games games;

	live_list(store, &games);
	ck_assert_int_eq(games.count, 1);
	return games.list[0];
}

static void join_game(struct flight *flight)
{
	take_pass(flight);
	live_watch(&flight->store, first_listed(&flight->store).game);
}

static void find_game_closed(struct flight *flight)
{
	if (first_listed(&flight->store).open)
		_exit(EXIT_FAILURE);
}

TEST(a_player_sees_a_watcher_and_can_refuse_for_good)
{
	struct flight_process watcher = flight_remote();

	driver_visit('b', (struct launch){.skip_title = true});
	driver_run(SECONDS(1));
	ASSERT_HIDES("WATCHING");
	flight_ask(&watcher, join_game, 1);
	/* How long it is shown for depends on the world's other news. */
	for (int tick = 0; !strstr(driver_screen(), "You are being watched. Pause to refuse");
	     tick++) {
		REQUIRE(tick < SECONDS(10), "the player was never told");
		driver_run(1);
	}
	ASSERT_SHOWS("1 WATCHING");
	driver_resize(40, 16);
	driver_type("p");
	ASSERT_SHOWS("m shuts them out");
	driver_type("m");
	ASSERT_HIDES("WATCHING");
	flight_ask(&watcher, find_game_closed, 1);
	ASSERT_CONTAINS(scratch_read(app.session.settings.file.text), "watchers = no");
	ASSERT_SHOWS("m lets others watch, from now on");
	driver_type("m");
	ck_assert(app.session.settings.watchers);
}

TEST(a_paused_player_sees_watchers_come_and_go)
{
	struct flight_process watcher = flight_remote();

	driver_visit('b', (struct launch){.skip_title = true});
	ck_assert(!app_status(&app).refreshing);
	driver_type("p");
	ck_assert(!app_refresh(&app));
	flight_ask(&watcher, join_game, 1);
	driver_refresh();
	ASSERT_SHOWS("1 WATCHING");
	ASSERT_SHOWS("m shuts them out");
	flight_ask(&watcher, return_pass, 1);
	for (int second = 1; SECONDS(second) < LIVE_LINGER; second++)
		ck_assert(!app_refresh(&app));
	ck_assert(app_refresh(&app));
	ASSERT_HIDES("WATCHING");
}

TEST(a_pause_outside_a_host_has_nothing_to_wake_for)
{
	driver_start((struct launch){.skip_title = true}, "");
	driver_type("p");
	ck_assert(!app_status(&app).refreshing);
}
