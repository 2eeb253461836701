#include "core/sandbox.h"
#include "core/ship/gun.h"
#include "core/ship/pickup.h"
#include "core/ship/score.h"

TEST(the_ship_waits_at_the_beacon_until_it_is_steered)
{
	struct game *game = sandbox_open();

	sandbox_run(game, SECONDS(20));
	ck_assert_int_eq(vec_distance(ship_of(game, 1)->body.position, game->wave.beacon), 0);
}

TEST_EACH(one_key_latches_a_heading_at_nine_rows_a_second, 8)
{
	struct game *game = sandbox_open();

	sandbox_command(game, (struct command){.steer = (enum direction)(DIRECTION_EAST + nth)});
	sandbox_run(game, SECONDS(1) - 1);
	ck_assert_int_eq(vec_bearing(AT(0, 0), ship_of(game, 1)->body.position), DEGREES(45 * nth));
	ASSERT_NEAR(vec_distance(AT(0, 0), ship_of(game, 1)->body.position), ROWS(9),
	            MILLIROWS(10));
}

TEST(the_world_wraps)
{
	struct game *game = sandbox_open();

	sandbox_command(game, (struct command){.steer = DIRECTION_WEST});
	sandbox_run(game, 799); /* 240 rows at 0.3 a tick */
	ck_assert(vec_within(ship_of(game, 1)->body.position, AT(0, 0), MILLIROWS(50)));
}

TEST(the_brake_holds_until_the_next_steer)
{
	struct game *game = sandbox_open();

	sandbox_command(game, (struct command){.steer = DIRECTION_EAST});
	sandbox_command(game, (struct command){.brake = true});
	sandbox_run(game, 10);
	ck_assert_int_eq(ship_of(game, 1)->body.position.x, AT(0, 0).x + SHIP_SPEED);
	sandbox_command(game, (struct command){.steer = DIRECTION_EAST});
	ck_assert_int_eq(ship_of(game, 1)->body.speed, SHIP_SPEED);
}

TEST(a_key_held_against_rock_bumps_rather_than_jitters)
{
	struct game *game = sandbox_open();
	int reversals = 0;

	sandbox_wall(game, 2, MATERIAL_ROCK);
	for (int tick = 0; tick < SECONDS(2); tick++) {
		const angle before = ship_of(game, 1)->body.heading;

		sandbox_command(game, (struct command){.steer = DIRECTION_EAST});
		reversals += ship_of(game, 1)->body.heading != before;
	}
	ck_assert_int_gt(reversals, 1);
	ck_assert_int_le(reversals, 8);
}

static angle shot_heading(struct game *game)
{
	sandbox_command(game, (struct command){.fire = true});
	ck_assert_int_eq(sandbox_shots(game, SHOT_BOLT), 1);
	return game->shots[0].body.heading;
}

TEST(a_shot_aims_at_the_nearest_enemy_within_22_degrees)
{
	struct game *game = sandbox_open();

	sandbox_add_target(game, vec_ahead(AT(0, 0), DEGREES(5), ROWS(15)));
	sandbox_add_target(game, vec_ahead(AT(0, 0), DEGREES(338), ROWS(12)));
	sandbox_add_target(game, vec_ahead(AT(0, 0), DEGREES(90), ROWS(4)));
	ck_assert_int_eq(shot_heading(game), DEGREES(338));
}

TEST(with_no_enemy_in_the_cone_a_shot_goes_straight_ahead)
{
	struct game *game = sandbox_open();

	sandbox_add_target(game, vec_ahead(AT(0, 0), DEGREES(23), ROWS(12)));
	sandbox_add(game, UNIT_DRIFTER, AT(10, 1), 0);
	ck_assert_int_eq(shot_heading(game), 0);
}

TEST(a_press_during_a_reload_fires_when_it_ends)
{
	struct game *game = sandbox_open();

	sandbox_command(game, (struct command){.fire = true});
	sandbox_command(game, (struct command){.fire = true});
	ck_assert_int_eq(sandbox_shots(game, SHOT_BOLT), 1);
	sandbox_run(game, SECONDS(1));
	ck_assert_int_eq(sandbox_shots(game, SHOT_BOLT), 2);
}

TEST(a_pickup_stocks_a_special_and_the_last_shot_moves_on_to_the_next)
{
	struct game *game = sandbox_open();

	gun_stock(&game->players[0], SHOT_LANCE);
	pickup_lay(game, SHOT_STORM, AT(1, 0));
	sandbox_run(game, 1);
	ck_assert_int_eq(unit_count(game, UNIT_AMMO), 0);
	for (int shot = 0; shot < STORM_AMMO; shot++) {
		ck_assert_int_eq(game->players[0].special, SHOT_STORM);
		sandbox_command(game, (struct command){.special = true});
		sandbox_run(game, SHIP_SPECIAL_RELOAD);
	}
	ck_assert_int_eq(sandbox_shots(game, SHOT_STORM), STORM_AMMO);
	ck_assert_int_eq(game->players[0].special, SHOT_LANCE);
}

TEST(next_special_skips_empty_kinds_and_counts_every_press)
{
	struct game *game = sandbox_open();

	sandbox_command(game, (struct command){.next_special = 1, .special = true});
	ck_assert_int_eq(game->players[0].special, SHOT_NONE);
	gun_stock(&game->players[0], SHOT_LANCE);
	gun_stock(&game->players[0], SHOT_BOMB);
	gun_stock(&game->players[0], SHOT_RICOCHET);
	sandbox_command(game, (struct command){.next_special = 2});
	ck_assert_int_eq(game->players[0].special, SHOT_LANCE);
}

TEST(a_dropped_pickup_does_not_last)
{
	struct game *game = sandbox_open();

	while (unit_count(game, UNIT_AMMO) == 0)
		pickup_maybe_drop(game, AT(20, 0));
	pickup_lay(game, SHOT_BOMB, AT(30, 0));
	sandbox_run(game, PICKUP_DROP_LIFE);
	ck_assert_int_eq(unit_count(game, UNIT_AMMO), 1);
}

TEST(a_hit_costs_one_ship_and_the_next_is_guarded_at_a_cleared_beacon)
{
	struct game *game = sandbox_open();

	ship_of(game, 1)->body.position = AT(40, 0);
	sandbox_add(game, UNIT_RAIDER, AT(40, 0), 0);
	sandbox_add(game, UNIT_RAIDER, AT(40, 0), 0);
	const struct unit *lurker = sandbox_add_target(game, AT(3, 0));
	sandbox_run(game, 1);
	ck_assert_int_eq(game->players[0].ships, 2);
	ck_assert_int_eq(game->players[0].lost_to, UNIT_RAIDER);

	sandbox_run(game, SHIP_WRECK_TIME);
	ck_assert(ship_at_beacon(game, ship_of(game, 1)));
	ck_assert_int_eq(lurker->state, STATE_FADING);
	sandbox_add(game, UNIT_RAIDER, AT(0, 0), 0);
	sandbox_run(game, SECONDS(2));
	ck_assert_int_eq(game->players[0].ships, 2);
}

TEST(the_guard_runs_out_even_for_a_ship_that_never_moves)
{
	struct game *game = sandbox_open();

	ship_launch(game, ship_of(game, 1));
	sandbox_run(game, SHIP_GUARDED_WAIT + SHIP_GUARD_TIME);
	ck_assert_int_eq(game->players[0].guard, 0);
}

TEST(a_shield_takes_exactly_one_hit)
{
	struct game *game = sandbox_open();

	sandbox_command(game, (struct command){.steer = DIRECTION_EAST, .brake = true});
	pickup_lay(game, SHOT_NONE, AT(1, 0));
	sandbox_run(game, 1);
	sandbox_add(game, UNIT_RAIDER, AT(0, 0), 0);
	sandbox_run(game, SHIP_SHIELD_GUARD_TIME + 1);
	ck_assert_int_eq(game->players[0].ships, 3);
	sandbox_add(game, UNIT_RAIDER, AT(0, 0), 0);
	sandbox_run(game, 1);
	ck_assert_int_eq(game->players[0].ships, 2);
}

static void award(struct game *game, int32_t points)
{
	score_award(game, (struct event){.kind = EVENT_POINTS, .player = 1, .points = points});
}

TEST(no_score_earns_a_ship)
{
	struct game *game = sandbox_open();

	award(game, 500000);
	ck_assert_int_eq(game->players[0].score, 500000);
	ck_assert_int_eq(game->players[0].ships, SHIPS_AT_START);
}

TEST_EACH(every_fifth_kill_of_a_streak_pays_and_a_gap_ends_it, 2)
{
	struct game *game = sandbox_open();

	for (int kill = 0; kill < 10; kill++) {
		unit_hurt(game, sandbox_add(game, UNIT_RAIDER, AT(40, 0), 0),
		          (struct blow){UNIT_SHIP, 1, BOLT_DAMAGE, 0});
		sandbox_run(game, MILLISECONDS(nth && kill == 6 ? 1500 : 1400));
	}
	ck_assert_int_eq(game->players[0].score, 10 * 10 + 25 + (nth ? 0 : 50));
}

TEST(one_key_turns_the_gun_astern_and_back_and_it_still_aims)
{
	struct game *game = sandbox_open();

	sandbox_add_target(game, vec_ahead(AT(0, 0), DEGREES(170), ROWS(15)));
	sandbox_command(game, (struct command){.turn_gun = true});
	ck_assert_int_eq(shot_heading(game), DEGREES(170));
	sandbox_run(game, SECONDS(1));
	sandbox_command(game, (struct command){.turn_gun = true});
	ck_assert_int_eq(shot_heading(game), 0);
}
