/* The daily game's tries, its countdown on the title, and the closing of its table. */
#include "cli/reports.h"
#include "ui/driver.h"

static const struct launch title = {0};
static const struct launch daily = {.skip_title = true, .daily = true};

enum {
	HOUR = 60 * 60,
	CLOSING = 2 * HOUR,
};

static void set_time(int32_t date, int32_t second)
{
	driver_today = date;
	driver_second = second;
}

static const struct scores *tables(void)
{
	static struct scores scores;

	ck_assert(ledger_scores(app.session.store, &scores, NULL));
	return &scores;
}

static const char *printed(void (*report)(FILE *out, const struct scores *scores))
{
	static char text[2000];
	FILE *out = fmemopen(text, sizeof text, "w");

	report(out, tables());
	fclose(out);
	return text;
}

static struct profile own_profile(void)
{
	struct profile profile;

	ck_assert(ledger_profile(app.session.store, driver_today, &profile, NULL));
	return profile;
}

static void fly_to(int32_t points)
{
	app.session.solo.save.game.players[0].score = points;
	driver_run(2);
}

TEST(a_try_counts_though_it_was_restarted_or_scored_nothing)
{
	driver_visit('b', daily);
	driver_lose(100);
	driver_visit('a', daily);
	driver_type("pl\ry");
	driver_lose(0);
	ASSERT_SHOWS("0 pts, wave 1, try 2, streak 1");
	driver_type("\r");
	driver_lose(900);
	driver_type("Ann\r");
	ASSERT_SHOWS("900 pts, wave 1, try 3, #1 of 2");
	driver_type("\r");
	driver_lose(500);
	ASSERT_SHOWS("900 pts, wave 1, try 3, #1 of 2");
	ck_assert_int_eq(tables()->list[0].try_number, 3);
	ck_assert_int_eq(tables()->list[1].try_number, 1);
	ASSERT_CONTAINS(printed(reports_scores_text), "20261225  [try 3]\n");
	ASSERT_CONTAINS(printed(reports_scores_json), "\"grade\":null},\"try\":3}");
}

TEST(a_continued_game_is_the_same_try_and_a_new_day_starts_again)
{
	driver_start(daily, "name = Ann\n");
	driver_type("p");
	driver_start(daily, "name = Ann\n");
	driver_type("p");
	driver_lose(0);
	ASSERT_SHOWS("try 1");
	set_time(20261226, 0);
	driver_type("\r");
	driver_lose(0);
	ASSERT_SHOWS("2026-12-26: 0 pts, wave 1, try 1, streak 2");
}

TEST(outside_a_host_another_name_does_not_start_the_count_again)
{
	driver_start(daily, "name = Ann\n");
	driver_lose(100);
	driver_start(daily, "name = Bob\n");
	driver_lose(200);
	driver_start(title, "");
	driver_type("jjjj\rll");
	ASSERT_SHOWS("WAVE    TRY  DAY             PAUSES");
	ASSERT_SHOWS("200     1      2  2026-12-25");
	ASSERT_SHOWS("100     1      1  2026-12-25");
}

TEST(a_guest_has_no_try_number)
{
	driver_visit('\0', daily);
	driver_lose(100);
	driver_type("Cy\r");
	ASSERT_SHOWS("100 pts, wave 1, #1 of 1");
	ASSERT_LACKS(printed(reports_scores_text), "try");
	ASSERT_CONTAINS(printed(reports_scores_json), "\"try\":null}");
}

TEST(the_title_counts_down_to_the_next_daily)
{
	driver_start(title, "");
	driver_type("j");
	set_time(20261231, 9 * HOUR + 55 * 60);
	ASSERT_SHOWS("Next daily in 14h 05m, at 00:00 UTC");
	set_time(20261231, 24 * HOUR - 1);
	driver_refresh();
	ASSERT_SHOWS("Next daily in 0h 01m");
	set_time(20270101, 0);
	ASSERT_SHOWS("Next daily in 24h 00m");
}

TEST(the_demo_does_not_show_through_the_note)
{
	driver_start(title, "");
	driver_type("j");
	for (int second = 0; second < 20; second++) {
		driver_run(SECONDS(1));
		ASSERT_SHOWS(
			"\n                         Today everyone flies the dart                          \n");
	}
}

TEST_EACH(a_table_closes_two_hours_after_its_day, 2)
{
	const bool late = nth;

	driver_visit('a', title);
	set_time(20261231, 24 * HOUR - 1);
	driver_type("j\r");
	set_time(20270101, CLOSING - 1 + late);
	driver_lose(100000);
	ASSERT_SHOWS(late ? "Its day has closed: kept as practice" : "Number 1 of 1");
	ck_assert_int_eq(tables()->count, !late);

	const struct profile profile = own_profile();
	ck_assert_int_eq(profile.games, 1);
	ck_assert_int_eq(profile.recent[0].table, late ? TABLE_PRACTICE : TABLE_DAILY);
	ck_assert_int_eq(profile.streak, !late);
	ck_assert_int_eq(profile.medals[MEDAL_POINTS], !late);
}

TEST_EACH(replacing_a_save_ends_it_then_and_says_what_that_means, 2)
{
	const bool late = nth;

	driver_visit('a', daily);
	fly_to(700);
	driver_type("p");
	driver_visit('a', title);
	set_time(20261226, CLOSING - 1 + late);
	ASSERT_SHOWS(late ? "Its day has closed: now practice" : "It counts if ended by 02:00 UTC");
	driver_type("jj\r");
	ASSERT_SHOWS(late ? "Its day has closed: now practice" : "its score be entered");
	driver_type("y");
	ck_assert_int_eq(driver_top_score(), late ? 0 : 700);
	ck_assert_int_eq(own_profile().recent[0].points, 700);
}

TEST(a_game_left_paused_for_days_says_so_before_it_goes_on)
{
	driver_start(daily, "");
	driver_type("p");
	ASSERT_SHOWS("It counts if ended by 02:00 UTC");
	set_time(20270104, 0);
	driver_type("p");
	ASSERT_SHOWS("PAUSED");
	ASSERT_SHOWS("Its day has closed: now practice");
	driver_type("p");
	driver_run(SECONDS(2));
	ASSERT_SHOWS("PRACTICE");
	driver_type("pl\r");
	ASSERT_SHOWS("It is only practice");
}

TEST(a_table_that_closes_during_a_flight_is_announced)
{
	driver_start(daily, "");
	driver_run(1);
	set_time(20261226, CLOSING);
	driver_run(SECONDS(1));
	ASSERT_SHOWS("Its day has closed");
	ck_assert_int_eq(app.session.solo.save.game.ticks, SECONDS(1) + 1);
}

TEST(a_game_that_ended_in_time_keeps_its_place_however_long_it_waits)
{
	driver_start(title, "");
	struct store *store = app.session.store;
	struct save *save = fixture_game(5, 700);

	save->mode = MODE_DAILY;
	save->game.setup.seed = DRIVER_DATE;
	const struct result result = result_of(save, store, name_from("Ann"), DRIVER_DATE);

	ck_assert(ledger_keep(store, &result, NULL, NULL));
	set_time(20270104, 0);
	ck_assert_int_eq(scores_best(tables(), TABLE_DAILY, DRIVER_DATE), 700);
}
