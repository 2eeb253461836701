#include "core/sandbox.h"

static struct game game;

static int ticks_to_first_command(enum pilot_kind kind)
{
	struct autopilot pilot;
	int ticks = 0;

	game_start(&game, (struct setup){1, DIFFICULTY_NORMAL, 1, HULL_SKIFF}, 1);
	const struct viewpoint seen = sandbox_view(&game, 1);
	autopilot_start(&pilot, kind, 1);
	while (ticks < SECONDS(5) && autopilot_command(&pilot, &seen).steer == DIRECTION_NONE)
		ticks++;
	return ticks;
}

TEST(the_novice_reacts_in_400_ms_the_expert_in_100_and_idle_never)
{
	ck_assert_int_eq(ticks_to_first_command(PILOT_NOVICE), 12);
	ck_assert_int_eq(ticks_to_first_command(PILOT_EXPERT), 3);
	ck_assert_int_eq(ticks_to_first_command(PILOT_IDLE), SECONDS(5));
}

TEST_EACH(the_novice_banking_at_three_makes_a_first_rescue_within_30_seconds, 10)
{
	struct autopilot pilot;

	game_start(&game, (struct setup){(uint32_t)nth, DIFFICULTY_NORMAL, 1, HULL_SKIFF}, 1);
	autopilot_start(&pilot, PILOT_NOVICE, (uint32_t)nth);
	pilot.bank = BANK_AT_3;
	while (game.ticks < SECONDS(30))
		sandbox_autoplay(&game, &pilot);
	ck_assert_int_gt(game.players[0].rescued, 0);
}

TEST_EACH(every_pilots_game_ends, PILOT_KIND_COUNT)
{
	struct autopilot pilot;

	game_start(&game, (struct setup){2, DIFFICULTY_NORMAL, 1, HULL_SKIFF}, 1);
	autopilot_start(&pilot, (enum pilot_kind)nth, 2);
	while (game.wave.phase != PHASE_OVER && game.ticks < SECONDS(3600))
		sandbox_autoplay(&game, &pilot);
	ck_assert_int_eq(game.wave.phase, PHASE_OVER);
}

TEST_EACH(a_banking_rule_decides_only_when_the_pilot_heads_home, BANK_RULE_COUNT)
{
	/* The shortest chain with which it turns for home: in peace, and hunted. */
	static const int expected[BANK_RULE_COUNT][2] = {[BANK_ADAPTIVE] = {12, 4},
	                                                 [BANK_AT_1] = {1, 1},
	                                                 [BANK_AT_3] = {3, 3},
	                                                 [BANK_AT_5] = {5, 5},
	                                                 [BANK_ALL] = {12, 12}};

	for (int hunted = 0; hunted <= 1; hunted++) {
		for (int links = 1; links < 12; links++) {
			struct game *sandbox = sandbox_open();
			struct autopilot pilot;
			enum direction steer = DIRECTION_NONE;

			sandbox_tow(sandbox, links);
			sandbox_add(sandbox, UNIT_DRIFTER, AT(0, 60), 0);
			if (hunted)
				sandbox_add_shrike(sandbox, AT(-17, 30))->target =
					unit_handle(sandbox, &sandbox->units[1]);
			autopilot_start(&pilot, PILOT_EXPERT, 1);
			pilot.bank = (enum bank_rule)nth;
			const struct viewpoint seen = sandbox_view(sandbox, 1);
			while (steer == DIRECTION_NONE)
				steer = autopilot_command(&pilot, &seen).steer;
			ck_assert_int_eq(steer, links >= expected[nth][hunted] ? DIRECTION_NORTH
			                                                       : DIRECTION_SOUTH);
		}
	}
}
