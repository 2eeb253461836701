#include "core/arena.h"

static struct game game;

static int ticks_to_first_command(enum pilot_kind kind)
{
	struct autopilot pilot;
	int ticks = 0;

	game_start(&game, (struct setup){1, DIFFICULTY_NORMAL, 1}, 1);
	const struct viewpoint seen = arena_view(&game, 1);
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

TEST_EACH(the_novice_makes_a_first_rescue_within_30_seconds, 10)
{
	struct autopilot pilot;

	game_start(&game, (struct setup){(uint32_t)nth, DIFFICULTY_NORMAL, 1}, 1);
	autopilot_start(&pilot, PILOT_NOVICE, (uint32_t)nth);
	while (game.ticks < SECONDS(30))
		arena_autoplay(&game, &pilot);
	ck_assert_int_gt(game.players[0].rescued, 0);
}

TEST_EACH(every_pilots_game_ends, PILOT_KIND_COUNT)
{
	struct autopilot pilot;

	game_start(&game, (struct setup){2, DIFFICULTY_NORMAL, 1}, 1);
	autopilot_start(&pilot, (enum pilot_kind)nth, 2);
	while (game.wave.phase != PHASE_OVER && game.ticks < SECONDS(3600))
		arena_autoplay(&game, &pilot);
	ck_assert_int_eq(game.wave.phase, PHASE_OVER);
}
