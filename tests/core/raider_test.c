#include "core/sandbox.h"

TEST(a_raider_flies_along_its_heading_at_0_28_rows_a_tick)
{
	struct game *game = sandbox_open();
	const struct unit *raider = sandbox_add(game, UNIT_RAIDER, AT(30, 0), DEGREES(90));

	sandbox_run(game, 25);
	ck_assert(vec_within(raider->body.position, AT(30, -7), MILLIROWS(5)));
}

TEST(each_raider_draws_a_period_of_its_own)
{
	struct game *game = sandbox_open();
	const int32_t first = sandbox_add(game, UNIT_RAIDER, AT(30, 0), 0)->period;
	int others = 0;

	for (int i = 0; i < 20; i++)
		others += sandbox_add(game, UNIT_RAIDER, AT(30, 0), 0)->period != first;
	ck_assert_int_gt(others, 15);
}

TEST(when_its_timer_fires_it_turns_smoothly_over_half_a_second)
{
	struct game *game = sandbox_open();
	struct unit *raider = sandbox_add(game, UNIT_RAIDER, AT(0, 60), 0);
	const int32_t period = raider->period;

	sandbox_run(game, period - 1);
	ck_assert_int_eq(raider->body.heading, 0);
	for (int tick = 1; tick <= 15; tick++) {
		sandbox_run(game, 1);
		ASSERT_NEAR(angle_turn(0, raider->body.heading),
		            angle_turn(0, raider->turn_goal) * tick / 15, DEGREES(1));
	}
	const angle turned = raider->body.heading;
	ck_assert_int_ne(turned, 0);
	ck_assert_int_eq(turned, raider->turn_goal);
	sandbox_run(game, period - 15);
	ck_assert_int_eq(raider->body.heading, turned);
	sandbox_run(game, 1);
	ck_assert_int_ne(raider->body.heading, turned);
}

static int dives_in_10000_ticks(fixed distance)
{
	struct game *game = sandbox_open();
	struct unit *raider = sandbox_add(game, UNIT_RAIDER, AT(0, 0), 0);
	int dives = 0;

	for (int tick = 0; tick < 10000; tick++) {
		raider->body.position = vec_ahead(AT(0, 0), 0, distance);
		raider->body.heading = 0;
		raider->timer = raider->period;
		sandbox_run(game, 1);
		dives += raider->body.heading == DEGREES(180);
	}
	return dives;
}

TEST(within_10_rows_it_points_at_the_ship_in_40_percent_of_ticks)
{
	ASSERT_NEAR(dives_in_10000_ticks(ROWS(10) - 1), 4000, 150);
	ck_assert_int_eq(dives_in_10000_ticks(ROWS(10) + 1), 0);
}

TEST(a_dive_stops_the_timer_until_the_ship_is_out_of_range)
{
	struct game *game = sandbox_open();
	const struct unit *raider = sandbox_add(game, UNIT_RAIDER, AT(9, 0), DEGREES(180));

	while (raider->state != STATE_ATTACKING)
		sandbox_run(game, 1);
	const int32_t timer = raider->timer;
	sandbox_run(game, 10);
	ck_assert_int_eq(raider->timer, timer);

	ship_of(game, 1)->body.position = AT(60, 0);
	sandbox_run(game, 10);
	ck_assert_int_eq(raider->state, STATE_ROAMING);
	ck_assert_int_eq(raider->timer, timer - 10);
}

TEST(a_raider_that_hits_the_ship_dies_and_fades_over_half_a_second)
{
	struct game *game = sandbox_open();
	const struct unit *raider = sandbox_add(game, UNIT_RAIDER, AT(1, 0), DEGREES(180));

	sandbox_run(game, 1);
	ck_assert_int_eq(game->players[0].ships, 2);
	ck_assert_int_eq(game->players[0].score, 0);
	sandbox_run(game, 14);
	ck_assert_int_eq(raider->state, STATE_FADING);
	sandbox_run(game, 1);
	ck_assert_int_eq(raider->kind, UNIT_NONE);
}

TEST(a_fading_raider_is_harmless_and_stops_no_shot)
{
	struct game *game = sandbox_open();

	unit_enter(sandbox_add(game, UNIT_RAIDER, AT(0, 0), 0), STATE_FADING);
	unit_enter(sandbox_add(game, UNIT_RAIDER, AT(3, 0), 0), STATE_FADING);
	sandbox_command(game, (struct command){.fire = true});
	sandbox_run(game, 10);
	ck_assert_int_eq(game->players[0].ships, 3);
	ck_assert_int_eq(sandbox_shots(game, SHOT_BOLT), 1);
}

TEST(a_raider_that_is_shot_fades_and_scores)
{
	struct game *game = sandbox_open();
	const struct unit *raider = sandbox_add(game, UNIT_RAIDER, AT(8, 0), DEGREES(180));

	sandbox_command(game, (struct command){.fire = true});
	sandbox_run(game, 10);
	ck_assert_int_eq(raider->state, STATE_FADING);
	ck_assert_int_eq(game->players[0].score, 10);
}
