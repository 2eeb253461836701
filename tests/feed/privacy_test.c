/* Ann turns watchers off and on again. Only she can reach what she flew in between. */
#include "feed/flight.h"
#include "feed/replay.h"
#include "host/fetch.h"

static struct flight_process ann;
static struct replay replay;
static struct error error;
static int32_t closed_at, opened_at;

static void fly_partly_in_private(bool across_a_continue)
{
	ann = flight_remote();
	flight_ask(&ann, flight_start, 1);
	flight_ask(&ann, flight_tick, 43);
	flight_ask(&ann, flight_refuse, 1);
	closed_at = ann.tick;
	flight_ask(&ann, flight_tick, 100);
	if (across_a_continue) {
		flight_ask(&ann, flight_leave, 1);
		flight_ask(&ann, flight_continue, 1);
	}
	flight_ask(&ann, flight_tick, 50);
	flight_ask(&ann, flight_allow, 1);
	opened_at = ann.tick;
	flight_ask(&ann, flight_tick, 31);
	flight_ask(&ann, flight_pause, 1);
}

/* By seeking and by playing, it has all that was open and nothing else. */
static void assert_only_the_open_parts(void)
{
	const struct scene *scene = &replay.feed.scene;

	for (int32_t tick = ann.tick; tick >= 0; tick--) {
		replay_seek(&replay, tick);
		REQUIRE(scene->ticks ==
		                (tick >= closed_at && tick < opened_at ? closed_at - 1 : tick),
		        "%d for %d", scene->ticks, tick);
	}
	while (scene->ticks < ann.tick) {
		const int32_t next = scene->ticks + 1 == closed_at ? opened_at : scene->ticks + 1;

		REQUIRE(replay_step(&replay) && scene->ticks == next, "%d for %d", scene->ticks,
		        next);
	}
	ck_assert_str_eq(replay.damage.text, "");
	replay_close(&replay);
}

TEST_EACH(a_watcher_cannot_rewind_into_it, 2)
{
	struct store store = fixture_player('b', 10);

	fly_partly_in_private(nth);
	ck_assert(live_take_pass(&store));
	ck_assert_msg(replay_watch(&replay, &store, ann.game, &error), "%s", error.text);
	assert_only_the_open_parts();
}

TEST(the_finished_recording_has_it_for_its_owner_alone)
{
	fly_partly_in_private(true);
	flight_ask(&ann, flight_finish, 1);
	ck_assert(flight_recorded(ann.game)->complete);
	ck_assert(replay_open(&replay, AUDIENCE_ANYONE, flight_path(ann.game).text, &error));
	ck_assert(replay_contents(&replay)->complete);
	assert_only_the_open_parts();
}

static bool fetch_as(char key)
{
	const struct host_options options = {.folder = "host"};
	const struct caller caller = {.known = true,
	                              .visitor = fixture_player(key, 10).visitor,
	                              .request = {.kind = REQUEST_RECORDING, .name = {"Ann"}}};
	FILE *out = fopen("fetched", "wb");

	ck_assert(out && freopen("complaints", "w", stderr));

	const bool fetched = fetch_recording(out, &options, &caller);
	ck_assert_int_eq(fclose(out), 0);
	return fetched;
}

TEST(a_fetched_file_does_not_hold_it_unless_its_owner_asked)
{
	fly_partly_in_private(false);
	flight_ask(&ann, flight_finish, 1);
	ck_assert(fetch_as('b'));
	ck_assert(replay_open(&replay, AUDIENCE_OWNER, "fetched", &error));
	assert_only_the_open_parts();
	ck_assert(fetch_as('a'));
	ck_assert_int_eq(flight_whole("fetched")->last_tick, ann.tick);
}

TEST(a_private_game_stays_so_when_it_is_replaced_with_watchers_on)
{
	ann = flight_remote();
	flight_ask(&ann, flight_refuse, 1);
	flight_ask(&ann, flight_start, 1);
	flight_ask(&ann, flight_tick, 40);
	flight_ask(&ann, flight_leave, 1);

	const int64_t game = ann.game;
	flight_ask(&ann, flight_allow, 1);
	flight_ask(&ann, flight_start, 1);
	ck_assert(flight_recorded(game)->complete);
	ck_assert(recording_is_private(flight_path(game).text));
	ck_assert(!recording_is_private(flight_path(ann.game).text));
}

TEST(a_game_that_was_private_throughout_is_not_there_to_fetch)
{
	ann = flight_remote();
	flight_ask(&ann, flight_refuse, 1);
	flight_ask(&ann, flight_start, 1);
	flight_ask(&ann, flight_tick, 40);
	flight_ask(&ann, flight_finish, 1);
	ck_assert(!fetch_as('b'));
	ck_assert(fetch_as('a'));
}

/* Made by fly_partly_in_private(true). */
TEST(the_sample_with_a_private_part_keeps_it_so)
{
	const struct path sample = scratch_source("tests/samples/recording-1-private");

	closed_at = 43;
	opened_at = 193;
	ann.tick = 224;
	ck_assert_int_eq(flight_whole(sample.text)->last_tick, ann.tick);
	ck_assert(replay_open(&replay, AUDIENCE_ANYONE, sample.text, &error));
	assert_only_the_open_parts();
}
