/* Keys that were meant for the game never answer a question; and the cursor shows what is asked. */
#include "core/voyage/choice.h"
#include "ui/driver.h"

static const struct launch title = {0};
static const struct launch play = {.skip_title = true};

static void press(uint32_t code, enum key_motion motion)
{
	app_key(&app, (struct key){.code = code, .identity = code, .motion = motion}, 0);
}

TEST_EACH(a_held_q_asks_but_never_confirms_whatever_the_keyboards_delay, 3)
{
	driver_start(play, "");
	driver_hold('q', MILLISECONDS(200 + 230 * nth), SECONDS(3));
	driver_run(SECONDS(1));
	ck_assert(!app.finished && !app_ticking(&app));
	ASSERT_SHOWS("Quit?");
	driver_key('q');
	ck_assert(app.finished);
}

TEST(nor_does_it_confirm_when_it_has_replaced_another_question)
{
	driver_start(play, "");
	driver_type("pl\r");
	ASSERT_SHOWS("End this game and restart?");
	driver_hold('q', MILLISECONDS(400), SECONDS(1));
	driver_run(SECONDS(1));
	ck_assert(!app.finished);
	ASSERT_SHOWS("Quit?");
}

TEST(two_quick_taps_of_q_still_quit)
{
	driver_start(play, "");
	driver_hold('q', MILLISECONDS(150), 1);
	driver_run(MILLISECONDS(300));
	ck_assert(app.finished);
}

TEST(where_the_terminal_tells_repeats_from_presses_neither_has_to_wait)
{
	driver_start(play, "");
	press('q', KEY_PRESSED);
	press('q', KEY_REPEATED);
	driver_run(SECONDS(1));
	ck_assert(!app.finished);
	press('q', KEY_RELEASED);
	press('q', KEY_PRESSED);
	ck_assert(app.finished);
}

static const struct {
	const char *before;
	uint32_t held;
	const char *shows;
} holds[] = {
	{"kkk", K_ENTER, "HOW TO PLAY"},
	{"", '?', "HOW TO PLAY"},
	{"\r", 'p', "PAUSED"},
	{"\r", K_ESCAPE, "PAUSED"},
	{"kkj\033k\rk", K_ENTER, "press a key"},
	{"\rp?", 'q', "Quit?"},
};

TEST_EACH(a_held_key_changes_the_screen_only_once, 2 * COUNT_OF(holds))
{
	driver_start(title, "");
	driver_type(holds[nth / 2].before);
	driver_run(SECONDS(1));
	driver_hold(holds[nth / 2].held, MILLISECONDS(400), SECONDS(1) + nth % 2);
	driver_run(SECONDS(1));
	ASSERT_SHOWS(holds[nth / 2].shows);
	ck_assert(!app.finished);
}

TEST(steering_as_the_game_ends_neither_fills_the_name_nor_signs_it_nor_quits)
{
	fixture_plant(DATA, fixture_doom(fixture_game(1, 500)));
	driver_start(play, "");
	driver_type("p");
	for (const char *key = "wdsa\rq\r"; *key; key++) {
		driver_run(MILLISECONDS(600));
		ASSERT_HIDES("Your name");
		driver_key((uint32_t)*key);
	}
	driver_run(SECONDS(1));
	ASSERT_SHOWS("Your name: Player_");
	ck_assert(!app_ticking(&app));
	driver_type("Wade");
	driver_hold(K_ENTER, MILLISECONDS(400), SECONDS(1));
	ASSERT_SHOWS("Wade is number 1");
}

static void assert_cursor_at(const char *text)
{
	const char *screen = driver_screen();

	ck_assert(canvas.cursor.placed);
	ck_assert_mem_eq(screen + (long)canvas.cursor.y * (canvas.width + 1) + canvas.cursor.x,
	                 text, strlen(text));
}

TEST(the_cursor_rests_on_the_choice_or_the_text)
{
	fixture_plant(DATA, fixture_game(1, 500));
	driver_start(title, "");
	assert_cursor_at("Continue");
	driver_type("j");
	assert_cursor_at("New game");
	driver_type("\r");
	assert_cursor_at("y replace");
	driver_type("c");
	assert_cursor_at("Resume");
	driver_type("ll");
	assert_cursor_at("Settings");
	driver_type("\rj");
	assert_cursor_at("Colour");
	driver_type("\033h\r");
	assert_cursor_at("y yes");
	driver_type("yAl");
	assert_cursor_at("_");
}

TEST(with_no_key_for_20_seconds_a_game_pauses_but_the_demo_does_not)
{
	driver_start(play, "");
	for (int tick = 1; tick <= SECONDS(30); tick++) {
		if (tick == SECONDS(10) + 1)
			driver_key('z');
		app.session.solo.save.game.players[0].guard = SHIP_GUARD_TIME;
		REQUIRE(app_ticking(&app), "it paused at tick %d", tick);
		driver_run(1);
	}
	ASSERT_SHOWS("No key has come");
	driver_start((struct launch){.demo = true, .seed_given = true}, "");
	driver_run(SECONDS(25));
	ck_assert(app_ticking(&app));
}

TEST(a_choice_stands_still_with_no_pause_until_a_key_comes)
{
	struct game *game = &app.session.solo.save.game;

	driver_start(play, "");
	game->voyage.free_cards = 1;
	choice_open(game, PHASE_CARDS);
	driver_run(SECONDS(5));
	const int32_t ticks = game->ticks;

	driver_run(SECONDS(200));
	ck_assert_int_eq(game->ticks, ticks);
	ASSERT_HIDES("PAUSED");
	driver_key(K_DOWN);
	driver_run(SECONDS(5));
	ck_assert_int_eq(game->players[0].cursor, 1);

	driver_type("pp");
	ck_assert_int_eq(app.session.solo.save.pauses, 0);
	driver_run(SECONDS(5));
	driver_key(K_ENTER);
	driver_run(SECONDS(1));
	ck_assert_int_eq(upgrade_count(game->players[0].upgrades), 1);
	ck_assert_int_eq(game->wave.number, 2);
}

TEST(nor_is_more_than_one_ship_lost_unseen)
{
	for (uint32_t seed = 1; seed <= 5; seed++) {
		scratch_enter();
		driver_start((struct launch){.skip_title = true,
		                             .seed_given = true,
		                             .seed = seed,
		                             .wave = 30 + 1},
		             "");
		driver_key(K_LEFT);
		driver_run(SECONDS(60));
		ASSERT_SHOWS("No key has come");
		ck_assert_int_eq(app.session.solo.save.game.players[0].ships, 2);
	}
}
