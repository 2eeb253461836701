/* A pause is no help in a ranked game, and no harm to a player who needs one. */
#include "ui/driver.h"

static const struct launch ranked = {.skip_title = true};
static const struct launch daily = {.skip_title = true, .daily = true};
static const struct launch practice = {.skip_title = true, .seed_given = true, .seed = 11};

enum {
	COUNTDOWN = MILLISECONDS(1500)
};

/* By what is drawn: the ship and the beacon are in the middle, clear of the panel and the bars. */
static bool field_in_view(void)
{
	driver_screen();
	if (driver_top() != &solo_screen)
		return false;
	for (int y = 11; y < 15; y++)
		for (int x = 0; x < canvas.width; x++)
			if (canvas_row(&canvas, y)[x].glyph != ' ')
				return true;
	return false;
}

static int32_t ticks_played(void)
{
	return app.session.solo.save.game.ticks;
}

/* Returns in how many of these ticks the field was in view. */
static int watch_for(int ticks)
{
	int seen = 0;

	for (; ticks > 0; ticks--) {
		driver_run(1);
		seen += field_in_view();
	}
	return seen;
}

/* Resumes, and returns for how long the field was in view before anything moved. */
static int look_on_resuming(void)
{
	const int32_t before = ticks_played();

	driver_type("p");
	const int seen = watch_for(COUNTDOWN);

	ck_assert_int_eq(ticks_played(), before);
	ck_assert_int_eq(watch_for(1), 1);
	ck_assert_int_eq(ticks_played(), before + 1);
	return seen;
}

static void use_up_the_looks(void)
{
	for (int look = 0; look < 2; look++) {
		driver_type("p");
		ck_assert_int_eq(look_on_resuming(), COUNTDOWN);
	}
}

TEST_EACH(a_ranked_game_hides_its_field_whatever_stops_it, PAUSE_CAUSE_COUNT)
{
	driver_start(nth % 2 ? ranked : daily, "");
	ck_assert_int_eq(watch_for(5), 5);
	app_interrupt(&app, (enum pause_cause)nth);
	ck_assert(!field_in_view());
	ck_assert_int_eq(watch_for(SECONDS(2)), 0);
	ck_assert_int_eq(look_on_resuming(), COUNTDOWN);
}

TEST_EACH(nor_does_any_way_through_the_menus_show_it, 6)
{
	static const char *const ways[] = {"q", "qn", "?\033", "pl\r", "pll\r\033", "plll\r\r"};

	driver_start(ranked, "");
	driver_run(5);
	driver_type(ways[nth]);
	ck_assert(driver_top() == &solo_screen);
	ck_assert(!field_in_view());
	ck_assert_int_eq(ticks_played(), 5);
}

TEST(practice_keeps_the_field_in_view_and_resumes_at_once)
{
	driver_start(practice, "");
	driver_type("p");
	ck_assert_int_eq(watch_for(5), 5);
	driver_type("p");
	driver_run(1);
	ck_assert_int_eq(ticks_played(), 1);
}

/* In ticks: how long the key waits while the game is going, and while it is paused. A tapper who
 * `waits` lets the countdown run out first. */
static const struct {
	int going, paused;
	bool waits;
} taps[] = {{1, 2, false},  {3, 6, false},  {10, 20, false}, {44, 1, false},
            {45, 1, false}, {46, 1, false}, {1, 2, true},    {3, 6, true},
            {10, 20, true}, {30, 60, true}, {90, 180, true}};

TEST_EACH(tapping_pause_shows_at_most_a_tenth_more_than_is_played, COUNT_OF(taps))
{
	int seen = 0;

	driver_start(daily, "");
	for (int spent = 0; spent < SECONDS(60); spent += taps[nth].going + taps[nth].paused) {
		for (; taps[nth].waits && SOLO->state == SOLO_COUNTDOWN; spent++)
			seen += watch_for(1);
		seen += watch_for(taps[nth].going);
		driver_type("p");
		seen += watch_for(taps[nth].paused);
		driver_type("p");
	}
	ck_assert_int_ge(seen, ticks_played());
	ck_assert_int_le(seen, ticks_played() + ticks_played() / 10 + 2 * COUNTDOWN);
}

TEST(going_by_the_title_earns_no_look)
{
	driver_start(ranked, "");
	use_up_the_looks();
	driver_type("plll\r\r");
	ASSERT_SHOWS("as you left it");
	ck_assert_int_eq(look_on_resuming(), 0);
}

TEST(fifteen_seconds_of_flight_earn_a_whole_look)
{
	driver_start(ranked, "");
	use_up_the_looks();
	driver_run(SECONDS(15));
	driver_type("p");
	ck_assert_int_eq(look_on_resuming(), COUNTDOWN);
}

TEST_EACH(a_player_who_is_cut_off_always_has_a_whole_look, 3)
{
	static const enum pause_cause causes[] = {PAUSE_LINK, PAUSE_DETACHED, PAUSE_UNATTENDED};

	driver_start(ranked, "");
	use_up_the_looks();
	for (int again = 0; again < 5; again++) {
		app_interrupt(&app, causes[nth]);
		ck_assert_int_eq(look_on_resuming(), COUNTDOWN);
	}
}

TEST(so_has_one_who_comes_back_after_a_dropped_link)
{
	driver_visit('a', daily);
	use_up_the_looks();
	app_stop(&app);
	driver_visit('a', daily);
	ck_assert(!field_in_view());
	ck_assert_int_eq(look_on_resuming(), COUNTDOWN);
}
