#include "feed/copy.h"

#include "feed/flight.h"

static struct flight ann;
static struct copy copy;
static struct error error;

static void begin(void)
{
	const struct recording_label label = {ann.solo.save.id, 20260101, name_from("Ann")};

	copy_begin(&copy, &ann.store, &label, &ann.solo.feed.scene);
}

static void start(void)
{
	ck_assert_msg(copy_prepare(&copy, "out", &error), "%s", error.text);
	flight_arrive(&ann);
	flight_start(&ann);
	begin();
}

static void fly(int32_t ticks)
{
	for (int32_t i = 0; i < ticks; i++) {
		flight_tick(&ann);
		copy_follow(&copy, &ann.solo.feed.scene);
		copy_follow(&copy, &ann.solo.feed.scene);
	}
}

static void assert_copied(int32_t last_tick, bool complete)
{
	solo_stop(&ann.solo);
	ck_assert_msg(copy_finish(&copy, &error), "%s", error.text);
	ck_assert_int_eq(flight_whole("out")->first_tick, 0);
	ck_assert_int_eq(flight_whole("out")->last_tick, last_tick);
	ck_assert_int_eq(flight_whole("out")->complete, complete);
}

TEST(a_file_that_is_no_recording_or_cannot_be_written_is_refused_and_left_alone)
{
	scratch_write("notes", "my notes");
	ck_assert(!copy_prepare(&copy, "notes", &error));
	ASSERT_CONTAINS(error.text, "not a recording (notes)");
	ck_assert_str_eq(scratch_read("notes"), "my notes");
	ck_assert(!copy_prepare(&copy, "nowhere/out", &error));
	ASSERT_CONTAINS(error.text, "No such file");
	ck_assert(!copy_prepare(&copy, "/dev/null", &error));
	ASSERT_CONTAINS(error.text, "Not a regular file");
}

TEST(nothing_is_made_or_lost_until_a_game_begins)
{
	ck_assert(copy_prepare(&copy, "out", &error));
	ck_assert(copy_finish(&copy, &error));
	ck_assert(!scratch_exists("out"));
	start();
	fly(40);
	assert_copied(40, false);
	ck_assert(copy_prepare(&copy, "out", &error));
	assert_copied(40, false);
	start();
	fly(7);
	assert_copied(7, false);
}

TEST(a_copy_goes_on_when_its_game_is_continued_and_ends_with_it)
{
	start();
	fly(40);
	copy_flush(&copy);
	ck_assert_int_eq(flight_whole("out")->last_tick, 40);
	flight_leave(&ann);
	flight_continue(&ann);
	begin();
	fixture_doom(&ann.solo.save);
	fly(5);
	ck_assert(flight_whole("out")->complete);
	copy_sign(&copy, ann.solo.save.id, name_from("Zed"));
	copy_sign(&copy, ann.solo.save.id + 1, name_from("Other"));
	assert_copied(41, true);
	ck_assert_str_eq(flight_whole("out")->label.name.text, "Zed");
}

TEST(a_continued_game_is_copied_from_its_start)
{
	flight_arrive(&ann);
	flight_start(&ann);
	flight_fly(&ann, 50);
	flight_leave(&ann);
	ck_assert(copy_prepare(&copy, "out", &error));
	flight_continue(&ann);
	begin();
	fly(20);
	assert_copied(70, false);
}

TEST(only_the_first_game_is_copied_and_giving_it_up_completes_it)
{
	start();
	fly(40);
	flight_finish(&ann);
	flight_start(&ann);
	begin();
	fly(90);
	assert_copied(40, true);
}

TEST(a_copy_that_could_not_be_written_is_reported_at_the_end)
{
	ck_assert(copy_prepare(&copy, "out", &error));
	ck_assert(file_make_folder("out"));
	flight_arrive(&ann);
	flight_start(&ann);
	begin();
	fly(5);
	solo_stop(&ann.solo);
	ck_assert(!copy_finish(&copy, &error));
	ASSERT_CONTAINS(error.text, "Is a directory (out)");
}
