/* The way in: saved games of each mode, and what a host's visitor is told. */
#include "ui/driver.h"

static const struct launch title = {0};
static const struct launch play = {.skip_title = true};

static void plant(const char *folder, enum mode mode, uint32_t seed)
{
	struct save *save = fixture_game(1 + mode, 100 * (1 + (int32_t)mode));

	save->mode = mode;
	save->game.setup.seed = seed;
	fixture_plant(folder, save);
}

/* Through the app, so that each is later than the last. */
static void save_one_of_each(char key)
{
	driver_visit(key, play);
	driver_visit(key, (struct launch){.skip_title = true, .daily = true});
	driver_visit(key, (struct launch){.skip_title = true, .wave = 12});
}

TEST_EACH(a_stranger_is_flying_one_key_after_the_door, 2)
{
	driver_visit(nth ? 'a' : '\0', title);
	ASSERT_SHOWS(nth ? "pick a name after" : "You are a guest");
	ck_assert(!scratch_exists(HOST));
	driver_type("\r");
	driver_run(1);
	ck_assert_int_eq(app.session.solo.save.game.ticks, 1);
}

TEST_EACH(the_title_offers_every_save_with_the_latest_first, 3)
{
	static const enum mode modes[] = {MODE_PRACTICE, MODE_DAILY, MODE_RANKED};

	save_one_of_each('a');
	driver_visit('a', title);
	ASSERT_SHOWS("> Continue practice, wave 12");
	ASSERT_SHOWS("Continue daily, wave 1");
	ASSERT_SHOWS("Continue wave 1");
	driver_type(&"jj\r"[2 - nth]);
	ASSERT_SHOWS("as you left it");
	ck_assert_int_eq(app.session.solo.save.mode, modes[nth]);
}

TEST(play_alone_continues_the_latest)
{
	save_one_of_each('a');
	driver_visit('a', play);
	ck_assert_int_eq(app.session.solo.save.mode, MODE_PRACTICE);
}

TEST(daily_game_continues_todays_and_asks_about_an_older_one)
{
	plant(DATA, MODE_DAILY, DRIVER_DATE);
	driver_start(title, "");
	driver_type("jj\r");
	ASSERT_SHOWS("as you left it");

	plant(DATA, MODE_DAILY, 20200101);
	driver_start(title, "");
	ASSERT_SHOWS("Continue old daily");
	driver_type("jj\r");
	ASSERT_SHOWS("Replace your saved daily game?");
}

TEST(the_fullest_title_fits_a_phone)
{
	struct launch launch = {.welcome = "First line of a greeting that is long, then a second, "
	                                   "and then more words than there is any room for"};

	save_one_of_each('a');
	ck_assert_int_eq(
		ledger_sign(app.session.store, 0, name_from("Ann"), &app.session.store->error),
		NAMING_DONE);
	driver_visit('a', launch);
	driver_resize(40, 16);
	ASSERT_SHOWS("S T A R");
	ASSERT_SHOWS("First line");
	ASSERT_SHOWS("words...");
	ASSERT_SHOWS("> Continue practice, wave 12");
	ASSERT_SHOWS("Settings");
	ASSERT_SHOWS("Playing as Ann");
	driver_type("k");
	ASSERT_SHOWS("> Quit");
}
