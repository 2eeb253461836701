/* The ways from a player's own pages to their recordings. */
#include <unistd.h>

#include "recording/retention.h"
#include "ui/driver.h"

enum {
	FLIGHT = SECONDS(12)
};

static const struct launch title = {0};

/* Returns the game's identity. */
static int64_t play(int32_t points, const char *settings, const char *name)
{
	driver_start((struct launch){.skip_title = true}, settings);
	const int64_t game = app.session.solo.save.id;

	driver_run(FLIGHT);
	driver_lose(points);
	driver_type(name);
	driver_type("\r");
	return game;
}

static int64_t viewed_game(void)
{
	ASSERT_SHOWS("REPLAY ");
	return replay_contents(&VIEWER->playhead.replay)->label.game;
}

TEST(the_last_page_replays_the_last_ten_seconds_and_comes_back)
{
	const int64_t game = play(500, "", "Ann");
	const int32_t end = app.session.solo.feed.scene.ticks;

	driver_resize(40, 16);
	ASSERT_SHOWS("GAME OVER");
	ASSERT_SHOWS("r replay the last ten seconds");
	driver_type("r");
	ck_assert_int_eq(viewed_game(), game);
	ck_assert_int_eq(driver_viewed_tick(), end - SECONDS(10));
	driver_run(SECONDS(14));
	ASSERT_SHOWS("Enter new game");
	driver_type("\r");
	ck_assert(driver_top() == &solo_screen);
	ck_assert_int_eq(driver_top_score(), 500);
}

TEST(after_a_key_that_replay_stays_and_reaches_the_whole_game)
{
	play(500, "", "Ann");
	driver_type("r0");
	ck_assert_int_eq(driver_viewed_tick(), 0);
	driver_run(FLIGHT + SECONDS(5));
	ASSERT_SHOWS("Space again");
	driver_key(K_ESCAPE);
	ASSERT_SHOWS("Enter new game");
}

TEST(a_name_typed_at_the_end_is_the_recordings)
{
	play(500, "", "rory");
	driver_type("r");
	ASSERT_SHOWS("REPLAY  rory");
}

TEST(with_recording_off_nothing_offers_a_replay)
{
	const int64_t game = play(500, "record = no\n", "Ann");

	ck_assert(!retention_has(app.session.store, game));
	ASSERT_HIDES("replay");
	driver_type("r");
	ASSERT_SHOWS("Enter new game");
	driver_start(title, "");
	driver_type("jjjj\r");
	ASSERT_SHOWS("Ann");
	ASSERT_HIDES("replay");
}

TEST(the_tables_replay_the_chosen_game_and_pass_over_unrecorded_ones)
{
	const int64_t first = play(900, "", "Ann");
	play(700, "record = no\n", "Bob");
	const int64_t third = play(500, "", "Cy");

	driver_start(title, "");
	driver_type("jjjj\r\r");
	ck_assert_int_eq(viewed_game(), first);
	ck_assert_int_eq(driver_viewed_tick(), 0);
	driver_type("qj\r");
	ck_assert_int_eq(viewed_game(), third);
	driver_type("?qqq");
	ASSERT_SHOWS("> High scores");
}

TEST(the_profile_replays_a_best_and_a_recent_game)
{
	const int64_t best = play(900, "", "Ann");
	const int64_t latest = play(500, "", "Ann");

	driver_start(title, "");
	driver_type("jjjjj\rr");
	ck_assert_int_eq(viewed_game(), best);
	driver_type("ql\r");
	ck_assert_int_eq(viewed_game(), latest);
	driver_type("qj\r");
	ck_assert_int_eq(viewed_game(), best);
}

TEST(the_profile_can_still_rename_after_a_replay)
{
	play(900, "", "Ann");
	driver_start(title, "");
	driver_type("jjjjj\rrqlh\r");
	ASSERT_SHOWS("Your name: ");
}

TEST(a_recording_that_has_gone_since_it_was_listed_is_reported)
{
	const int64_t game = play(900, "", "Ann");

	driver_start(title, "");
	driver_type("jjjj\r");
	ck_assert_int_eq(unlink(retention_path(app.session.store, game).text), 0);
	driver_type("\r");
	ck_assert(driver_top() == &scoreboard_screen && !app.session.failed);
	ASSERT_SHOWS("no longer kept");
}
