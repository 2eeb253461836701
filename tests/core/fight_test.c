#include "core/enemies/fight.h"
#include "core/sandbox.h"
#include "core/ship/chain.h"

static struct game game;

static struct unit *start_fight(int32_t wave)
{
	game_start(&game, (struct setup){1, DIFFICULTY_NORMAL, wave, HULL_SKIFF}, 1);
	memset(&game.terrain, 0, sizeof game.terrain);
	memset(game.players[0].upgrades, 0, sizeof game.players[0].upgrades);
	game.voyage.sector = SECTOR_SHALLOWS;
	return sandbox_find(&game, UNIT_SHRIKE);
}

/* With a ship that cannot be hurt. */
static void step(int ticks)
{
	while (ticks-- > 0) {
		game.players[0].guard = SHIP_GUARD_TIME;
		game_step(&game, &(struct commands){0});
	}
}

static void tow(int links)
{
	while (links-- > 0)
		chain_take(&game, 1, sandbox_add(&game, UNIT_DRIFTER, game.wave.beacon, 0));
}

static void bank(int links)
{
	tow(links);
	chain_bank(&game, 1);
}

static void strip_the_armour(void)
{
	while (game.wave.armour > 0)
		bank(1);
	step(1);
}

static void shoot_through_a_phase(struct unit *shrike)
{
	const int32_t phase = fight_describe(&game, shrike).phase;

	strip_the_armour();
	while (shrike->state != STATE_FADING && fight_describe(&game, shrike).phase == phase) {
		unit_hurt(&game, shrike, (struct blow){UNIT_SHIP, 1, BOLT_DAMAGE, 0});
		step(1);
		REQUIRE(game.ticks < SECONDS(300), "phase %d does not end", phase);
	}
}

/* What a phase throws at a ship in ten seconds. */
struct threats {
	int lunges, thorns, chicks;
};

static struct threats watch(const struct unit *shrike)
{
	struct threats threats = {0};

	strip_the_armour();
	for (int tick = 0; tick < SECONDS(10); tick++) {
		step(1);
		threats.lunges += shrike->state == STATE_ATTACKING && shrike->state_ticks == 1;
		for (int32_t slot = 0; slot < game.shot_slots; slot++)
			threats.thorns += game.shots[slot].source == UNIT_SHRIKE &&
			                  game.shots[slot].life == PELLET_LIFE - 1;
		threats.chicks = int_max(threats.chicks, unit_count(&game, UNIT_CHICK));
	}
	return threats;
}

/* A letter for each phase: it Lunges, throws Thorns, hatches a Brood, or does Nothing. */
TEST_EACH(each_fight_has_its_own_phases_and_ends_with_the_kill, 3)
{
	static const char *const expected[] = {"LTL", "BTL", "TBL"};
	struct unit *shrike = start_fight(5 * (nth + 1));
	char seen[8] = "";

	ck_assert_int_eq(unit_count(&game, UNIT_SHRIKE), 1);
	ck_assert_int_eq(sandbox_view(&game, 1).scene->wave.fight.boss, nth);
	for (size_t phase = 0; shrike->state != STATE_FADING && phase + 1 < sizeof seen; phase++) {
		const struct threats threats = watch(shrike);

		ck_assert_int_le((threats.lunges > 0) + (threats.thorns > 0) + (threats.chicks > 0),
		                 1);
		seen[phase] = "NLTB"[(threats.lunges > 0) + 2 * (threats.thorns > 0) +
		                     3 * (threats.chicks > 0)];
		shoot_through_a_phase(shrike);
	}
	ck_assert_str_eq(seen, expected[nth]);
	ck_assert_int_ge(game.players[0].score, (nth + 1) * POINTS_SHRIKE);
	step(SECONDS(1));
	ck_assert_int_eq(game.wave.phase, PHASE_TALLY);
	ck_assert_int_eq(game.players[0].ships, SHIPS_AT_START + 1);
}

TEST(every_attack_is_announced)
{
	for (int32_t wave = 5; wave <= 15; wave += 5) {
		struct unit *shrike = start_fight(wave);

		for (int tick = 0; shrike->state != STATE_FADING; tick++) {
			const struct unit before = *shrike;
			const int32_t generation = game.generation;

			step(1);
			REQUIRE(shrike->state != STATE_ATTACKING ||
			                before.state == STATE_ATTACKING ||
			                (before.state == STATE_WARNING &&
			                 before.state_ticks >= MILLISECONDS(900)),
			        "a lunge from nowhere");
			for (int32_t slot = 0; slot < game.shot_slots; slot++)
				REQUIRE(game.shots[slot].source != UNIT_SHRIKE ||
				                game.shots[slot].generation <= generation ||
				                (before.state == STATE_BRISTLING &&
				                 before.state_ticks >= MILLISECONDS(600)),
				        "a thorn from nowhere");
			if (game.wave.armour > 0)
				bank(1);
			if (tick % 10 == 0)
				unit_hurt(&game, shrike,
				          (struct blow){UNIT_SHIP, 1, BOLT_DAMAGE, 0});
			REQUIRE(tick < SECONDS(300), "it does not end");
		}
	}
}

TEST(chicks_shield_it_and_a_heap_of_specials_cannot_skip_a_phase)
{
	struct unit *shrike = start_fight(10);

	strip_the_armour();
	while (unit_count(&game, UNIT_CHICK) == 0)
		step(1);
	const int32_t health = shrike->health;
	unit_hurt(&game, shrike, (struct blow){UNIT_SHIP, 1, BOMB_DAMAGE, 0});
	ck_assert_int_eq(shrike->health, health);
	while (unit_count(&game, UNIT_CHICK) > 0)
		step(1);
	for (int bomb = 0; bomb < 30; bomb++)
		unit_hurt(&game, shrike, (struct blow){UNIT_SHIP, 1, BOMB_DAMAGE, 0});
	ck_assert_int_eq(shrike->health, health - BOMB_DAMAGE);
}

TEST(armour_turns_every_shot_and_a_banked_chain_takes_off_the_square_of_its_length)
{
	struct unit *shrike = start_fight(15);
	const int32_t health = shrike->health;
	const int32_t plates = game.wave.armour;

	unit_enter(shrike, STATE_ROAMING);
	unit_hurt(&game, shrike, (struct blow){UNIT_SHIP, 1, BOMB_DAMAGE, 0});
	bank(2);
	ck_assert_int_eq(game.wave.armour, plates - 2 * 2);
	ck_assert_int_eq(sandbox_events(&game, EVENT_STRUCK), 1);
	ck_assert_int_eq(shrike->health, health);
}

TEST(the_rest_of_a_great_blow_wounds_it_but_ends_no_phase)
{
	const struct unit *shrike = start_fight(5);
	const int32_t health = shrike->health;

	bank(CHAIN_MOST_LINKS);
	ck_assert_int_eq(game.wave.armour, 0);
	ck_assert_int_lt(shrike->health, health);
	ck_assert_int_eq(fight_describe(&game, shrike).phase, 1);
}

TEST(the_crack_banks_what_is_in_tow_clears_the_field_and_gives_a_shield)
{
	start_fight(5);
	step(1);
	ck_assert_int_gt(unit_count(&game, UNIT_DRIFTER), 0);
	ck_assert(!game.players[0].shield);
	ship_of(&game, 1)->body.position = AT(60, 60);
	tow(2);
	game.wave.armour = 0;
	step(1);
	ck_assert_int_eq(sandbox_events(&game, EVENT_CRACKED), 1);
	ck_assert_int_eq(game.voyage.saved, 2);
	ck_assert_int_eq(unit_count(&game, UNIT_DRIFTER) + game.eaten, 0);
	ck_assert_int_eq(game.wave.hunt, HUNT_SHIPS);
	ck_assert(game.players[0].shield);
}

TEST(each_phase_starts_with_new_armour_and_drifters_come_for_as_long_as_it_lasts)
{
	struct unit *shrike = start_fight(5);
	const int32_t plates = game.wave.armour;

	shoot_through_a_phase(shrike);
	ck_assert_int_eq(game.wave.armour, plates);
	const int32_t flock = unit_count(&game, UNIT_DRIFTER);
	while (game.eaten <= flock) {
		step(1);
		REQUIRE(unit_count(&game, UNIT_DRIFTER) > 0, "there is nothing to strip it with");
		REQUIRE(game.ticks < SECONDS(600), "it does not feed");
	}
}

TEST_EACH(only_its_last_form_is_armoured_by_what_it_has_eaten, VOYAGE_SECTORS)
{
	struct unit *shrike = start_fight((nth + 1) * SECTOR_WAVES);
	const int32_t hungry = game.wave.armour;

	game.eaten = 30;
	fight_arm(&game, shrike);
	ck_assert_int_eq(game.wave.armour > hungry, nth == VOYAGE_SECTORS - 1);
}

TEST(a_win_gives_no_ship_beyond_the_most)
{
	unit_remove(start_fight(5));
	game.players[0].ships = SHIPS_AT_MOST;
	step(1);
	ck_assert_int_eq(game.wave.phase, PHASE_TALLY);
	ck_assert_int_eq(game.players[0].ships, SHIPS_AT_MOST);
}

TEST_EACH(a_lost_ship_does_not_end_it_and_waiting_it_out_loses_them_all, 2)
{
	start_fight(5);
	if (nth)
		strip_the_armour();
	while (game.wave.phase == PHASE_FLYING) {
		game_step(&game, &(struct commands){0});
		REQUIRE(game.ticks < SECONDS(600), "a parked ship is never caught");
	}
	ck_assert_int_eq(game.wave.phase, PHASE_OVER);
	ck_assert_int_eq(game.wave.number, 5);
	ck_assert_int_eq(game.players[0].ships, 0);
}
