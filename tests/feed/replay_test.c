/* Stored games, and live ones with their player in another process. */
#include "feed/replay.h"

#include <errno.h>

#include "feed/flight.h"
#include "presence/live.h"

static struct store store;
static struct replay replay;
static struct flight_process ann;
static struct error error;

static void start(int ticks)
{
	ann = flight_remote();
	flight_ask(&ann, flight_start, 1);
	flight_ask(&ann, flight_tick, ticks);
	store = fixture_player('b', 10);
}

static bool watch(void)
{
	ck_assert(live_take_pass(&store));
	return replay_watch(&replay, &store, ann.game, &error);
}

static void start_and_watch(void)
{
	start(SECONDS(2));
	ck_assert_msg(watch(), "%s", error.text);
}

static void attend(int ticks)
{
	for (int i = 0; i < ticks; i++) {
		replay_attend(&replay);
		while (replay.airing != AIRING_REFUSED &&
		       replay.feed.scene.ticks < replay_present(&replay))
			REQUIRE(replay_step(&replay), "the present is not in the file");
	}
}

static void play_along(int ticks)
{
	for (int i = 0; i < ticks; i++) {
		flight_ask(&ann, flight_tick, 1);
		attend(1);
	}
}

/* Within a second, the watcher has seen all that the player did. */
static void assert_comes_to(enum airing airing)
{
	attend(SECONDS(1));
	ck_assert_int_eq(replay.airing, airing);
	ck_assert_int_eq(replay.feed.scene.ticks, ann.tick);
}

static void assert_follows_play(void)
{
	play_along(SECONDS(2));
	ck_assert_int_eq(replay.airing, AIRING_FLYING);
	ck_assert_int_lt(ann.tick - replay.feed.scene.ticks, SECONDS(1));
	ck_assert_int_eq(ann.watchers, 1);
	ck_assert_str_eq(replay.damage.text, "");
}

static void assert_smooth_for(int ticks)
{
	for (int i = 0; i < ticks; i++) {
		const int32_t before = replay_present(&replay);

		play_along(1);
		REQUIRE(replay_present(&replay) == before + 1, "from %d to %d", before,
		        replay_present(&replay));
		REQUIRE(ann.tick - before < SECONDS(1), "%d behind", ann.tick - before);
	}
}

TEST(a_stored_game_plays_from_its_first_scene_to_its_last_and_stays_there)
{
	start(100);
	flight_ask(&ann, flight_finish, 1);
	ck_assert(replay_open(&replay, AUDIENCE_OWNER, flight_path(ann.game).text, &error));
	replay_attend(&replay);
	ck_assert_int_eq(replay.airing, AIRING_STORED);
	ck_assert_int_eq(replay_present(&replay), 100);
	ck_assert(!replay.feed.steered);
	replay.feed.step(&replay.feed, &(struct command){0});
	ck_assert_int_eq(replay.feed.scene.ticks, 1);
	replay_seek(&replay, 99);
	ck_assert(replay_step(&replay));
	ck_assert(!replay_step(&replay));
	ck_assert_int_eq(replay.feed.scene.ticks, 100);
	ck_assert_str_eq(replay.damage.text, "");

	ck_assert(!replay_open(&replay, AUDIENCE_OWNER, "missing", &error));
	ASSERT_CONTAINS(error.text, "missing");
}

TEST_EACH(a_second_after_arriving_a_watcher_moves_smoothly_and_is_under_a_second_behind, 5)
{
	start(SECONDS(2) + 7 * nth);
	ck_assert(watch());
	play_along(SECONDS(1));
	ck_assert_int_eq(ann.watchers, 1);
	assert_smooth_for(SECONDS(6));
	replay_close(&replay);
	flight_ask(&ann, flight_tick, LIVE_LINGER);
	ck_assert_int_eq(ann.watchers, 0);
}

TEST_EACH(a_watcher_who_comes_and_goes_does_not_make_the_count_blink, 3)
{
	static const int gaps[] = {MILLISECONDS(400), SECONDS(2), SECONDS(8)};

	start(SECONDS(2));
	for (int look = 0; look < 4; look++) {
		ck_assert(watch());
		flight_ask(&ann, flight_tick, MILLISECONDS(400));
		replay_close(&replay);
		for (int tick = 0; tick < gaps[nth]; tick++) {
			flight_ask(&ann, flight_tick, 1);
			REQUIRE(ann.watchers == 1, "%d ticks after look %d", tick, look);
		}
	}
}

TEST_EACH(a_first_watcher_waits_a_third_of_a_second_at_most_and_sees_no_jump, 8)
{
	int waits = 0;

	start(SECONDS(2) + 3 * nth);
	ck_assert(watch());
	for (int i = 0; i < SECONDS(2); i++) {
		const int32_t before = replay_present(&replay);

		play_along(1);

		const int32_t step = replay_present(&replay) - before;
		waits += step == 0;
		REQUIRE(step >= 0 && step <= 2, "%d ticks at once, after %d", step, i);
		REQUIRE(ann.tick - before < SECONDS(1), "%d behind", ann.tick - before);
	}
	ck_assert_int_le(waits, LIVE_STRIDE);
	replay_close(&replay);
}

TEST_EACH(after_a_pause_the_picture_starts_once_and_does_not_stutter, 4)
{
	start_and_watch();
	play_along(40 + 3 * nth);
	flight_ask(&ann, flight_pause, 1);
	assert_comes_to(AIRING_PAUSED);
	while (replay_present(&replay) == SECONDS(2) + 40 + 3 * nth)
		play_along(1);
	assert_smooth_for(SECONDS(2));
	replay_close(&replay);
}

TEST(a_game_from_which_nothing_comes_counts_as_paused)
{
	start_and_watch();
	play_along(43);
	attend(SECONDS(1));
	ck_assert_int_eq(replay.airing, AIRING_FLYING);
	attend(SECONDS(2));
	ck_assert_int_eq(replay.airing, AIRING_PAUSED);
	assert_follows_play();
	replay_close(&replay);
}

TEST(a_watcher_who_was_held_up_or_has_rewound_can_catch_up)
{
	start_and_watch();
	flight_ask(&ann, flight_tick, SECONDS(20));
	replay_seek(&replay, 3);
	replay_attend(&replay);
	ck_assert_int_eq(replay.feed.scene.ticks, 3);
	ck_assert_int_lt(ann.tick - replay_present(&replay), SECONDS(1));
	play_along(SECONDS(1));
	assert_smooth_for(SECONDS(1));
	replay_close(&replay);
}

TEST(a_watcher_follows_a_pause_a_leaving_a_return_and_the_end)
{
	start_and_watch();
	play_along(43);
	flight_ask(&ann, flight_pause, 1);
	assert_comes_to(AIRING_PAUSED);
	ck_assert_str_eq(replay.live.name.text, "Ann");
	assert_follows_play();
	flight_ask(&ann, flight_leave, 1);
	assert_comes_to(AIRING_LEFT);
	flight_ask(&ann, flight_continue, 1);
	assert_comes_to(AIRING_PAUSED);
	assert_follows_play();
	flight_ask(&ann, flight_finish, 1);
	attend(1);
	ck_assert_int_eq(replay.airing, AIRING_FLYING);
	assert_comes_to(AIRING_OVER);
	ck_assert(!watch());
	ASSERT_CONTAINS(error.text, "no longer being played");
}

TEST(a_watcher_follows_a_game_to_another_process)
{
	start_and_watch();
	struct flight_process first = ann;

	play_along(43);
	flight_ask(&first, flight_pause, 1);
	ann = flight_remote();
	flight_ask(&ann, flight_continue, 1);
	flight_ask(&first, flight_leave, 1);
	assert_follows_play();
	replay_close(&replay);
}

TEST_EACH(a_watcher_goes_back_with_a_game_that_is_continued_after_a_kill, 2)
{
	start_and_watch();
	flight_ask(&ann, flight_pause, 1);
	play_along(SECONDS(7));
	fixture_kill(ann.pid);
	attend(SECONDS(1));
	ck_assert_int_eq(replay.airing, AIRING_LEFT);
	ann = flight_remote();
	flight_ask(&ann, flight_continue, 1);
	/* A watcher who is held up meanwhile never sees the file shrink. */
	if (nth)
		flight_ask(&ann, flight_tick, SECONDS(9));
	else
		assert_comes_to(AIRING_PAUSED);
	assert_follows_play();
	replay_close(&replay);
}

static void keep_none(struct flight *flight)
{
	flight->store.most_recorded = 0;
}

TEST(a_watcher_follows_a_return_on_a_host_that_keeps_no_recordings)
{
	start_and_watch();
	flight_ask(&ann, keep_none, 1);
	flight_ask(&ann, flight_leave, 1);
	assert_comes_to(AIRING_LEFT);
	flight_ask(&ann, flight_continue, 1);
	assert_follows_play();
	replay_close(&replay);
}

static void run_out_of_room(struct flight *flight)
{
	text_copy_safe(error.text, sizeof error.text, file_cause(ENOSPC));
	ck_assert(broadcast_make_room(&flight->solo.broadcast, &error, 50));
}

TEST(a_watcher_outlasts_a_recording_that_gives_way_to_a_save)
{
	start_and_watch();
	play_along(SECONDS(5));
	flight_ask(&ann, run_out_of_room, 1);
	for (int i = 0; i < SECONDS(1); i++) {
		replay_attend(&replay);
		replay_step(&replay);
	}
	ck_assert_int_eq(replay.airing, AIRING_REFUSED);
	ck_assert_str_eq(replay.damage.text, "");
	flight_ask(&ann, flight_pause, 1);
	assert_follows_play();
	replay_close(&replay);
}

TEST_EACH(a_refusal_shows_nothing_more_until_it_is_taken_back, 2)
{
	start_and_watch();
	play_along(43);
	flight_ask(&ann, nth ? flight_stop_recording : flight_refuse, 1);
	ck_assert_int_eq(ann.watchers, 0);

	const int32_t refused_at = ann.tick;
	play_along(SECONDS(3));
	ck_assert_int_eq(replay.airing, AIRING_REFUSED);
	replay_seek(&replay, ann.tick);
	ck_assert_int_le(replay.feed.scene.ticks, refused_at + MILLISECONDS(200));
	ck_assert_int_eq(ann.watchers, 0);
	flight_ask(&ann, flight_allow, 1);
	assert_follows_play();

	flight_ask(&ann, flight_refuse, 1);
	ck_assert(!watch());
	ASSERT_CONTAINS(error.text, "not open to watchers");
}
