/* Writing a recording: across a Continue, on a full disk, and under another name. */
#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "recording/tape.h"
#include "rig/scratch.h"

static struct sortie saved;

TEST_EACH(a_minute_of_play_is_within_its_size, 2)
{
	tape_start((struct setup){11, DIFFICULTY_NORMAL, nth ? 12 : 1, HULL_SKIFF},
	           nth ? PILOT_EXPERT : PILOT_NOVICE, 1);
	tape_fly_to(SECONDS(120));
	tape_stop(RECORDER_COMPLETE);
	ck_assert_int_ge(tape.sortie.scene.ticks, SECONDS(60));
	ck_assert_uint_le(tape_size() * SECONDS(60) / (size_t)tape.sortie.scene.ticks,
	                  nth ? 70000 : 30000);
}

/* At the start, inside a block of deltas, at the end of one, and after a later keyframe. */
static const int32_t save_ticks[] = {0, 1, 10, 24, 25, 901};

TEST_EACH(a_game_that_was_killed_is_one_recording_from_wherever_it_was_saved, COUNT_OF(save_ticks))
{
	tape_start_plain();
	tape_fly_to(save_ticks[nth]);
	saved = tape.sortie;
	/* What follows the save never happened. */
	tape.sortie.game.players[0].score += 5000;
	tape_fly_to(save_ticks[nth] + 100);
	tape_stop(RECORDER_TAKEN);
	tape.sortie = saved;
	tape_record();
	tape_fly_to(save_ticks[nth] + 40);
	ck_assert_int_eq(tape_stop(RECORDER_COMPLETE), 0);
	ck_assert_int_eq(tape_check(), save_ticks[nth] + 41);
	ck_assert(tape.contents->complete && tape.contents->mark_count == tape.contents->wave);
}

TEST(a_game_that_is_continued_again_and_again_keeps_every_tick_its_marks_and_its_date)
{
	tape_start_plain();
	tape.label.date++;
	tape.label.name = name_from("");
	for (int32_t tick = 1; tick <= SECONDS(60); tick++) {
		tape_fly_to(tick);
		if (tick % 200 == 0 || scene_has_event(&tape.sortie.scene, EVENT_WAVE_STARTED)) {
			tape_stop(RECORDER_SUSPENDED);
			tape_record();
		}
	}
	tape_stop(RECORDER_SUSPENDED);
	ck_assert_int_eq(tape_check(), SECONDS(60) + 1);
	ck_assert(!tape.contents->complete && tape.contents->label.date == 20260314);
	ck_assert_str_eq(tape.contents->label.name.text, "Zoë");
	ck_assert(tape.contents->wave > 1 && tape.contents->mark_count == tape.contents->wave);
}

TEST(play_that_went_unrecorded_is_a_gap_that_a_seek_does_not_fall_into)
{
	tape_start_plain();
	tape_fly_to(50);
	tape_stop(RECORDER_COMPLETE);
	tape_fly_to(SECONDS(60));
	tape_record();
	tape_fly_to(SECONDS(61));
	tape_stop(RECORDER_SUSPENDED);
	ck_assert_int_eq(tape_check(), 51 + 31);
	ck_assert(!tape.contents->complete);
	tape_seek(SECONDS(60) - 1);
	ck_assert(tape.shown.ticks == 50 && tape_next() && tape.shown.ticks == SECONDS(60));
}

TEST(a_damaged_recording_is_carried_on_from_its_last_sound_block)
{
	tape_start_plain();
	tape_fly_to(48);

	const size_t sound = tape_size();
	tape_fly_to(100);
	tape_stop(RECORDER_SUSPENDED);

	struct bytes bytes = tape_bytes(TAPE_FILE);
	bytes.data[sound + 8] ^= 1;
	tape_overwrite(bytes.data, bytes.length);
	bytes_free(&bytes);
	tape_record();
	tape_stop(RECORDER_SUSPENDED);
	ck_assert_int_eq(tape_check(), 49 + 1);
}

TEST_EACH(another_game_or_anything_else_in_the_file_is_replaced, 2)
{
	tape_start_plain();
	tape_fly_to(100);
	tape_stop(RECORDER_SUSPENDED);
	if (nth)
		scratch_write(TAPE_FILE, "notes");
	else
		tape.label.game++;
	tape_record();
	tape_stop(RECORDER_SUSPENDED);
	ck_assert(tape_check() == 1 && tape.contents->first_tick == 100);
}

/* Check reports through a file, so nothing may be asserted while there is a limit. */
static void limit_files(rlim_t bytes)
{
	struct rlimit limit;

	signal(SIGXFSZ, SIG_IGN);
	getrlimit(RLIMIT_FSIZE, &limit);
	limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
	setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(a_full_disk_leaves_a_sound_file_that_goes_on_when_there_is_room)
{
	tape_start_plain();
	tape_fly_to(48);

	const size_t size = tape_size();
	limit_files(size + 7);
	tape_fly_to(SECONDS(60));
	limit_files(RLIM_INFINITY);
	ck_assert(tape.sortie.scene.wave.number > 1 && tape_size() == size);
	ck_assert_int_eq(tape_check(), 49);
	tape_fly_to(SECONDS(63));
	ck_assert_int_eq(tape_stop(RECORDER_COMPLETE), EFBIG);
	ck_assert_int_ge(tape_check(), 49 + SECONDS(2));
	ck_assert(tape.contents->complete && tape.contents->last_tick == SECONDS(63));
	ck_assert_int_eq(tape.contents->marks[1].wave, tape.sortie.scene.wave.number);
}

TEST(a_disk_that_is_full_at_a_continue_costs_nothing_that_was_recorded)
{
	tape_start_plain();
	tape_fly_to(100);
	tape_stop(RECORDER_SUSPENDED);
	limit_files(tape_size());

	const struct recorder *recorder =
		recorder_open(TAPE_FILE, &tape.label, &tape.sortie.scene, RECORDING_LARGEST);
	const int cause = errno;
	limit_files(RLIM_INFINITY);
	ck_assert(!recorder && cause == EFBIG);
	ck_assert_int_eq(tape_check(), 100);
}

TEST(a_recording_stops_for_good_at_its_bound)
{
	tape_start_plain();
	tape_stop(RECORDER_TAKEN);
	tape.recorder = recorder_open(TAPE_FILE, &tape.label, &tape.sortie.scene, 6000);
	tape_fly_to(SECONDS(60));
	ck_assert_int_eq(tape_stop(RECORDER_COMPLETE), EFBIG);
	ck_assert(tape_size() > 5000 && tape_size() <= 6000);
	ck_assert_int_eq(tape_check(), tape.contents->last_tick + 1);
	ck_assert(!tape.contents->complete);
}

TEST(a_recorder_whose_file_another_has_taken_writes_no_more)
{
	tape_start_plain();
	tape_fly_to(100);

	struct recorder *first = tape.recorder;
	recorder_flush(first);
	tape_record();
	tape_fly_to(101);
	recorder_add(first, &tape.sortie.scene);
	ck_assert_int_eq(recorder_close(first, RECORDER_COMPLETE), EBUSY);
	tape_fly_to(150);
	ck_assert_int_eq(tape_stop(RECORDER_SUSPENDED), 0);
	ck_assert_int_eq(tape_check(), 151);
}

TEST(what_is_no_plain_file_is_refused_at_once)
{
	static const struct {
		const char *path;
		int cause;
	} places[] = {{".", EISDIR}, {"pipe", ENODEV}, {"nowhere/tape", ENOENT}};

	tape_start_plain();
	tape_stop(RECORDER_TAKEN);
	ck_assert_int_eq(mkfifo("pipe", 0600), 0);
	for (size_t i = 0; i < COUNT_OF(places); i++) {
		REQUIRE(!recorder_open(places[i].path, &tape.label, &tape.sortie.scene, 9999) &&
		                errno == places[i].cause,
		        "%s gave error %d", places[i].path, errno);
		ck_assert(!tape_try_open(places[i].path));
		ASSERT_CONTAINS(tape.error.text, file_cause(places[i].cause));
	}
}

TEST(a_name_can_be_changed_under_a_writer_and_a_reader)
{
	const char *longest = "𝔞𝔞𝔞𝔞𝔞𝔞𝔞𝔞𝔞𝔞𝔞𝔞";

	tape_start_plain();
	tape_open();
	ck_assert(recording_rename(TAPE_FILE, name_from(longest)));
	tape_fly_to(50);
	ck_assert_int_eq(tape_stop(RECORDER_COMPLETE), 0);
	playback_refresh(tape.playback);
	ck_assert_str_eq(tape.contents->label.name.text, longest);
	ck_assert_int_eq(tape_check(), 51);
}

TEST_EACH(a_copy_is_the_same_game_under_its_own_name_or_another, 2)
{
	tape_start_plain();
	tape_fly_to(SECONDS(90));
	tape_stop(RECORDER_COMPLETE);
	ck_assert_int_eq(rename(TAPE_FILE, "original"), 0);

	FILE *out = fopen(TAPE_FILE, "w");
	ck_assert(recording_copy("original", AUDIENCE_OWNER, out, name_from(nth ? "Al" : "")));
	fclose(out);
	ck_assert_int_eq(tape_check(), SECONDS(90) + 1);
	ck_assert_str_eq(tape.contents->label.name.text, nth ? "Al" : "Zoë");
}

TEST(a_file_that_is_no_recording_is_neither_renamed_nor_copied)
{
	scratch_write("notes", "Some notes that are longer than a name.");
	REQUIRE(!recording_rename("notes", name_from("Al")) && errno == EINVAL, "it was renamed");
	REQUIRE(!recording_copy("notes", AUDIENCE_OWNER, stdout, name_from("")) && errno == EINVAL,
	        "it was copied");
	ck_assert_str_eq(scratch_read("notes"), "Some notes that are longer than a name.");
}
