#include "core/enemies/fight.h"
#include "core/sandbox.h"

static struct game game;

static struct unit *start_fight(int32_t wave)
{
	game_start(&game, (struct setup){1, DIFFICULTY_NORMAL, wave, HULL_SKIFF}, 1);
	memset(&game.terrain, 0, sizeof game.terrain);
	for (int32_t slot = 0; slot < game.unit_slots; slot++)
		if (game.units[slot].kind == UNIT_SHRIKE)
			return &game.units[slot];
	ck_abort_msg("no shrike");
	return NULL;
}

/* With a ship that cannot be hurt. */
static void step(int ticks)
{
	while (ticks-- > 0) {
		game.players[0].guard = SHIP_GUARD_TIME;
		game_step(&game, &(struct commands){0});
	}
}

static void shoot_through_a_phase(struct unit *shrike)
{
	const int32_t phase = fight_describe(&game, shrike).phase;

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

/* A letter for each phase: it Lunges, throws Thorns, hatches a Brood, or only Chases. */
TEST_EACH(each_fight_has_its_own_phases_and_ends_with_the_kill, 3)
{
	static const char *const expected[] = {"LTC", "BTL", "TCBL"};
	struct unit *shrike = start_fight(5 * (nth + 1));
	char seen[8] = "";

	ck_assert_int_eq(unit_count(&game, UNIT_DRIFTER), 0);
	ck_assert_int_eq(unit_count(&game, UNIT_SHRIKE), 1);
	ck_assert_int_eq(sandbox_view(&game, 1).scene->wave.fight.boss, nth);
	for (size_t phase = 0; shrike->state != STATE_FADING && phase + 1 < sizeof seen; phase++) {
		const struct threats threats = watch(shrike);

		ck_assert_int_le((threats.lunges > 0) + (threats.thorns > 0) + (threats.chicks > 0),
		                 1);
		seen[phase] = "CLTB"[(threats.lunges > 0) + 2 * (threats.thorns > 0) +
		                     3 * (threats.chicks > 0)];
		shoot_through_a_phase(shrike);
	}
	ck_assert_str_eq(seen, expected[nth]);
	ck_assert_int_ge(game.players[0].score, 3000);
	step(SECONDS(1));
	ck_assert_int_eq(game.wave.phase, PHASE_TALLY);
	ck_assert_int_ge(game.players[0].ships, 3);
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

TEST(each_phase_starts_with_a_shield)
{
	struct unit *shrike = start_fight(5);

	ck_assert(game.players[0].shield);
	game.players[0].shield = false;
	shoot_through_a_phase(shrike);
	ck_assert(game.players[0].shield);
}

TEST(it_gets_away_with_one_ship_and_no_more)
{
	start_fight(5);
	while (game.wave.phase == PHASE_FLYING) {
		game_step(&game, &(struct commands){0});
		REQUIRE(game.ticks < SECONDS(120), "a parked ship is never caught");
	}
	ck_assert_int_eq(game.wave.phase, PHASE_TALLY);
	ck_assert_int_eq(game.players[0].ships, 2);
	ck_assert_int_gt(sandbox_view(&game, 1).scene->wave.fight.health_percent, 0);
	ck_assert_int_eq(game.players[0].score, 0);
}
