/* The start of a solo voyage. */
#include "core/modes/mode.h"
#include "core/room.h"
#include "core/ship/chain.h"

static struct game game;

static void start(uint32_t seed)
{
	game_start(&game, (struct setup){seed, DIFFICULTY_NORMAL, 1, HULL_SKIFF}, 1);
}

static void press(struct command command)
{
	game_step(&game, &(struct commands){{command}});
}

static void pause_for(int ticks)
{
	while (ticks-- > 0)
		press((struct command){.steer = DIRECTION_NONE});
}

/* At a place with nothing near, and flying east. */
static void move_away(void)
{
	memset(&game.terrain, 0, sizeof game.terrain);
	ship_of(&game, 1)->body.position = AT(0, 70);
	press((struct command){.steer = DIRECTION_EAST});
}

static void tow(int links)
{
	while (links-- > 0)
		chain_take(&game, 1, sandbox_add(&game, UNIT_DRIFTER, AT(0, 70), 0));
}

static void carry_out(enum lesson lesson)
{
	if (lesson == LESSON_STEER)
		move_away();
	if (lesson == LESSON_TOW)
		tow(1);
	if (lesson == LESSON_BANK)
		chain_bank(&game, 1);
	if (lesson == LESSON_FIRE)
		unit_hurt(&game, sandbox_add_target(&game, AT(0, 60)),
		          (struct blow){UNIT_SHIP, 1, BOLT_DAMAGE, 0});
	press((struct command){.steer = lesson == LESSON_DIAGONAL ? DIRECTION_NORTH_EAST
	                                                          : DIRECTION_NONE,
	                       .brake = lesson == LESSON_BRAKE});
}

TEST(each_step_waits_for_a_slow_reader_and_the_sky_holds_only_what_it_needs)
{
	start(1);
	for (enum lesson lesson = LESSON_STEER; lesson < LESSON_COUNT; lesson++) {
		pause_for(LESSON_PATIENCE - SECONDS(1));
		ck_assert_int_eq(game.wave.lesson, lesson);
		ck_assert_int_eq(unit_count(&game, UNIT_SHRIKE), 0);
		ck_assert(lesson >= LESSON_FIRE || unit_count(&game, UNIT_RAIDER) == 0);
		ck_assert(lesson != LESSON_FIRE || unit_count(&game, UNIT_RAIDER) > 0);
		carry_out(lesson);
	}
	ck_assert_int_eq(game.wave.lesson, LESSON_NONE);
	ck_assert_int_eq(unit_count(&game, UNIT_SHRIKE), 1);
	ck_assert_int_eq(mode_overtime(&game), 0);
	ck_assert_int_eq(game.players[0].ships, SHIPS_AT_START);
}

TEST(what_has_been_done_already_is_not_asked_for)
{
	start(1);
	carry_out(LESSON_DIAGONAL);
	carry_out(LESSON_BRAKE);
	move_away();
	carry_out(LESSON_TOW);
	carry_out(LESSON_BANK);
	ck_assert_int_eq(game.wave.lesson, LESSON_FIRE);
	carry_out(LESSON_FIRE);
	ck_assert_int_eq(game.wave.lesson, LESSON_NONE);
}

TEST(no_crash_in_it_costs_a_ship_and_nor_does_the_first_after_it)
{
	start(1);
	for (enum lesson lesson = LESSON_STEER; lesson < LESSON_FIRE; lesson++)
		carry_out(lesson);
	while (game.wave.lesson != LESSON_NONE) {
		if (game.ticks % SECONDS(1) == 0)
			sandbox_add(&game, UNIT_RAIDER, ship_of(&game, 1)->body.position, 0);
		pause_for(1);
		REQUIRE(game.players[0].ships == SHIPS_AT_START, "a crash cost a ship");
		REQUIRE(game.ticks < LESSON_COUNT * LESSON_PATIENCE, "it never ends");
	}
	ck_assert(game.players[0].shield);
}

TEST(a_practised_player_outgrows_it_by_gathering)
{
	start(1);
	move_away();
	tow(LESSON_OUTGROWN - 1);
	pause_for(1);
	ck_assert_int_eq(game.wave.lesson, LESSON_BANK);
	carry_out(LESSON_TOW);
	ck_assert_int_eq(game.wave.lesson, LESSON_NONE);
	ck_assert_int_eq(unit_count(&game, UNIT_SHRIKE), 1);
}

TEST(a_newcomer_who_meets_more_drifters_while_learning_to_fire_is_still_taught)
{
	start(1);
	for (enum lesson lesson = LESSON_STEER; lesson < LESSON_FIRE; lesson++)
		carry_out(lesson);
	tow(LESSON_OUTGROWN - 1);
	pause_for(1);
	ck_assert_int_eq(game.wave.lesson, LESSON_FIRE);
	chain_bank(&game, 1);
	tow(game.wave.drifters - 1 - game.players[0].rescued);
	pause_for(1);
	ck_assert_int_eq(game.wave.lesson, LESSON_NONE);
}

TEST_EACH(one_who_only_stops_and_fires_as_told_hits_a_raider_within_five_seconds, 8)
{
	start((uint32_t)nth);
	for (enum lesson lesson = LESSON_STEER; lesson < LESSON_FIRE; lesson++)
		carry_out(lesson);
	for (int tick = 0; tick < SECONDS(5) && game.players[0].kills == 0; tick++)
		press((struct command){.brake = true, .fire = true});
	ck_assert_int_eq(game.players[0].kills, 1);
}

TEST(one_tap_and_then_nothing_loses_no_ship_in_15_seconds)
{
	for (uint32_t seed = 0; seed < 48; seed++) {
		start(seed);
		press((struct command){.steer =
		                               (enum direction)(1 + seed % (DIRECTION_COUNT - 1))});
		pause_for(SECONDS(15));
		REQUIRE(game.players[0].ships == SHIPS_AT_START, "seed %u loses one", seed);
	}
}

TEST(sitting_on_the_beacon_and_firing_earns_nothing_in_it)
{
	start(1);
	while (game.wave.lesson != LESSON_NONE) {
		press((struct command){.fire = true});
		REQUIRE(game.ticks <= LESSON_PATIENCE + 1 && game.wave.phase == PHASE_FLYING,
		        "it never ends");
	}
	ck_assert_int_eq(game.players[0].score, 0);
}

TEST(a_crew_has_none)
{
	ck_assert_int_eq(room_start(MODE_CREW, 2)->wave.lesson, LESSON_NONE);
}
