/* The route, the shrike's moults and the ending. */
#include "core/sandbox.h"
#include "core/voyage/cards.h"
#include "core/voyage/sectors.h"
#include "core/wave.h"

static struct game game;

static void start(uint32_t seed, int32_t wave)
{
	game_start(&game, (struct setup){seed, DIFFICULTY_NORMAL, wave, HULL_SKIFF}, 1);
}

static struct scene_voyage seen(void)
{
	return sandbox_view(&game, 1).scene->voyage;
}

static void end_the_wave(void)
{
	sandbox_skip_wave(&game);
	game_step(&game, &(struct commands){0});
}

/* The first option or the second. */
static void choose(int32_t option)
{
	game_step(&game,
	          &(struct commands){{{.steer = option ? DIRECTION_SOUTH : DIRECTION_NORTH}}});
	game.wave.ticks = CHOICE_FIRST_LOOK;
	game_step(&game, &(struct commands){{{.confirm = true}}});
}

static void take_any_cards(void)
{
	while (game.wave.phase == PHASE_CARDS)
		choose(0);
}

TEST_EACH(a_voyage_is_three_sectors_of_four_waves_and_a_fight_and_then_an_ending, 12)
{
	bool crossed[SECTOR_COUNT] = {[SECTOR_NONE] = true, [SECTOR_SHALLOWS] = true};

	start((uint32_t)nth, 1);
	for (int32_t wave = 1; wave <= 15; wave++) {
		ck_assert(game.wave.number == wave && game.wave.phase == PHASE_FLYING &&
		          !seen().won);
		ck_assert_int_eq(game.wave.kind == WAVE_FIGHT, wave % 5 == 0);
		ck_assert_int_eq(seen().route[(wave - 1) / 5], seen().sector);
		end_the_wave();
		ck_assert_int_eq(game.wave.phase == PHASE_ROUTE, wave == 5 || wave == 10);
		if (game.wave.phase != PHASE_ROUTE)
			continue;

		const struct scene_voyage offered = seen();
		ck_assert(!crossed[offered.offers[0]] && !crossed[offered.offers[1]]);
		ck_assert_int_ne(offered.offers[0], offered.offers[1]);
		choose(nth % 2);
		ck_assert_int_eq(seen().sector, offered.offers[nth % 2]);
		crossed[seen().sector] = true;
		take_any_cards();
	}
	ck_assert(game.wave.phase == PHASE_ENDING && seen().won);
	choose(ENDING_LAND);
	ck_assert(game.wave.phase == PHASE_OVER && seen().won);
}

TEST(a_seed_offers_the_same_sectors_however_it_is_played)
{
	start(3, SECTOR_WAVES);
	end_the_wave();

	const struct scene_voyage direct = seen();
	start(3, 1);
	while (game.wave.phase != PHASE_ROUTE)
		end_the_wave();
	const struct scene_voyage flown = seen();
	ck_assert_mem_eq(flown.offers, direct.offers, sizeof direct.offers);
}

/* By the first seed that offers it. */
static void come_to_the_offer_of(enum sector sector)
{
	for (uint32_t seed = 0; seen().offers[0] != sector; seed++) {
		REQUIRE(seed < 100, "%s is never offered", sector_name((int32_t)sector));
		start(seed, SECTOR_WAVES);
		end_the_wave();
	}
}

TEST_EACH(each_sector_is_offered_and_gives_what_its_row_says, SECTOR_COUNT - SECTOR_SHALLOWS - 1)
{
	const enum sector sector = (enum sector)(SECTOR_SHALLOWS + 1 + nth);
	const struct sector_rules *row = sectors_rules(sector);
	bool native_came = row->native == UNIT_NONE;

	start(0, 1);
	come_to_the_offer_of(sector);
	const int32_t cards = upgrade_count(game.players[0].upgrades);
	choose(0);
	take_any_cards();
	ck_assert_int_eq(game.players[0].ships, SHIPS_AT_START + row->ships);
	ck_assert_int_eq(upgrade_count(game.players[0].upgrades), cards + row->cards);
	ck_assert_int_eq(unit_count(&game, UNIT_SHRIKE), 1 + row->two_shrikes);
	ck_assert_int_eq(unit_count(&game, UNIT_DRIFTER),
	                 int_min(WAVE_FIRST_DRIFTERS + SECTOR_WAVES, WAVE_MOST_DRIFTERS) +
	                         row->drifters);
	ck_assert_int_eq(seen().sight, row->sight);
	while (!native_came) {
		game.players[0].guard = SHIP_GUARD_TIME;
		game_step(&game, &(struct commands){{{.steer = DIRECTION_EAST, .fire = true}}});
		native_came = unit_count(&game, row->native) > 0;
		REQUIRE(game.ticks < SECONDS(60), "no %s came", unit_kind_name(row->native));
	}
}

TEST(the_shrike_moults_after_each_fight_whatever_was_done_to_it)
{
	start(1, SECTOR_WAVES);
	for (int32_t moults = 1; moults < VOYAGE_SECTORS; moults++) {
		while (game.wave.phase != PHASE_ROUTE)
			end_the_wave();
		game.shrike_sizes[0] = 1;
		choose(0);
		take_any_cards();
		ck_assert_int_eq(seen().moults, moults);
		ck_assert_int_eq(sandbox_find(&game, UNIT_SHRIKE)->size,
		                 1 + moults * SHRIKE_MOULT_GROWTH);
	}
}

TEST(the_grade_is_a_letter_for_each_ten_percent_of_drifters_saved)
{
	static const struct {
		int32_t saved, eaten;
		char grade;
	} endings[] = {{50, 0, 'S'},  {90, 10, 'S'}, {89, 11, 'A'},
	               {80, 20, 'A'}, {79, 21, 'B'}, {60, 40, 'C'},
	               {59, 41, 'D'}, {0, 0, 'D'},   {MAX_COUNT, MAX_COUNT, 'D'}};

	for (size_t i = 0; i < COUNT_OF(endings); i++) {
		start(1, VOYAGE_WAVES);
		game.voyage.saved = endings[i].saved;
		game.eaten = endings[i].eaten;
		end_the_wave();
		ck_assert_int_eq(scene_grade(seen().saved_percent), endings[i].grade);
	}
}

TEST_EACH(the_ending_pays_for_each_percent_saved_beyond_half, 2)
{
	start(1, VOYAGE_WAVES);
	game.voyage.saved = nth ? 80 : 40;
	game.eaten = 100 - game.voyage.saved;
	end_the_wave();
	ck_assert_int_eq(game.players[0].score, nth * 30 * POINTS_ENDING);
}

TEST(a_winner_may_fly_on_for_ever_and_keeps_the_win_the_grade_and_the_route)
{
	start(1, VOYAGE_WAVES);
	game.voyage.saved = 90;
	game.eaten = 10;
	end_the_wave();

	const struct scene_voyage ending = seen();
	choose(ENDING_FLY_ON);
	game.eaten = 900;
	while (game.wave.number < 3 * VOYAGE_WAVES) {
		ck_assert(game.wave.phase != PHASE_ENDING && game.wave.phase != PHASE_OVER);
		if (game.wave.phase == PHASE_FLYING)
			end_the_wave();
		else
			choose(1);
	}

	const struct scene_voyage later = seen();
	ck_assert(later.won && later.saved_percent == 90);
	ck_assert_mem_eq(later.route, ending.route, sizeof ending.route);
}

TEST(nothing_is_carried_from_one_voyage_to_the_next)
{
	start(1, VOYAGE_WAVES);
	ck_assert_int_gt(upgrade_count(game.players[0].upgrades), 0);
	ck_assert(!cards_owed(&game, 1));
	start(1, 1);
	ck_assert_int_eq(upgrade_count(game.players[0].upgrades) + cards_earned(&game), 0);
}

static void start_in(enum sector sector, uint32_t seed)
{
	start(seed, SECTOR_WAVES + 1);
	game.voyage.sector = sector;
	wave_start(&game, game.wave.number);
	for (int32_t slot = 0; slot < game.unit_slots; slot++)
		if (unit_hostile(&game.units[slot]))
			unit_remove(&game.units[slot]);
}

TEST_EACH(the_tide_keeps_the_beacon_moving_and_clear_of_rock, 6)
{
	start_in(SECTOR_TIDE, (uint32_t)nth);
	for (int tick = 0; tick < SECONDS(30); tick++) {
		const struct vec before = game.wave.beacon;

		game.wave.ticks++;
		sandbox_run(&game, 1);
		const fixed moved = vec_distance(before, game.wave.beacon);
		REQUIRE(moved > 0 && moved < SHIP_SPEED, "it stops or jumps at tick %d", tick);
		REQUIRE(terrain_clear(&game.terrain, game.wave.beacon, BEACON_REACH),
		        "it is buried");
	}
}

TEST(in_the_wells_drifters_race_and_stay_within_the_shrikes_range)
{
	start_in(SECTOR_WELLS, 1);
	sandbox_run(&game, SECONDS(60));
	for (int32_t slot = 0; slot < game.unit_slots; slot++) {
		const struct unit *unit = &game.units[slot];

		if (unit->kind != UNIT_DRIFTER || unit->state != STATE_ROAMING)
			continue;
		ck_assert_int_gt(unit->body.speed, 5 * DRIFTER_SPEED);
		ck_assert_int_lt(unit->body.speed, SHIP_SPEED);
		ck_assert(vec_within(unit->body.position, game.wave.beacon, SHRIKE_SENSOR_RANGE));
	}
	ck_assert_int_gt(unit_count(&game, UNIT_DRIFTER), WAVE_FIRST_DRIFTERS);
}
