/* The profile, and the score tables. */
#include "ledger/profile.h"
#include "ui/driver.h"

static const struct launch title = {0};
static const struct launch play = {.skip_title = true};

static void score(char key, int32_t points, const char *keys)
{
	driver_visit(key, play);
	driver_type("pp");
	driver_lose(points);
	driver_type(keys);
}

static void open_profile(char key)
{
	driver_visit(key, title);
	driver_type("jjjjj\r");
}

TEST(a_profile_shows_bests_totals_and_recent_games)
{
	score('a', 9000, "Ann\r");
	score('b', 4000, "Bob\r");
	score('b', 1500, "");
	open_profile('b');
	ASSERT_SHOWS("Bob");
	ASSERT_SHOWS("normal            4,000     1        2");
	ASSERT_SHOWS("2 solo games");
	ASSERT_SHOWS("ssh HOST link");
	driver_type("l");
	ASSERT_SHOWS("1,500");
	driver_type("\033");
	ASSERT_SHOWS("Playing as Bob");
}

TEST_EACH(every_medal_and_its_feat_is_on_some_page, 2)
{
	open_profile('a');
	driver_resize(nth ? 40 : 54, 16);
	driver_type("ll");
	for (int medal = 0; medal < MEDAL_COUNT; medal++) {
		if (nth && medal == (MEDAL_COUNT + 1) / 2)
			driver_type("l");
		ASSERT_SHOWS(file_path("( ) ", medal_rules[medal].title, "").text);
		ASSERT_SHOWS(medal_rules[medal].feat);
	}
	driver_resize(80, 24);
	ASSERT_SHOWS("[medals 0/13]");
}

TEST(a_name_is_changed_in_the_profile_but_not_to_anothers)
{
	score('a', 9000, "Ann\r");
	score('b', 4000, "Bob\r");
	open_profile('b');
	driver_type("\rANN\r");
	ASSERT_SHOWS("That name is taken");
	driver_type("\033");
	ck_assert_str_eq(ledger_name(app.session.store, &app.session.store->error).text, "Bob");
	driver_type("\rq Rob\r");
	ASSERT_SHOWS("q Rob");
	ck_assert_str_eq(ledger_name(app.session.store, &app.session.store->error).text, "q Rob");
}

TEST(a_local_name_is_changed_there_too_unless_the_settings_give_it)
{
	driver_start(title, "");
	driver_type("jjjjj\r\rAnn\033");
	ck_assert(!scratch_exists(DATA));
	driver_type("\rAnn\r");
	ASSERT_HIDES("ssh");
	ck_assert_str_eq(ledger_name(app.session.store, &app.session.store->error).text, "Ann");
	driver_start(title, "name = Zed");
	driver_type("jjjjj\r\r");
	ASSERT_SHOWS("Zed (from your settings)");
	ASSERT_HIDES("Your name");
}

TEST(the_prompt_says_why_it_refuses_a_name_and_joins_an_accent_to_its_letter)
{
	driver_start(title, "");
	driver_resize(40, 16);
	driver_type("jjjjj\r\r*Otto*\r");
	ASSERT_SHOWS("That name has one of the game's own");
	ASSERT_SHOWS("* ~ ( ) : ,");
	driver_type("Zoe\u0308 Lefe\u0300vres\r");
	ck_assert_str_eq(ledger_name(app.session.store, NULL).text, "Zoë Lefèvres");
}

TEST(a_guest_is_told_why_they_have_no_profile)
{
	open_profile('\0');
	ASSERT_SHOWS("A guest has no profile");
	ASSERT_SHOWS("SSH keys");
}

TEST(a_table_marks_guests_counts_pauses_and_lines_up_wide_names_on_a_phone)
{
	score('a', 9000, "星星星星星星星\r");
	score('\0', 4000, "Twelve chars\r");
	driver_visit('a', title);
	driver_resize(40, 16);
	driver_type("jjjj\r");
	ASSERT_SHOWS("SCORE  WAVE PAUSES");
	ASSERT_SHOWS(" 2* ~Twelve chars    4,000     1      1");
	ASSERT_SHOWS("~ marks a guest");
	ck_assert_int_eq(canvas_row(&canvas, 3)[21].glyph, '9');
	ck_assert_int_eq(canvas_row(&canvas, 4)[21].glyph, '4');
}
