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
	ASSERT_SHOWS("Profile");
	ASSERT_SHOWS("Playing as Ann");
	driver_type("k");
	ASSERT_SHOWS("> Quit");
}

TEST(back_from_the_profile_keeps_the_cursor_and_shows_a_new_name)
{
	driver_visit('a', title);
	driver_type("kkkkkk");
	ASSERT_SHOWS("> Profile");
	driver_type("\r\rAnn\r");
	driver_key(K_ESCAPE);
	ASSERT_SHOWS("Playing as Ann");
	ASSERT_SHOWS("> Profile");
}

static void earn_the_dart(void)
{
	driver_start(play, "");
	app.session.solo.save.game.wave.number = hull_card(HULL_DART)->feat.wave;
	driver_lose(500);
}

static void assert_flies(enum hull hull, enum mode mode)
{
	ck_assert_ptr_eq(driver_top(), &solo_screen);
	ck_assert_int_eq(app.session.solo.save.game.setup.hull, hull);
	ck_assert_int_eq(app.session.solo.save.mode, mode);
}

TEST_EACH(a_locked_hull_shows_its_line_and_its_feat_and_is_not_flown, 2)
{
	driver_start(title, "hull = barge");
	driver_resize(nth ? 40 : 80, nth ? 16 : 24);
	driver_type("jjj");
	for (enum hull hull = HULL_DART; hull < HULL_COUNT; hull++) {
		driver_type("l");
		ASSERT_SHOWS(file_path("> Hull < ", hull_card(hull)->name, " > locked").text);
		ASSERT_SHOWS(hull_card(hull)->text);
		ASSERT_SHOWS(hull_card(hull)->feat.text);
	}
	driver_type("kkk");
	ASSERT_SHOWS("Hull < skiff >");
	driver_type("\r");
	assert_flies(HULL_SKIFF, MODE_RANKED);
}

TEST(a_hull_is_announced_once_and_the_choice_of_it_is_remembered)
{
	earn_the_dart();
	ASSERT_SHOWS("New hull on the menu: dart");
	earn_the_dart();
	ASSERT_HIDES("New hull");
	driver_start(title, "");
	driver_type("jjjl");
	ASSERT_HIDES("locked");
	ASSERT_CONTAINS(scratch_read(CONFIG), "hull = dart");
	driver_start(title, "hull = dart");
	driver_type("\r");
	assert_flies(HULL_DART, MODE_RANKED);
}

TEST_EACH(a_hull_from_the_command_line_is_practice_until_it_is_earned, 2)
{
	if (nth)
		earn_the_dart();
	driver_start((struct launch){.skip_title = true, .hull_given = true, .hull = HULL_DART},
	             "");
	assert_flies(HULL_DART, nth ? MODE_RANKED : MODE_PRACTICE);
}

TEST(the_daily_hull_goes_by_the_date_and_any_other_is_practice)
{
	const enum hull hull = launch_daily_hull(DRIVER_DATE);

	ck_assert_int_ne(hull, HULL_SKIFF);
	driver_start(title, "");
	driver_type("j");
	ASSERT_SHOWS(file_path("everyone flies the ", hull_card(hull)->name, "").text);
	driver_type("\r");
	assert_flies(hull, MODE_DAILY);
	driver_lose(0);
	driver_today++;
	driver_type("\r");
	ck_assert_int_ne(launch_daily_hull(driver_today), hull);
	assert_flies(launch_daily_hull(driver_today), MODE_DAILY);
	driver_start((struct launch){.skip_title = true, .daily = true, .hull_given = true}, "");
	assert_flies(HULL_SKIFF, MODE_PRACTICE);
}

TEST(a_saved_win_is_shown_and_is_entered_when_a_new_game_replaces_it)
{
	struct save *save = fixture_game(1, 900);

	save->game.voyage.won = true;
	save->game.voyage.final_percent = 95;
	fixture_plant(DATA, save);
	driver_start(title, "");
	ASSERT_SHOWS("> Continue won, wave 1");
	ASSERT_SHOWS("Voyage won, skiff, 900 points");
	driver_type("j\ry");
	app_go(&app, NEXT_OPEN(&scoreboard_screen));
	ASSERT_SHOWS("900 won S");
}

TEST_EACH(a_broken_ledger_does_not_hide_what_the_door_said, 2)
{
	struct store store;

	scratch_write(HOST "/ledger.db",
	              "This is no database, and is long enough to be read as one.");
	store_start_hosted(&store, file_path(HOST, "", ""), NULL, (struct digest){""}, 1);
	error_set(&store.error, "Playing as a guest");
	driver_start_in(store, nth ? play : title, "");
	ASSERT_CONTAINS(app.session.notice.text, "Playing as a guest");
	ASSERT_CONTAINS(app.session.notice.text, "ledger.db");
}
