/* How a crew's pilots go down and come back. */
#include "core/modes/crew_lives.h"
#include "core/room.h"
#include "core/ship/pod.h"
#include "core/ship/score.h"

static struct unit *wreck_at(int32_t player, struct vec position)
{
	room_put(player, position, 0);
	room_wreck(player);
	room_run(1);
	return pod_of(&room.game, player);
}

/* Player 1 is out, and the rest must hold on. */
static struct game *last_stand(int32_t people)
{
	struct game *game = room_open(people);

	game->crew.spares = 0;
	unit_remove(wreck_at(1, AT(-30, 0)));
	room_run_until(EVENT_LAST_STAND);
	return game;
}

static void rejoin(int32_t player)
{
	match_leave(&room, player);
	room_run(1);
	ck_assert_int_eq(room_join(), player);
	room_run(1);
}

TEST(a_wreck_is_a_pod_that_crawls_under_its_pilots_keys)
{
	struct game *game = room_open(2);
	const struct unit *pod = wreck_at(1, AT(30, 0));

	ck_assert(room_seen(1)->pilot.in_pod);
	room_command(1, (struct command){.steer = DIRECTION_EAST, .fire = true});
	room_run(SECONDS(2) - 1);
	room_command(1, (struct command){.brake = true});
	room_run(SECONDS(1));
	ASSERT_NEAR(pod->body.position.x, AT(30, 0).x + POD_SPEED * SECONDS(2), MILLIROWS(10));
	ck_assert_int_eq(ship_of(game, 1)->body.position.x, pod->body.position.x);
	ck_assert_int_eq(sandbox_shots(game, SHOT_BOLT), 0);
}

TEST(a_pod_towed_home_costs_no_spare_and_pays_no_points)
{
	struct game *game = room_open(2);

	wreck_at(1, AT(20, 0));
	room_put(2, AT(30, 0), 0);
	room_command(2, (struct command){.steer = DIRECTION_WEST});
	ck_assert_int_eq(room_run_until(EVENT_POD_TOWED).value, 2);

	const struct event saved = room_run_until(EVENT_SAVED);
	ck_assert_int_eq(saved.player, 1);
	ck_assert_int_eq(saved.value, 2);
	ck_assert(room_flies(1));
	ck_assert_int_eq(room_seen(2)->pilot.saves, 1);
	ck_assert_int_eq(game->crew.spares, CREW_SPARES);
	ck_assert_int_eq(room.scene.round.score, 0);
	ck_assert_int_eq(unit_count(game, UNIT_POD), 0);
}

TEST(a_pod_rides_behind_the_chain_and_is_no_link_of_it)
{
	struct game *game = room_open(2);
	const struct unit *pod = wreck_at(1, AT(20, 20));

	room_put(2, AT(20, 20), 2);
	room_command(2, (struct command){.steer = DIRECTION_EAST});
	room_run(SECONDS(2));
	ck_assert_int_eq(room_seen(2)->chain, 2);
	ASSERT_NEAR(ship_of(game, 2)->body.position.x - pod->body.position.x,
	            3LL * CHAIN_LINK_TICKS * room_seen(2)->cruise, MILLIROWS(10));
}

TEST_EACH(a_pod_is_dropped_by_a_tower_who_is_wrecked_away_or_replaced, 3)
{
	room_open(3);

	const struct unit *pod = wreck_at(1, AT(20, 20));
	room_put(2, AT(20, 20), 0);
	room_run_until(EVENT_POD_TOWED);
	if (nth == 0) {
		room_wreck(2);
	} else if (nth == 1) {
		match_set_away(&room, 2, true);
	} else {
		match_leave(&room, 2);
		room_join();
	}
	room_run(1);
	ck_assert_int_eq(pod->kind, UNIT_POD);
	ck_assert_int_eq(pod->owner, NOBODY);
}

TEST_EACH(a_pod_out_of_air_costs_a_spare_even_in_tow, 2)
{
	struct game *game = room_open(2);

	wreck_at(1, AT(30, 0));
	if (nth)
		room_put(2, AT(30, 0), 0);
	ck_assert_int_eq(room_seen(1)->pilot.back_in, POD_AIR - 1);
	room_run(POD_AIR - 2);
	ck_assert(!room_flies(1));
	room_run(1);
	ck_assert(scene_has_event(&room.scene, EVENT_POD_LOST));
	ck_assert(room_flies(1));
	ck_assert_int_eq(game->crew.spares, CREW_SPARES - 1);
}

TEST(a_wreck_on_the_beacon_is_thrown_clear_and_to_crawl_home_costs_a_spare)
{
	struct game *game = room_open(2);
	const struct unit *pod = wreck_at(1, AT(1, 0));

	room_put(2, AT(2, 0), 0);
	room_run(POD_THROWN_TIME);
	ck_assert(!vec_within(pod->body.position, AT(0, 0), POD_THROWN_CLEAR));
	room_put(2, AT(0, 40), 0);
	room_command(1, (struct command){.steer = DIRECTION_WEST});
	ck_assert_int_eq(room_run_until(EVENT_SAVED).value, NOBODY);
	ck_assert_int_eq(game->crew.spares, CREW_SPARES - 1);
}

TEST(the_shrike_would_rather_eat_a_pod_than_a_nearer_drifter)
{
	struct game *game = room_open(2);

	wreck_at(1, AT(-30, 0));
	sandbox_add(game, UNIT_DRIFTER, AT(-30, -7), 0);

	const struct unit *shrike = sandbox_add_shrike(game, AT(-30, -4));
	room_run_until(EVENT_POD_LOST);
	ck_assert_int_lt(game->ticks, POD_AIR);
	ck_assert_int_eq(shrike->size, 2);
	ck_assert_int_eq(game->wave.eaten, 0);
	ck_assert_int_eq(game->crew.spares, CREW_SPARES - 1);
}

TEST(a_pod_can_be_shot_free_of_the_shrike_for_no_points)
{
	struct game *game = room_open(2);
	const struct unit *pod = wreck_at(1, AT(-30, 0));
	struct unit *shrike = sandbox_add_shrike(game, AT(-30, -4));

	room_run_until(EVENT_SEIZED);
	unit_hurt(game, shrike, (struct blow){UNIT_SHIP, 2, SHRIKE_GRIP, 0});
	room_run(1);
	ck_assert_int_eq(pod->state, STATE_ROAMING);
	ck_assert_int_eq(room.scene.round.score, 0);
}

TEST(when_all_are_down_the_first_to_fall_takes_a_spare_at_once)
{
	struct game *game = room_open(2);

	wreck_at(2, AT(30, 0));
	wreck_at(1, AT(-30, 0));
	room_run(SHIP_WRECK_TIME);
	ck_assert(room_flies(2));
	ck_assert(room_seen(1)->pilot.in_pod);
	ck_assert_int_eq(game->crew.spares, CREW_SPARES - 1);
}

TEST(nobody_waits_for_a_ship_longer_than_35_seconds)
{
	room_open(2)->crew.spares = 0;
	room_wreck(1);
	for (int left = SECONDS(35) - 1; left > 0; left--) {
		room_run(1);
		REQUIRE(room_seen(1)->pilot.back_in == left, "%d ticks were shown as %d", left,
		        room_seen(1)->pilot.back_in);
		REQUIRE(room.scene.round.ticks_left == (left <= SECONDS(20) ? left : 0),
		        "the last stand is not the last 20 seconds");
	}
	room_run(1);
	ck_assert(room_flies(1));
	ck_assert_int_eq(room.scene.round.ticks_left, 0);
}

TEST(the_run_ends_when_all_are_down_with_no_spare)
{
	last_stand(2);
	room_wreck(2);
	room_run(SHIP_WRECK_TIME - 1);
	ck_assert_int_eq(room.scene.wave.phase, PHASE_FLYING);
	room_run(1);
	ck_assert_int_eq(room.scene.wave.phase, PHASE_OVER);
}

TEST_EACH(a_last_stand_cannot_be_outlasted_by_going_away_rejoining_or_joining, 3)
{
	last_stand(3);
	if (nth == 0) {
		match_set_away(&room, 3, true);
		room_run(SECONDS(5));
		match_set_away(&room, 3, false);
	} else if (nth == 1) {
		rejoin(3);
	} else {
		room_wreck(3);
		room_join();
	}
	room_wreck(2);
	room_run(SHIP_WRECK_TIME);
	ck_assert_int_eq(room.scene.wave.phase, PHASE_OVER);
}

TEST(a_last_stand_waits_while_everyone_is_away)
{
	last_stand(1);
	match_set_away(&room, 1, true);
	room_run(SECONDS(30));
	match_set_away(&room, 1, false);
	room_run(1);
	ck_assert_int_eq(room.scene.round.ticks_left, CREW_STAND_TIME - 1);
}

TEST(a_person_who_takes_a_computer_pilots_seat_takes_over_its_last_stand)
{
	last_stand(1);
	ck_assert_int_eq(room_join(), 2);
	ck_assert_int_eq(room_run_until(EVENT_SAVED).player, 1);
}

TEST(a_person_who_takes_a_computer_pilots_seat_takes_over_its_pod)
{
	struct game *game = room_open(1);

	wreck_at(2, AT(-30, 0));
	room_run(SECONDS(5));

	const int32_t back_in = room_seen(2)->pilot.back_in;
	room_join();
	room_run(1);
	ck_assert(room_seen(2)->pilot.in_pod);
	ck_assert_int_eq(room_seen(2)->pilot.back_in, back_in - 1);
	ck_assert_int_eq(unit_count(game, UNIT_POD), 1);
	ck_assert_int_eq(game->crew.spares, CREW_SPARES);
}

TEST_EACH(one_who_leaves_a_pod_and_rejoins_is_back_in_it_even_if_a_computer_fills_in, 2)
{
	struct game *game = room_open(2 + nth);

	wreck_at(1, AT(30, 0));

	const int32_t air = room_seen(1)->pilot.air;
	rejoin(1);
	ck_assert_int_eq(room_seen(1)->pilot.air, air - 2);
	ck_assert(vec_within(pod_of(game, 1)->body.position, AT(30, 0), ROWS(1)));
	ck_assert_int_eq(game->crew.spares, CREW_SPARES);
}

TEST_EACH(a_tow_outlasts_a_change_of_pilot_but_not_an_empty_seat, 2)
{
	struct game *game = room_open(2 + nth);

	pod_tow(game, wreck_at(1, AT(30, 0)), 2);
	match_leave(&room, 1);
	room_put(2, AT(-30, 0), 0);
	room_run(1);
	room_join();
	room_run(1);
	ck_assert_int_eq(pod_of(game, 1)->owner, nth == 0 ? 2 : NOBODY);
}

TEST(a_pod_is_where_it_was_left_for_one_who_comes_back_to_another_seat)
{
	struct game *game = room_open(4);

	match_leave(&room, 1);
	wreck_at(4, AT(30, 0));
	match_leave(&room, 4);
	room_run(1);
	ck_assert_int_eq(room_join(), 1);
	room_run(1);
	ck_assert(vec_within(pod_of(game, 1)->body.position, AT(30, 0), ROWS(1)));
}

TEST_EACH(leaving_saves_no_pod_that_is_in_a_beak_or_runs_out_of_air, 2)
{
	struct game *game = room_open(3);
	struct unit *pod = wreck_at(1, AT(30, 0));

	if (nth == 0)
		unit_enter(pod, STATE_SEIZED);
	match_leave(&room, 1);
	room_run(nth == 0 ? 1 : POD_AIR);
	room_join();
	room_run(1);
	ck_assert(room_flies(1));
	ck_assert_int_eq(game->crew.spares, CREW_SPARES - 1);
}

TEST(a_newcomer_pays_for_no_pod_that_was_left_in_an_earlier_wave)
{
	struct game *game = room_open(3);

	wreck_at(1, AT(30, 0));
	match_leave(&room, 1);
	room_run(1);
	crew_lives_bring_all_home(game);
	room_join();
	room_run(1);
	ck_assert(room_flies(1));
	ck_assert_int_eq(game->crew.spares, CREW_SPARES);
}

TEST(rejoining_again_and_again_does_not_keep_a_lost_run_going)
{
	room_open(3)->crew.spares = 0;
	for (int32_t player = 1; player <= 3; player++)
		room_wreck(player);
	for (int32_t ticks = 0; ticks < SHIP_WRECK_TIME; ticks += 2)
		rejoin(3);
	ck_assert_int_eq(room.scene.wave.phase, PHASE_OVER);
}

TEST(to_leave_a_pod_for_good_costs_the_others_nothing)
{
	struct game *game = room_open(3);

	wreck_at(1, AT(30, 0));
	match_leave(&room, 1);
	room_run(POD_AIR);
	ck_assert_int_eq(game->crew.spares, CREW_SPARES);
	ck_assert_int_eq(unit_count(game, UNIT_POD), 0);
}

TEST(rejoining_buys_no_ship_when_there_is_no_spare)
{
	last_stand(3);
	rejoin(1);
	ck_assert(!room_flies(1));
	ck_assert_int_eq(room_seen(1)->pilot.back_in, CREW_STAND_TIME);
}

TEST(joining_as_the_last_wreck_burns_does_not_save_the_run)
{
	room_open(2)->crew.spares = 0;
	room_wreck(1);
	room_wreck(2);
	room_join();
	room_run(SHIP_WRECK_TIME);
	ck_assert_int_eq(room.scene.wave.phase, PHASE_OVER);
}

TEST(rejoining_buys_no_shelter_and_clears_no_enemies)
{
	struct game *game = room_open(3);
	const struct unit *enemy = sandbox_add_target(game, AT(10, 0));

	room_put(1, AT(20, 0), 0);
	rejoin(3);
	room_run(ROOM_RETURN_GUARD_TIME);
	ck_assert_int_eq(room_seen(3)->guard, 0);
	ck_assert(unit_solid(enemy));
}
