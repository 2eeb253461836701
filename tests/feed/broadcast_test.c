/* The recording of the player's own game. */
#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "feed/flight.h"
#include "presence/live.h"
#include "recording/retention.h"

static struct flight ann;

static int64_t start(void)
{
	flight_arrive(&ann);
	flight_start(&ann);
	return ann.solo.save.id;
}

static void assert_recorded(int64_t game, int32_t last_tick, bool complete)
{
	const struct contents *contents = flight_recorded(game);

	ck_assert_int_eq(contents->label.game, game);
	ck_assert_int_eq(contents->first_tick, 0);
	ck_assert_int_eq(contents->last_tick, last_tick);
	ck_assert_int_eq(contents->complete, complete);
}

TEST(a_game_is_one_recording_across_pauses_and_continues)
{
	const int64_t game = start();

	flight_fly(&ann, 47);
	solo_note_pause(&ann.solo);
	assert_recorded(game, 47, false);
	flight_fly(&ann, 5);
	ann.solo.feed.keep(&ann.solo.feed);
	assert_recorded(game, 52, false);
	flight_leave(&ann);
	flight_continue(&ann);
	flight_fly(&ann, 200);
	flight_finish(&ann);
	assert_recorded(game, 252, true);
	solo_stop(&ann.solo);
	ck_assert_str_eq(flight_recorded(game)->label.name.text, "Ann");
}

TEST(after_a_kill_the_recording_is_cut_back_to_the_save_and_carried_on)
{
	struct flight_process first = flight_remote();

	flight_ask(&first, flight_start, 1);
	flight_ask(&first, flight_tick, 41);
	flight_ask(&first, flight_pause, 1);
	flight_ask(&first, flight_tick, 300);
	fixture_kill(first.pid);
	ck_assert_int_gt(flight_recorded(first.game)->last_tick, 341 - SECONDS(1));
	flight_arrive(&ann);
	flight_continue(&ann);
	flight_fly(&ann, 9);
	flight_leave(&ann);
	assert_recorded(first.game, 50, false);
}

static void offer(struct flight *flight)
{
	solo_offer(&flight->solo);
}

TEST_EACH(a_process_whose_game_has_been_taken_writes_no_more, 4)
{
	static flight_deed *const afterwards[] = {flight_tick, flight_pause, flight_leave,
	                                          flight_stop_recording};
	struct flight_process first = flight_remote();
	struct live_game listed;

	flight_ask(&first, flight_start, 1);
	flight_ask(&first, flight_tick, 41);
	flight_ask(&first, offer, 1);
	flight_arrive(&ann);
	flight_continue(&ann);
	flight_fly(&ann, 9);
	flight_pause(&ann);
	flight_ask(&first, afterwards[nth], 70);
	ck_assert(!live_find(&ann.store, first.game, &listed));
	assert_recorded(first.game, 50, false);
	flight_leave(&ann);
}

TEST(a_replaced_game_is_complete_and_ends_where_its_save_does)
{
	struct flight_process first = flight_remote();

	flight_ask(&first, flight_start, 1);
	flight_ask(&first, flight_tick, 41);
	flight_ask(&first, flight_pause, 1);
	flight_ask(&first, flight_tick, 100);
	fixture_kill(first.pid);
	ck_assert_int_ne(start(), first.game);
	assert_recorded(first.game, 41, true);
	ck_assert_str_eq(flight_recorded(first.game)->label.name.text, "Ann");
	flight_leave(&ann);
}

TEST(a_game_that_is_left_with_no_save_is_complete)
{
	flight_arrive(&ann);
	solo_start(&ann.solo, &ann.store, (struct setup){5, DIFFICULTY_NORMAL, 1, HULL_SKIFF},
	           MODE_PRACTICE, false);
	flight_fly(&ann, 12);

	struct error error;
	struct playback *watched = playback_open(flight_path(ann.solo.save.id).text, &error);
	solo_stop(&ann.solo);
	playback_refresh(watched);
	ck_assert(playback_contents(watched)->complete);
	playback_close(watched);
}

TEST(the_store_gets_a_finished_recording_only_once_the_player_has_moved_on)
{
	flight_arrive(&ann);
	ann.store.most_recorded = 0;
	flight_start(&ann);
	flight_fly(&ann, 10);
	flight_finish(&ann);
	assert_recorded(ann.solo.save.id, 10, true);
	solo_stop(&ann.solo);
	ck_assert(!retention_has(&ann.store, ann.solo.save.id));
}

TEST(recording_can_be_turned_off_and_on_in_flight)
{
	flight_arrive(&ann);
	flight_stop_recording(&ann);
	flight_start(&ann);
	flight_fly(&ann, 40);
	flight_pause(&ann);
	ck_assert(!retention_has(&ann.store, ann.solo.save.id));
	flight_allow(&ann);
	flight_fly(&ann, 7);
	flight_stop_recording(&ann);
	flight_fly(&ann, 70);
	flight_leave(&ann);
	ck_assert_int_eq(flight_recorded(ann.solo.save.id)->first_tick, 40);
	ck_assert_int_eq(flight_recorded(ann.solo.save.id)->last_tick, 47);
}

TEST(a_recording_takes_the_players_new_name_and_the_one_that_is_signed)
{
	const int64_t game = start();

	solo_share(&ann.solo, true, true, name_from("Annie"));
	ck_assert_str_eq(flight_recorded(game)->label.name.text, "Annie");
	flight_leave(&ann);
	flight_allow(&ann);
	flight_continue(&ann);
	ck_assert_str_eq(flight_recorded(game)->label.name.text, "Ann");
	flight_finish(&ann);
	solo_sign(&ann.solo, game, name_from("Zed"));
	ck_assert_str_eq(flight_recorded(game)->label.name.text, "Zed");
	solo_stop(&ann.solo);
}

TEST(a_full_disk_is_not_mentioned_and_recording_goes_on_when_there_is_room)
{
	const int64_t game = start();
	struct rlimit room;
	struct error error;

	signal(SIGXFSZ, SIG_IGN);
	getrlimit(RLIMIT_FSIZE, &room);
	setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, room.rlim_max});
	flight_fly(&ann, SECONDS(3));
	solo_note_pause(&ann.solo);
	setrlimit(RLIMIT_FSIZE, &room);
	flight_fly(&ann, SECONDS(10));
	ck_assert_int_eq(ann.solo.feed.keep(&ann.solo.feed), KEEPING_DONE);
	ck_assert_str_eq(ann.store.error.text, "");
	solo_stop(&ann.solo);

	struct playback *playback = playback_open(flight_path(game).text, &error);
	ck_assert_int_eq(playback_contents(playback)->last_tick, SECONDS(13));
	playback_close(playback);
}

TEST_EACH(a_recording_gives_up_its_end_only_if_that_makes_room_for_a_save, 4)
{
	static const struct {
		int cause;
		int needed;
		bool helps;
	} cases[] = {{ENOSPC, 100, true},
	             {EDQUOT, 100, true},
	             {EACCES, 100, false},
	             {ENOSPC, 100000, false}};
	const int64_t game = start();
	struct error failure;

	flight_fly(&ann, SECONDS(10));
	broadcast_flush(&ann.solo.broadcast);
	text_format(failure.text, sizeof failure.text, "Could not save: %s",
	            file_cause(cases[nth].cause));
	ck_assert_int_eq(broadcast_make_room(&ann.solo.broadcast, &failure, cases[nth].needed),
	                 cases[nth].helps);
	ck_assert_int_eq(flight_recorded(game)->first_tick, 0);
	ck_assert_int_eq(flight_recorded(game)->last_tick < SECONDS(10), cases[nth].helps);
	/* Once is enough, if something else is taking the room. */
	ck_assert(!broadcast_make_room(&ann.solo.broadcast, &failure, cases[nth].needed));
	flight_leave(&ann);
}

TEST(a_recording_that_could_not_be_begun_is_begun_at_a_later_pause)
{
	ck_assert(file_make_folder("host"));
	scratch_write("host/recordings", "in the way");
	const int64_t game = start();

	flight_fly(&ann, 40);
	ck_assert_int_eq(unlink("host/recordings"), 0);
	flight_pause(&ann);
	flight_fly(&ann, 7);
	flight_leave(&ann);
	ck_assert_int_eq(flight_recorded(game)->first_tick, 40);
	ck_assert_int_eq(flight_recorded(game)->last_tick, 47);
}

TEST(a_game_is_played_and_saved_though_its_recording_cannot_be_begun)
{
	ck_assert(file_make_folder("host"));
	scratch_write("host/recordings", "in the way");
	start();
	flight_fly(&ann, 40);
	ck_assert_int_eq(ann.solo.feed.keep(&ann.solo.feed), KEEPING_DONE);
	flight_finish(&ann);
	solo_stop(&ann.solo);
	ck_assert_str_eq(ann.store.error.text, "");
}
