#include "core/enemies/arrivals.h"
#include "core/sandbox.h"
#include "core/voyage/sectors.h"
#include "core/wave.h"

static struct game game;

static void start(uint32_t seed, int32_t wave)
{
	game_start(&game, (struct setup){seed, DIFFICULTY_NORMAL, wave, HULL_SKIFF}, 1);
}

static void step(int ticks)
{
	while (ticks-- > 0)
		game_step(&game, &(struct commands){0});
}

static void remove_all(enum unit_kind kind)
{
	for (int32_t slot = 0; slot < game.unit_slots; slot++)
		if (game.units[slot].kind == kind)
			unit_remove(&game.units[slot]);
}

TEST(no_two_drifters_share_a_position_and_none_has_the_shrikes)
{
	for (uint32_t seed = 0; seed < 120; seed++) {
		const int32_t wave = 1 + (int32_t)seed % 12;

		start(seed, wave);
		REQUIRE(unit_count(&game, UNIT_DRIFTER) ==
		                (wave % 5 == 0
		                         ? 0
		                         : int_min(WAVE_FIRST_DRIFTERS + wave - 1,
		                                   WAVE_MOST_DRIFTERS) +
		                                   sectors_rules(game.voyage.sector)->drifters),
		        "seed %u is short of drifters", seed);
		for (int32_t a = 0; a < game.unit_slots; a++)
			for (int32_t b = 0; b < a; b++)
				REQUIRE(!motion_touching(&game.units[a].body, &game.units[b].body),
				        "seed %u overlaps", seed);
	}
}

/* Marks every cell whose middle the ship can fly to from the beacon. */
static void flood(bool reached[WORLD_ROWS][WORLD_COLUMNS])
{
	static struct vec queue[WORLD_ROWS * WORLD_COLUMNS];
	static const struct vec steps[] = {
		{CELL_WIDTH, 0}, {-CELL_WIDTH, 0}, {0, CELL_HEIGHT}, {0, -CELL_HEIGHT}};
	size_t count = 0;

	queue[count++] = game.wave.beacon;
	reached[game.wave.beacon.y / CELL_HEIGHT][game.wave.beacon.x / CELL_WIDTH] = true;
	for (size_t next = 0; next < count; next++) {
		for (size_t i = 0; i < COUNT_OF(steps); i++) {
			const struct vec to = vec_move(queue[next], steps[i]);
			bool *mark = &reached[to.y / CELL_HEIGHT][to.x / CELL_WIDTH];

			if (!*mark && terrain_clear(&game.terrain, to, SHIP_RADIUS)) {
				*mark = true;
				queue[count++] = to;
			}
		}
	}
}

TEST(every_drifter_and_pickup_can_be_reached_from_the_beacon)
{
	static bool reached[WORLD_ROWS][WORLD_COLUMNS];

	for (uint32_t seed = 0; seed < 60; seed++) {
		start(seed, 1 + (int32_t)seed % 15);
		memset(reached, 0, sizeof reached);
		flood(reached);
		REQUIRE(terrain_clear(&game.terrain, game.wave.beacon, BEACON_REACH),
		        "seed %u buries the beacon", seed);
		for (int32_t slot = 0; slot < game.unit_slots; slot++) {
			const struct vec at = game.units[slot].body.position;

			REQUIRE(game.units[slot].kind == UNIT_SHRIKE ||
			                reached[at.y / CELL_HEIGHT][at.x / CELL_WIDTH],
			        "seed %u cuts off a %s", seed,
			        unit_kind_name(game.units[slot].kind));
		}
	}
}

TEST(a_field_depends_on_the_seed_and_the_wave_but_not_on_the_play_before_it)
{
	static struct terrain direct;

	start(5, 3);
	direct = game.terrain;
	start(5, 1);
	step(SECONDS(10));
	wave_start(&game, 3);
	ck_assert_mem_eq(game.terrain.cells, direct.cells, sizeof direct.cells);
	start(6, 3);
	ck_assert_int_ne(memcmp(game.terrain.cells, direct.cells, sizeof direct.cells), 0);
}

static int cells_of(enum material material)
{
	int count = 0;

	for (int row = 0; row < WORLD_ROWS; row++)
		for (int column = 0; column < WORLD_COLUMNS; column++)
			count += game.terrain.cells[row][column] == material;
	return count;
}

TEST(the_first_four_waves_offer_every_special_and_a_shield)
{
	bool offered[SHOT_KIND_COUNT] = {false};
	int shields = 0;

	for (int32_t wave = 1; wave <= 4; wave++) {
		start(1, wave);
		for (int32_t slot = 0; slot < game.unit_slots; slot++)
			offered[game.units[slot].cargo] = true;
		shields += unit_count(&game, UNIT_SHIELD);
	}
	for (int kind = SHOT_FIRST_SPECIAL; kind < SHOT_KIND_COUNT; kind++)
		ck_assert_msg(offered[kind], "no %s", shot_kind_name(kind));
	ck_assert_int_gt(shields, 0);
}

TEST_EACH(each_sector_lays_out_its_own_field, SECTOR_COUNT - SECTOR_SHALLOWS)
{
	static const enum material chief[FIELD_KIND_COUNT] = {[FIELD_OPEN] = MATERIAL_ROCK,
	                                                      [FIELD_BELT] = MATERIAL_ROCK,
	                                                      [FIELD_PLANETS] = MATERIAL_PLANET,
	                                                      [FIELD_BUMPERS] = MATERIAL_BUMPER,
	                                                      [FIELD_VOID] = MATERIAL_ROCK};

	start(1, 6);
	game.voyage.sector = (enum sector)(SECTOR_SHALLOWS + nth);
	wave_start(&game, 6);
	ck_assert_int_eq(game.wave.field, sectors_rules(game.voyage.sector)->field);
	ck_assert_int_gt(2 * cells_of(chief[game.wave.field]),
	                 WORLD_ROWS * WORLD_COLUMNS - cells_of(MATERIAL_SPACE));
}

TEST_EACH(each_wave_brings_its_newcomer_and_nothing_later, 11)
{
	static const enum unit_kind newest[] = {UNIT_RAIDER, UNIT_LANCER, UNIT_NONE,  UNIT_SPLITTER,
	                                        UNIT_NONE,   UNIT_GUNNER, UNIT_THIEF, UNIT_NONE,
	                                        UNIT_MINER,  UNIT_NONE,   UNIT_LEADER};
	bool seen[UNIT_KIND_COUNT] = {false};

	start(3, nth + 1);
	/* Neither the lesson nor a sector's natives. */
	game.wave.lesson = LESSON_NONE;
	game.voyage.sector = SECTOR_SHALLOWS;
	for (int tick = 0; tick < SECONDS(25); tick++) {
		game.players[0].guard = SHIP_GUARD_TIME;
		step(1);
		for (int32_t slot = 0; slot < game.unit_slots; slot++)
			seen[game.units[slot].kind] = true;
	}
	ck_assert_int_eq(arrivals_newcomer(nth + 1), newest[nth]);
	ck_assert(newest[nth] == UNIT_NONE || seen[newest[nth]]);
	for (size_t later = (size_t)nth + 1; later < COUNT_OF(newest); later++)
		ck_assert(newest[later] == UNIT_NONE || !seen[newest[later]]);
}

TEST(waves_get_harder_and_raiders_reach_but_never_pass_their_listed_speed)
{
	int32_t pace = 0;

	for (int32_t wave = 1; wave <= 11; wave++) {
		start(1, wave);
		ck_assert_int_gt(wave_pace(&game, UNIT_RAIDER), pace);
		pace = wave_pace(&game, UNIT_RAIDER);
		ck_assert_int_eq(unit_count(&game, UNIT_SHRIKE),
		                 (wave > 1) + (game.wave.kind == WAVE_RESCUE &&
		                               sectors_rules(game.voyage.sector)->two_shrikes));
		ck_assert_int_eq(game.wave.kind == WAVE_FIGHT, wave % 5 == 0);
	}
	start(1, 31);
	ck_assert_int_eq(wave_pace(&game, UNIT_RAIDER), 100);
	ck_assert_int_gt(wave_pace(&game, UNIT_LANCER), 100);
	ck_assert_int_eq(unit_count(&game, UNIT_SHRIKE), 2);
	game.setup.difficulty = DIFFICULTY_EASY;
	ck_assert_int_lt(wave_pace(&game, UNIT_RAIDER), 100);
	game.setup.difficulty = DIFFICULTY_HARD;
	ck_assert_int_gt(wave_pace(&game, UNIT_RAIDER), 100);
}

TEST(a_wave_ends_with_no_drifter_left_and_the_ship_home_and_no_loss_pays)
{
	start(1, 2);
	remove_all(UNIT_DRIFTER);
	game.wave.rescued = 5;
	ship_of(&game, 1)->body.position = vec_ahead(game.wave.beacon, 0, ROWS(5));
	step(5);
	ck_assert_int_eq(game.wave.phase, PHASE_FLYING);
	ship_of(&game, 1)->body.position = game.wave.beacon;
	step(1);
	ck_assert_int_eq(game.wave.phase, PHASE_TALLY);
	ck_assert_int_eq(game.players[0].score, 2 * 250);
	step(WAVE_TALLY_TIME);
	ck_assert_int_eq(game.wave.number, 3);
	ck_assert_int_eq(game.players[0].ships, 3);
}

TEST(a_wave_with_a_loss_pays_no_bonus)
{
	start(1, 2);
	remove_all(UNIT_DRIFTER);
	game.wave.rescued = game.wave.eaten = 1;
	step(1);
	ck_assert_int_eq(game.wave.phase, PHASE_TALLY);
	ck_assert_int_eq(game.players[0].score, 0);
}

TEST(each_wave_with_no_rescue_costs_a_ship_until_the_game_is_over)
{
	start(1, 1);
	for (int32_t ships = 2; ships >= 0; ships--) {
		remove_all(UNIT_DRIFTER);
		step(1 + WAVE_TALLY_TIME);
		ck_assert_int_eq(game.players[0].ships, ships);
	}
	ck_assert_int_eq(game.wave.phase, PHASE_OVER);
	ck_assert_int_eq(game.players[0].lost_to, UNIT_NONE);
	const int32_t ticks = game.ticks;
	step(5);
	ck_assert_int_eq(game.ticks, ticks);
}

TEST(but_not_a_second_ship_after_the_shrike_has_caught_one)
{
	start(1, 1);
	remove_all(UNIT_DRIFTER);
	game.wave.eaten = 4;
	game.wave.hunt = HUNT_OVER;
	step(1);
	ck_assert_int_eq(game.wave.phase, PHASE_TALLY);
	ck_assert_int_eq(game.players[0].ships, 3);
	ck_assert_int_eq(game.players[0].score, 0);
}
