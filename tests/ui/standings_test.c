/* The rivals table, the months and honours, on each screen that shows them. */
#include "recording/flown.h"
#include "ui/club.h"
#include "ui/widgets/labels.h"

static void fly_rivals(int64_t game, int32_t date, const char *pilots)
{
	struct round_result result = flown_result(game, MODE_RIVALS, 100, pilots);

	result.date = date;
	flown_enter(result);
}

static void play(int member, const char *name, int32_t date, int32_t points)
{
	struct store store = entries_visitor(member);
	struct result result = entries_result(&store, points, name);

	result.date = date;
	entries_enter(&store, result);
}

TEST(the_title_has_this_months_rivals_or_until_there_are_any_those_of_all_time)
{
	club_visit(1);
	ASSERT_HIDES("Rivals");
	fly_rivals(1, 20261130, "BAC");
	club_visit(1);
	ASSERT_SHOWS("Rivals, all time");
	ASSERT_SHOWS("2> Ann ");
	driver_resize(40, 16);
	driver_type("jjjj");
	ASSERT_SHOWS("Rivals: Bob leads, you 2nd");
	fly_rivals(2, 20261201, "CA");
	club_visit(1);
	ASSERT_SHOWS("Rivals, December");
	ASSERT_HIDES("Bob");
}

TEST(tab_turns_each_table_but_the_daily_to_this_month)
{
	play(1, "Ann", 20261130, 9000);
	play(1, "Ann", 20261201, 700);
	club_visit(1);
	app_go(&app, NEXT_OPEN(&scoreboard_screen));
	ASSERT_SHOWS("9,000");
	driver_key(K_TAB);
	ASSERT_SHOWS("[December]");
	ASSERT_SHOWS("Ann                700");
	driver_type("ll");
	ASSERT_HIDES("December");
	driver_key(K_TAB);
	driver_type("l");
	ASSERT_SHOWS("[December]");
}

TEST(the_podium_gives_the_rating_and_what_the_round_did_to_it)
{
	static const char *const lines[] = {
		"A guest is not rated", "Rating 45 (-5), 1st in December",
		"Rating 20 (+20), 2nd in December", "Outscore a person to be rated"};

	fly_rivals(1, DRIVER_DATE, "ABgc");
	fly_rivals(2, DRIVER_DATE, "AC");
	fly_rivals(CLUB_LAST_ROUND, DRIVER_DATE, "BAg");
	for (int member = 0; member < (int)COUNT_OF(lines); member++) {
		club_visit(member);
		club_show_podium();
		ASSERT_SHOWS(lines[member]);
	}
}

TEST(a_finished_game_is_ranked_in_its_month_too)
{
	play(1, "Ann", 20261130, 9000);
	play(2, "Bob", 20261201, 100);
	driver_start_in(entries_visitor(3), (struct launch){.skip_title = true}, "");
	driver_lose(500);
	ASSERT_SHOWS("Number 2 of 3");
	ASSERT_SHOWS("Now 1st of 2 in December");
}

TEST(honours_that_do_not_fit_the_page_can_be_scrolled_to)
{
	for (int32_t month = 1; month <= 11; month++)
		play(1, "Ann", 20260001 + 100 * month, 500);
	club_visit(1);
	app_go(&app, NEXT_OPEN(&profile_screen));
	driver_type("hh");
	ASSERT_SHOWS("Nov 2026      -    1st");
	ASSERT_HIDES("Jan 2026");
	driver_type("jjjjjj");
	ASSERT_SHOWS("Jan 2026");
	ASSERT_SHOWS("Aug 2026");
}

TEST(a_place_has_its_english_ending)
{
	char text[100] = "";

	for (const int32_t *place = (const int32_t[]){1, 2, 3, 4, 11, 13, 21, 112, 1023, 0}; *place;
	     place++)
		text_append(text, sizeof text, "%s ", labels_place(*place).text);
	ck_assert_str_eq(text, "1st 2nd 3rd 4th 11th 13th 21st 112th 1,023rd ");
}
