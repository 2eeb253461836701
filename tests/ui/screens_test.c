#include "ui/driver.h"

static const struct launch title = {0};
static const struct launch play = {.skip_title = true};

static void reach_game_over(int32_t points, enum mode mode)
{
	struct save *save = fixture_doom(fixture_game(points + 1, points));

	save->mode = mode;
	fixture_plant(DATA, save);
	driver_start(play, "");
	driver_type("p");
	driver_run(SECONDS(3));
	ASSERT_SHOWS("GAME OVER");
}

TEST(the_title_plays_by_itself_for_a_minute_after_each_key_and_stores_nothing)
{
	driver_start(title, "");
	ASSERT_SHOWS("> New game");
	driver_run(SECONDS(60) - 1);
	ck_assert(app_ticking(&app));
	driver_run(1);
	ck_assert(!app_ticking(&app));
	driver_key(K_DOWN);
	ck_assert(app_ticking(&app));
	app_stop(&app);
	ck_assert(!scratch_exists(DATA));
}

TEST(the_menu_sets_the_difficulty_and_the_daily_game_ignores_it)
{
	driver_start(title, "");
	driver_key(K_RIGHT);
	ASSERT_SHOWS("< hard >");
	driver_type("\r");
	ck_assert_int_eq(app.session.solo.save.game.setup.difficulty, DIFFICULTY_HARD);

	driver_start(title, "difficulty = easy");
	driver_type("jj\r");
	ASSERT_SHOWS("DAILY");
	ck_assert_int_eq(app.session.solo.save.game.setup.difficulty, DIFFICULTY_NORMAL);
	ck_assert_int_eq(app.session.solo.save.game.setup.seed, DRIVER_DATE);
}

TEST(q_pauses_and_asks_and_only_q_or_y_quits)
{
	driver_start(play, "");
	driver_type("Q");
	ASSERT_SHOWS("PAUSED. Quit?");
	ASSERT_SHOWS("Your game is saved");
	driver_type(" wn");
	ck_assert(!app.finished && !app_ticking(&app));
	driver_type("qY");
	ck_assert(app.finished);
}

TEST(in_practice_only_an_automatic_pause_counts_down)
{
	driver_start((struct launch){.skip_title = true, .seed_given = true}, "");
	driver_type("\033p");
	driver_run(1);
	ck_assert_int_eq(app.session.solo.save.game.ticks, 1);

	app_interrupt(&app, PAUSE_FOCUS);
	ASSERT_SHOWS("lost focus");
	driver_type("p");
	ASSERT_SHOWS("Ready... 3");
	driver_run(MILLISECONDS(1500));
	ck_assert_int_eq(app.session.solo.save.game.ticks, 1);
	driver_run(1);
	ck_assert_int_eq(app.session.solo.save.game.ticks, 2);
}

TEST(the_game_is_saved_at_its_start_at_any_pause_and_at_each_wave)
{
	driver_start(play, "");
	ASSERT_CONTAINS(scratch_read(DATA "/save"), "\nticks = 0\n");
	driver_run(7);
	app_interrupt(&app, PAUSE_LINK);
	driver_run(1);
	ASSERT_CONTAINS(scratch_read(DATA "/save"), "\nticks = 7\n");

	driver_type("p");
	app.session.solo.save.game.wave.phase = PHASE_TALLY;
	driver_run(SECONDS(6));
	ASSERT_CONTAINS(scratch_read(DATA "/save"), "\nwave = 2\n");
}

static void put_a_ship_at_stake(struct game *game, bool by_penalty)
{
	if (!by_penalty) {
		game->players[0].guard = 0;
		sandbox_add(game, UNIT_RAIDER, ship_of(game, 1)->body.position, 0);
		return;
	}
	for (struct unit *unit = game->units; unit < game->units + COUNT_OF(game->units); unit++)
		if (unit->kind == UNIT_DRIFTER || unit->kind == UNIT_SHRIKE)
			unit_remove(unit);
	game->wave.eaten = game->wave.drifters;
}

TEST_EACH(a_lost_ship_is_saved_in_the_tick_that_takes_it, 3)
{
	const int32_t ships = nth == 1 ? 1 : 3;

	driver_start(play, "");

	struct game *game = &app.session.solo.save.game;
	game->players[0].ships = ships;
	for (int tick = 0; game->players[0].ships == ships; tick++) {
		REQUIRE(tick < SECONDS(20), "no ship was lost");
		put_a_ship_at_stake(game, nth == 2);
		driver_run(1);
	}
	ASSERT_CONTAINS(scratch_read(DATA "/save"), nth == 1 ? "\nships = 0\n" : "\nships = 2\n");
	ck_assert_int_eq(saves_list(app.session.store).count, 1);
}

TEST(the_title_offers_continue_first_and_a_new_game_asks_before_replacing_it)
{
	fixture_plant(DATA, fixture_game(1, 1230));
	driver_start(title, "");
	ASSERT_SHOWS("> Continue");
	driver_type("j\r");
	ASSERT_SHOWS("Replace your saved game?");
	driver_type("\rn\r");
	ASSERT_SHOWS("PAUSED");
	ASSERT_SHOWS("SCORE 1,230");

	driver_start((struct launch){.skip_title = true, .wave = 3}, "");
	ASSERT_SHOWS("PRACTICE");
	driver_start((struct launch){.skip_title = true, .wave = 4}, "");
	ASSERT_SHOWS("Replace your saved practice game?");
	driver_type("c");
	ASSERT_SHOWS("WAVE 3");

	driver_start(title, "");
	driver_type("jj\r");
	ASSERT_SHOWS("its score be entered");
	driver_type("y");
	ck_assert_int_eq(driver_top_score(), 1230);
}

TEST(a_game_whose_save_was_replaced_elsewhere_is_not_said_to_be_saved)
{
	driver_start(play, "");
	driver_type("p");
	fixture_plant(DATA, fixture_game(1, 0));
	driver_type("q");
	ASSERT_SHOWS("This game is not saved");
}

TEST(a_paused_game_that_was_taken_over_cannot_be_resumed)
{
	static struct save taken;
	struct save_lock hold = {0};
	struct store other = fixture_store(DATA);

	driver_start(play, "");
	driver_type("p");
	ck_assert(saves_take(&other, MODE_RANKED, 0, &hold, &taken));
	driver_type("p");
	ck_assert(app.finished);
	ASSERT_CONTAINS(app.session.notice.text, "continued in another terminal");
	app_stop(&app);
	ck_assert(save_lock_is_current(&hold));
}

TEST(game_over_tells_the_story_and_a_held_fire_key_does_not_skip_it)
{
	fixture_plant(DATA, fixture_doom(fixture_game(1, 0)));
	driver_start(play, "");
	driver_type("p");
	driver_run(SECONDS(2));
	ASSERT_SHOWS("Killed by a raider");
	ASSERT_SHOWS("11, normal");
	ck_assert(!scratch_exists(DATA "/save"));
	for (int repeat = 0; repeat < 100; repeat++) {
		driver_key(' ');
		driver_run(1);
	}
	ASSERT_SHOWS("GAME OVER");
	driver_run(SECONDS(1));
	driver_type("\r");
	ASSERT_SHOWS("SHIPS 3");
}

TEST(nor_does_enter_when_that_is_the_fire_key)
{
	fixture_plant(DATA, fixture_doom(fixture_game(1, 500)));
	driver_start(play, "key-fire = Enter");
	driver_type("p");
	driver_hold(K_ENTER, 0, SECONDS(5));
	driver_run(SECONDS(1));
	ASSERT_SHOWS("Your name");
	driver_type("\r");
	ASSERT_SHOWS("Player is number 1");
}

TEST(a_name_is_entered_kept_and_offered_next_time)
{
	reach_game_over(500, MODE_RANKED);
	ck_assert_str_eq(app.session.entry.standing.own.name.text, "Player");
	driver_type(" Zoëë\x7f q%s\"234567890\r");
	ASSERT_SHOWS("Zoë q%s'2345 is number 1");
	driver_type("\033jjjj\r");
	ASSERT_SHOWS(" 1* Zoë q%s'2345       500");

	reach_game_over(400, MODE_RANKED);
	ASSERT_SHOWS("Number 2 of 2 (normal)");
	ASSERT_SHOWS("Your name: Zoë q%s'2345_");
}

TEST(game_over_sets_the_run_beside_the_players_own_best)
{
	reach_game_over(2000, MODE_RANKED);
	ASSERT_HIDES("Your best");
	reach_game_over(1500, MODE_RANKED);
	ASSERT_SHOWS("           1,500  ");
	ASSERT_SHOWS("Your best  2,000  ");
	ASSERT_SHOWS("500 short of your best");
	reach_game_over(2300, MODE_RANKED);
	ASSERT_SHOWS("300 more than your best!");
}

TEST(restart_asks_first_enters_the_score_and_starts_again)
{
	fixture_plant(DATA, fixture_game(1, 700));
	driver_start(play, "");
	ASSERT_SHOWS("[Resume]  Restart   Settings   Title   Quit");
	driver_type("l\r\rn");
	ASSERT_SHOWS("[Restart]");
	ck_assert_int_eq(driver_top_score(), 0);
	driver_type("\ry");
	ASSERT_SHOWS("You ended it");
	ck_assert_int_eq(driver_top_score(), 700);
	driver_type("\r\r");
	ASSERT_SHOWS("SCORE 0");

	/* With no rank to show, it is at once. */
	const int64_t id = app.session.solo.save.id;
	driver_type("pl\ry");
	ck_assert(app.session.solo.save.id != id && app_ticking(&app));
}

TEST_EACH(a_continued_game_restarts_as_the_same_sort_of_game, 2)
{
	const struct launch practice = {
		.skip_title = true, .wave = 10, .seed_given = true, .seed = 7};
	const struct setup *setup = &app.session.solo.save.game.setup;

	driver_start(nth ? practice : play, "difficulty = hard");
	const uint32_t seed = setup->seed;
	app_stop(&app);
	driver_start(play, "");
	driver_type("l\ry");
	ck_assert(app_ticking(&app) && setup->difficulty == DIFFICULTY_HARD);
	ck_assert_int_eq(app.session.solo.save.mode, nth ? MODE_PRACTICE : MODE_RANKED);
	ck_assert_int_eq(setup->first_wave, nth ? 10 : 1);
	ck_assert(!nth || setup->seed == seed);
}

TEST(the_pause_leads_to_the_title_and_to_quit_with_the_game_saved)
{
	driver_start(play, "");
	driver_run(9);
	driver_type("plll\r");
	ASSERT_SHOWS("> Continue");
	driver_type("\rh\r");
	ASSERT_SHOWS("Quit?");
	driver_type("y");
	ck_assert(app.finished);
	ASSERT_CONTAINS(scratch_read(DATA "/save"), "\nticks = 9\n");
	ck_assert_int_eq(driver_top_score(), 0);
}

TEST(a_practice_game_says_that_it_does_not_count)
{
	reach_game_over(500, MODE_PRACTICE);
	ASSERT_SHOWS("A practice game");
	ck_assert_int_eq(driver_top_score(), 0);
}

TEST(the_demo_pauses_plays_game_after_game_and_stores_nothing)
{
	driver_start((struct launch){.demo = true, .seed_given = true, .seed = 4, .wave = 60}, "");
	driver_type("p");
	ASSERT_SHOWS("PAUSED");
	driver_type("p");
	for (int second = 0; second < 600 && app.session.demo.game.setup.seed == 4; second++)
		driver_run(SECONDS(1));
	ck_assert_int_eq(app.session.demo.game.setup.seed, 5);
	app_stop(&app);
	ck_assert(!scratch_exists(DATA));
}

TEST(help_and_hints_show_the_keys_actually_bound)
{
	driver_start(play, "key-up = ü\nkey-help = i\nkey-pause = o");
	ASSERT_SHOWS("Tap ü, Down");
	ASSERT_SHOWS("i help");
	driver_type("I");
	ASSERT_SHOWS("steer up                 ü ");
	driver_type("\033");
	ASSERT_SHOWS("o resumes");
}

TEST(the_bell_rings_only_when_asked_for)
{
	for (int wanted = 0; wanted <= 1; wanted++) {
		driver_start((struct launch){.skip_title = true, .wave = 1},
		             wanted ? "bell = on" : "");
		driver_type("y");
		app.session.solo.save.game.players[0].guard = 0;
		sandbox_add(&app.session.solo.save.game, UNIT_RAIDER,
		            ship_of(&app.session.solo.save.game, 1)->body.position, 0);
		driver_run(1);
		ck_assert_int_eq(app_take_bell(&app), wanted);
		ck_assert(!app_take_bell(&app));
	}
}

TEST(every_screen_can_be_drawn_at_any_size)
{
	static const int sizes[][2] = {{1, 1},   {9, 2},   {39, 40},   {200, 15},
	                               {40, 16}, {46, 19}, {500, 200}, {640, 256}};

	static const char *const ways[] = {"",     "?",        "jjjjj\r",   "kk\r",
	                                   "j\r",  "\r",       "\rq",       "\rp",
	                                   "\rp?", "jjjjjj\r", "jjjjjj\rh", "jjjjjj\r\r"};

	for (size_t way = 0; way <= COUNT_OF(ways); way++) {
		fixture_plant(DATA, fixture_game(1, 0));
		driver_start(title, "");
		if (way < COUNT_OF(ways))
			driver_type(ways[way]);
		else
			reach_game_over(500, MODE_RANKED);
		driver_run(SECONDS(2));
		for (size_t i = 0; i < COUNT_OF(sizes); i++) {
			driver_resize(sizes[i][0], sizes[i][1]);
			const bool refused = strstr(driver_screen(), "too small") != NULL;
			ck_assert_int_eq(refused, i >= 1 && i <= 3);
		}
	}
}
