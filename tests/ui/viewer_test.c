/* The viewer's keys and its timeline, on a stored game. */
#include <sys/stat.h>
#include <unistd.h>

#include "draw/text/words.h"
#include "ui/driver.h"

static const struct contents *contents(void)
{
	return replay_contents(&VIEWER->playhead.replay);
}

static void press(uint32_t code, int times)
{
	while (times-- > 0)
		driver_key(code);
}

TEST(a_replay_runs_in_real_time_and_space_pauses_it)
{
	driver_replay_demo();
	ASSERT_SHOWS("REPLAY  Nova");
	driver_run(40);
	driver_type(" ");
	ASSERT_SHOWS("PAUSED");
	ck_assert(!app_ticking(&app) && !app_status(&app).shows_play);
	driver_run(40);
	ck_assert_int_eq(driver_viewed_tick(), 40);
	driver_type(" ");
	driver_run(5);
	ck_assert_int_eq(driver_viewed_tick(), 45);
	ck_assert(app_status(&app).shows_play);
}

TEST(left_and_right_seek_five_seconds_within_the_recording)
{
	driver_replay_demo();
	press(K_RIGHT, 3);
	press(K_LEFT, 1);
	ck_assert_int_eq(driver_viewed_tick(), SECONDS(10));
	ASSERT_SHOWS(" 0:10 ");
	press(K_LEFT, 3);
	ck_assert_int_eq(driver_viewed_tick(), 0);
	driver_key(K_END);
	press(K_RIGHT, 1);
	ck_assert_int_eq(driver_viewed_tick(), contents()->last_tick);
	driver_key(K_HOME);
	ck_assert_int_eq(driver_viewed_tick(), 0);
}

static const struct {
	int ups, quarters;
	const char *shown;
} speeds[] = {{-3, 1, "x1/4"}, {-1, 2, "x1/2"}, {1, 8, "x2"}, {3, 32, "x8"}, {5, 64, "x16"}};

TEST_EACH(speed_goes_from_a_quarter_to_sixteen_times, COUNT_OF(speeds))
{
	driver_replay_demo();
	press(speeds[nth].ups > 0 ? K_UP : K_DOWN, abs(speeds[nth].ups));
	driver_run(4 * 5);
	ck_assert_int_eq(driver_viewed_tick(), speeds[nth].quarters * 5);
	ASSERT_SHOWS(speeds[nth].shown);
}

TEST(comma_and_full_stop_pause_and_step_a_tick)
{
	driver_replay_demo();
	driver_run(100);
	driver_type("...");
	driver_run(10);
	ck_assert_int_eq(driver_viewed_tick(), 103);
	driver_type(" ,,,,,");
	driver_run(10);
	ck_assert_int_eq(driver_viewed_tick(), 98);
	driver_type("0,");
	ck_assert_int_eq(driver_viewed_tick(), 0);
}

TEST(a_digit_jumps_to_that_tenth)
{
	driver_replay_demo();
	for (int digit = 9; digit >= 0; digit--) {
		driver_key((uint32_t)('0' + digit));
		ck_assert_int_eq(driver_viewed_tick(), contents()->last_tick * digit / 10);
	}
}

static int compare_ticks(const void *a, const void *b)
{
	return *(const int32_t *)a - *(const int32_t *)b;
}

TEST(brackets_visit_each_wave_and_the_three_seconds_before_each_death)
{
	static int32_t stops[PLAYBACK_MOST_MARKS];

	driver_replay_demo();
	const int count = contents()->mark_count;
	ck_assert_int_ge(count, 5);
	for (int i = 0; i < count; i++)
		stops[i] = contents()->marks[i].tick -
		           (contents()->marks[i].kind == MARK_DEATH ? SECONDS(3) : 0);
	qsort(stops, (size_t)count, sizeof *stops, compare_ticks);

	for (int i = 0; i < count; i++) {
		ck_assert_int_eq(driver_viewed_tick(), stops[i]);
		driver_type("]");
	}
	ck_assert_int_eq(driver_viewed_tick(), contents()->last_tick);
	for (int i = count - 1; i >= 0; i--) {
		driver_type("[");
		ck_assert_int_eq(driver_viewed_tick(), stops[i]);
		/* It plays on between one press and the next. */
		driver_run(5);
	}
}

TEST(the_timeline_marks_every_wave_and_death)
{
	int marks[2] = {0};
	int drawn[2] = {0};
	int heads = 0;

	driver_replay_demo();
	driver_resize(400, 24);
	driver_type("5");
	driver_screen();
	for (int i = 0; i < contents()->mark_count; i++)
		marks[contents()->marks[i].kind == MARK_DEATH]++;
	for (int x = 0; x < canvas.width; x++) {
		const uint32_t glyph = canvas_row(&canvas, canvas.height - 2)[x].glyph;

		drawn[0] += glyph == '|';
		drawn[1] += glyph == 'x';
		heads += glyph == 'O';
		if (glyph == 'O')
			ASSERT_NEAR(x, canvas.width / 2, 1);
	}
	ck_assert(marks[0] >= 2 && marks[1] >= 3);
	ck_assert_int_eq(drawn[0], marks[0]);
	ck_assert_int_eq(drawn[1], marks[1]);
	ck_assert_int_eq(heads, 1);
}

TEST(the_end_gives_the_result_and_space_plays_it_again)
{
	driver_replay_demo();
	driver_type("9");
	press(K_UP, 4);
	driver_run(contents()->last_tick / 16);
	ASSERT_SHOWS(VIEWER->playhead.replay.feed.scene.voyage.won ? "VOYAGE WON" : "GAME OVER");
	ASSERT_SHOWS(file_path(words_number(contents()->score).text, " points", "").text);
	ck_assert(!app.finished && !app_ticking(&app) && !app_status(&app).shows_play);
	driver_type(" ");
	ck_assert_int_eq(driver_viewed_tick(), 0);
	ck_assert(app_ticking(&app));
}

TEST_EACH(leaving_a_named_file_ends_the_program, 2)
{
	driver_replay_demo();
	driver_key(nth ? 'q' : K_ESCAPE);
	app_stop(&app);
	ck_assert(app.finished && !app.session.failed);
}

TEST(help_starts_with_the_viewers_keys_and_holds_the_replay)
{
	driver_replay_demo();
	driver_run(10);
	driver_type("?");
	ASSERT_SHOWS("REPLAYS AND WATCHING");
	driver_run(10);
	driver_key(K_ESCAPE);
	ck_assert_int_eq(driver_viewed_tick(), 10);
}

TEST(a_terminal_that_is_too_small_holds_the_replay)
{
	driver_replay_demo();
	driver_resize(30, 10);
	driver_run(10);
	driver_resize(40, 16);
	driver_run(3);
	ck_assert_int_eq(driver_viewed_tick(), 3);
	ASSERT_SHOWS("? help");
}

static off_t file_size(void)
{
	struct stat status;

	ck_assert_int_eq(stat(DEMO_FILE, &status), 0);
	return status.st_size;
}

TEST(a_recording_cut_short_says_so_at_its_end)
{
	driver_replay_demo();
	ck_assert_int_eq(truncate(DEMO_FILE, file_size() / 2), 0);
	driver_start((struct launch){.replay = DEMO_FILE}, "");
	driver_key(K_END);
	ASSERT_SHOWS("The recording ends here");
	app_stop(&app);
	ck_assert(!app.session.failed);
}

TEST(damage_met_on_the_way_stops_the_replay_and_is_reported)
{
	driver_replay_demo();
	FILE *file = fopen(DEMO_FILE, "r+");
	ck_assert(file && fseek(file, file_size() / 2, SEEK_SET) == 0);
	fputs("damage", file);
	fclose(file);

	press(K_UP, 4);
	driver_run(contents()->last_tick / 16);
	ASSERT_SHOWS("damaged here");
	driver_type("1");
	ASSERT_HIDES("damaged here");
	app_stop(&app);
	ck_assert(app.session.failed);
	ASSERT_CONTAINS(app.session.notice.text, "damaged");
}

TEST(a_file_that_is_no_recording_fails_with_its_cause)
{
	scratch_write("notes", "Not a recording at all, but long enough to be taken for one.\n");
	driver_start((struct launch){.replay = "notes"}, "");
	app_stop(&app);
	ck_assert(app.finished && app.session.failed);
	ASSERT_CONTAINS(app.session.notice.text, "notes");
}
