/* The crew table, and the arena's page of the profile. */
#include "draw/text/words.h"
#include "recording/flown.h"
#include "recording/retention.h"
#include "ui/driver.h"

static void open_crews(void)
{
	driver_start_in(entries_visitor(1), (struct launch){0}, "");
	app_go(&app, NEXT_OPEN(&scoreboard_screen));
	driver_type("hhh");
}

static void open_rounds(void)
{
	driver_start_in(entries_visitor(1), (struct launch){0}, "");
	app_go(&app, NEXT_OPEN(&profile_screen));
	driver_type("h");
}

static struct name long_name(int run, int pilot)
{
	char text[32];

	text_format(text, sizeof text, "Wingman %d-%02d", run, pilot);
	return name_from(text);
}

static void fly_long_crews(const char *pilots)
{
	for (int run = 0; run < SCORES_PLACES; run++) {
		struct round_result result =
			flown_result(run + 1, MODE_CREW, 1234567 - run, pilots);

		for (int i = 0; i < result.pilot_count; i++)
			result.pilots[i].name = long_name(run, i);
		flown_enter(result);
	}
}

/* Any recording will do for a round's. */
static void record(int64_t game)
{
	const struct store store = entries_visitor(0);

	driver_replay_demo();
	scratch_run(file_path("mkdir -p data/recordings; cp " DEMO_FILE " ",
	                      retention_path(&store, game).text, "")
	                    .text);
}

TEST(the_crew_table_labels_guests_and_computers)
{
	open_crews();
	ASSERT_SHOWS("[crew]");
	ASSERT_SHOWS("No runs yet");
	driver_type("jl");
	ASSERT_SHOWS("[rivals]");
	flown_crew(1, 45000, "cAg");
	open_crews();
	ASSERT_SHOWS(" 1  Ann, ~Gus, Wren (cpu)              45,000     3  20");
	ASSERT_SHOWS("~ marks a guest");
}

static const struct point sizes[] = {{80, 24}, {55, 16}, {40, 16}};

TEST_EACH(the_chosen_run_names_everyone_and_the_rest_count_who_is_left_out, COUNT_OF(sizes))
{
	fly_long_crews("gggggggggggg");
	open_crews();
	driver_resize(sizes[nth].x, sizes[nth].y);
	ASSERT_SHOWS(nth < 2 ? "~Wingman 1-00, ~Wingman 1-01 +10" : "~Wingman 1-00 +11");
	for (int run = 0; run < SCORES_PLACES; run++) {
		for (int pilot = 0; pilot < 12; pilot++)
			ASSERT_SHOWS(long_name(run, pilot).text);
		ASSERT_SHOWS(words_number(1234567 - run).text);
		ASSERT_SHOWS("Esc back");
		driver_type("j");
	}
}

TEST(the_longest_crew_stays_on_a_phones_page_and_wide_names_line_up)
{
	struct round_result wide = flown_result(99, MODE_CREW, 7654321, "gg");

	wide.pilots[0].name = wide.pilots[1].name = name_from("星星星星星星星星星星星星");
	flown_enter(wide);
	fly_long_crews("gggggggggggggggggggggggggggggggg");
	open_crews();
	driver_resize(40, 16);
	driver_screen();
	ck_assert_int_eq(canvas_row(&canvas, 3)[24].glyph, '7');
	driver_type("k");
	ASSERT_SHOWS("10  ~Wingman 8-00,");
	ASSERT_SHOWS("~Wingman 8-17, ~Wingman 8-18 +13");
}

TEST(enter_replays_a_recorded_run_and_stays_on_one_that_is_not)
{
	flown_crew(1, 500, "AB");
	flown_crew(2, 400, "A");
	record(2);
	open_crews();
	driver_type("\r");
	ASSERT_SHOWS(" 2* Ann");
	driver_type("j\r");
	ASSERT_SHOWS("REPLAY");
	driver_type("\033");
	ASSERT_SHOWS("[crew]");
}

TEST_EACH(a_profile_has_a_page_of_rounds_and_wins_from_which_one_is_replayed, 2)
{
	flown_crew(1, 900, "B");
	flown_crew(2, 500, "AB");
	flown_rivals(3, "ABcc");
	flown_rivals(4, "BAcc");
	flown_rivals(5, "Accc");
	record(3);
	open_rounds();
	driver_resize(nth ? 40 : 80, 16);
	ASSERT_SHOWS("[arena]");
	ASSERT_SHOWS("Crew    1 run");
	ASSERT_SHOWS("best 500, number 2");
	ASSERT_SHOWS("Rivals  3 rounds, 1 win");
	ASSERT_SHOWS("and 1 over computers alone");
	ASSERT_SHOWS("rivals      100  won       *");
	ASSERT_SHOWS("rivals       99     ");
	ASSERT_SHOWS("crew        500  wave 3");
	driver_type("\r");
	ASSERT_SHOWS("REPLAY");
	driver_type("\033hh");
	ASSERT_SHOWS(nth ? "[medals]" : "[medals 0/13]");
	ASSERT_SHOWS("Ferryman");
}
