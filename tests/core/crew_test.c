/* A crew's waves and score, and what it gains by flying together. */
#include "core/modes/mode.h"
#include "core/room.h"
#include "core/ship/chain.h"
#include "core/ship/pod.h"
#include "core/ship/score.h"
#include "core/wave.h"

enum {
	WORTH_OF_3 = (1 + 2 + 3) * POINTS_DRIFTER
};

/* The most enemies in the next ten seconds, in which no ship is hurt. */
static int32_t crowd_of(struct game *game)
{
	int32_t most = 0;

	for (int tick = 0; tick < SECONDS(10); tick++) {
		for (int32_t player = 1; player <= MAX_PLAYERS; player++)
			game_player(game, player)->guard = SECONDS(1);
		room_run(1);
		most = int_max(most, unit_count(game, UNIT_RAIDER));
	}
	return most;
}

static void hit(int32_t player, struct vec where)
{
	unit_hurt(&room.game, sandbox_add_target(&room.game, where),
	          (struct blow){UNIT_SHIP, player, 1, 0});
}

/* Returns what the helpers were paid. */
static int32_t bank(int32_t player)
{
	int32_t paid = 0;

	room_put(player, AT(0, 0), 0);
	room_run_until(EVENT_BANKED);
	for (int32_t i = 0; i < room.scene.events.count; i++)
		if (room.scene.events.list[i].kind == EVENT_ASSIST)
			paid += room.scene.events.list[i].points;
	return paid;
}

static void remove_drifters(struct game *game)
{
	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		if (game->units[slot].kind == UNIT_DRIFTER && game->units[slot].owner == NOBODY)
			unit_remove(&game->units[slot]);
}

TEST_EACH(more_ships_bring_more_drifters_and_from_four_a_second_shrike, MAX_PLAYERS - 1)
{
	const int32_t ships = nth + 2;
	const struct game *game = room_start(MODE_CREW, ships);

	ck_assert_int_eq(unit_count(game, UNIT_DRIFTER),
	                 WAVE_FIRST_DRIFTERS + (ships - 1) * CREW_DRIFTERS_PER_SHIP);
	ck_assert_int_eq(unit_count(game, UNIT_SHRIKE), ships < 4 ? 1 : 2);
}

TEST(a_newcomer_brings_drifters_only_the_first_time)
{
	const struct game *game = room_start(MODE_CREW, 2);
	const int32_t drifters = game->wave.drifters;

	for (int again = 0; again < 3; again++) {
		room_join();
		room_run(SECONDS(1));
		ck_assert_int_eq(game->wave.drifters, drifters + CREW_DRIFTERS_PER_SHIP);
		match_leave(&room, 3);
		room_run(1);
	}
}

TEST(the_enemies_follow_the_number_flying_within_a_wave)
{
	struct game *game = room_start(MODE_CREW, 2);
	const int32_t of_two = crowd_of(game);

	while (room_join() != NOBODY)
		continue;
	ck_assert_int_gt(of_two, WAVE_FIRST_ENEMIES);
	ck_assert_int_gt(crowd_of(game), 2 * of_two);
	for (int32_t player = 3; player <= MAX_PLAYERS; player++)
		if (player % 2)
			match_leave(&room, player);
		else
			match_set_away(&room, player, true);
	crowd_of(game);
	ck_assert_int_lt(crowd_of(game), 3 * of_two / 2);
}

TEST(each_last_stand_is_fiercer_than_the_one_before)
{
	struct game *game = room_open(2);
	const int32_t calm = crew_rules.crowd(game);
	int32_t before = calm;

	game->crew.spares = 0;
	for (int32_t stand = 1; stand <= 3; stand++) {
		room_wreck(1);
		ck_assert_int_eq(room_run_until(EVENT_LAST_STAND).value, stand);
		ck_assert_int_gt(crew_rules.crowd(game), before);
		before = crew_rules.crowd(game);
		room_run_until(EVENT_SAVED);
		ck_assert_int_eq(crew_rules.crowd(game), calm);
	}
}

TEST_EACH(there_is_no_friendly_fire, SHOT_KIND_COUNT - SHOT_FIRST_SPECIAL + 1)
{
	struct game *game = room_open(3);

	room_put(1, AT(20, 20), 0);
	room_put(2, AT(26, 20), 3);
	room_put(3, AT(32, 20), 0);
	room_wreck(3);
	shot_fire(game, nth ? (enum shot_kind)(SHOT_FIRST_SPECIAL + nth - 1) : SHOT_BOLT,
	          ship_of(game, 1), 0);
	room_run(SECONDS(3));
	ck_assert(room_flies(2));
	ck_assert_int_eq(room_seen(2)->chain, 3);
	ck_assert(room_seen(3)->pilot.in_pod);
}

TEST(a_waves_end_brings_everyone_back_and_pays_one_bonus)
{
	struct game *game = room_open(3);

	room_wreck(3);
	room_put(1, AT(0, 0), 1);
	remove_drifters(game);
	room_run_until(EVENT_WAVE_STARTED);
	ck_assert(room_flies(3));
	ck_assert_int_eq(game->crew.spares, CREW_SPARES);
	ck_assert_int_eq(room.scene.round.score, POINTS_DRIFTER + POINTS_NO_LOSS);
}

TEST(a_wave_with_no_rescue_costs_the_crew_one_spare)
{
	struct game *game = room_open(3);

	room_put(1, AT(0, 0), 0);
	remove_drifters(game);
	room_run(1);
	ck_assert(room.scene.wave.penalty);
	ck_assert_int_eq(game->crew.spares, CREW_SPARES - 1);
}

TEST(one_wreck_does_not_end_a_crews_fight)
{
	struct game *game = room_open(2);

	wave_start(game, SECTOR_WAVES);
	game->wave.armour = 0;
	room_run(1);
	room_wreck(1);
	room_run(SECONDS(1));
	ck_assert_int_eq(room.scene.wave.hunt, HUNT_SHIPS);
	ck_assert_int_eq(room.scene.wave.phase, PHASE_FLYING);
}

TEST(a_stopped_ships_chain_and_pod_join_those_of_a_friend_who_flies_by)
{
	struct game *game = room_open(3);

	room_put(1, AT(30, 20), 3);
	room_put(2, AT(20, 22), 2);
	room_put(3, AT(30, 20), 0);
	room_wreck(3);

	const struct unit *first = chain_link(game, 1, 1);
	room_command(2, (struct command){.steer = DIRECTION_EAST});

	const struct event handed = room_run_until(EVENT_HANDED);
	ck_assert_int_eq(handed.player, 2);
	ck_assert_int_eq(handed.value, 1);
	ck_assert_int_eq(room_seen(1)->chain, 0);
	ck_assert_int_eq(room_seen(2)->chain, 5);
	ck_assert_ptr_eq(chain_link(game, 2, 3), first);
	ck_assert_int_eq(pod_of(game, 3)->owner, 2);
	ck_assert_int_eq(bank(2), chain_worth(&game->wave, 5) / 2);
}

TEST_EACH(no_chain_is_snatched_from_a_ship_in_flight_or_passed_to_one_at_rest, 2)
{
	room_open(2);
	room_put(1, AT(30, 20), 3);
	room_put(2, AT(30, 21), 0);
	for (int32_t player = 1; player <= 2 && nth; player++)
		room_command(player, (struct command){.steer = DIRECTION_EAST});
	room_run(SECONDS(2));
	ck_assert_int_eq(room_seen(1)->chain, 3);
}

TEST(a_chain_cannot_be_handed_straight_back)
{
	room_open(2);
	room_put(1, AT(30, 20), 3);
	room_put(2, AT(30, 21), 0);
	room_command(2, (struct command){.steer = DIRECTION_EAST});
	room_command(2, (struct command){.brake = true});
	for (int tick = 2; tick < CREW_KEEPING_TIME; tick++) {
		room_command(1,
		             (struct command){.steer = tick % 2 ? DIRECTION_EAST : DIRECTION_WEST});
		REQUIRE(room_seen(2)->chain == 3, "it came back after %d ticks", tick);
	}
	room_run(1);
	ck_assert_int_eq(room_seen(1)->chain, 3);
}

TEST(no_chain_grows_longer_than_the_trail_that_it_rides)
{
	room_open(2);
	room_put(1, AT(30, 20), 1);
	room_put(2, AT(30, 21), CHAIN_MOST_LINKS + 1);
	room_command(2, (struct command){.steer = DIRECTION_EAST});
	room_run(SECONDS(1));
	ck_assert_int_eq(room_seen(2)->chain, CHAIN_MOST_LINKS);
}

TEST_EACH(those_who_guard_a_chain_share_half_its_worth_however_often_they_hit, 2)
{
	room_open(3);
	room_put(1, AT(30, 20), 3);
	for (int again = 0; again < 3; again++)
		hit(2, AT(35, 20));
	if (nth)
		hit(3, AT(25, 20));
	ck_assert_int_eq(bank(1), WORTH_OF_3 / 2);
	ck_assert_int_eq(room_seen(1)->score, WORTH_OF_3);
	ck_assert_int_eq(room_seen(2)->score, WORTH_OF_3 / 2 / (nth + 1));
	ck_assert_int_eq(room_seen(2)->pilot.assists, 1);
	ck_assert_int_eq(room.scene.round.score, WORTH_OF_3 * 3 / 2);

	room_put(1, AT(-30, 20), 3);
	ck_assert_int_eq(bank(1), 0);
}

TEST(a_hit_is_no_help_from_the_tower_from_the_beacon_or_far_from_the_chain)
{
	room_open(3);
	room_put(1, AT(15, 0), 3);
	room_put(2, AT(6, 0), 0);
	hit(1, AT(15, 5));
	hit(2, AT(15, -5));
	hit(3, AT(25, 0));
	ck_assert_int_eq(bank(1), 0);
}

TEST_EACH(help_is_forgotten_when_the_chain_is_lost_or_the_helper_goes, 3)
{
	struct game *game = room_open(3);

	room_put(1, AT(30, 20), 3);
	hit(2, AT(35, 20));
	if (nth == 0) {
		chain_cut(game, 1, 1);
		room_put(1, AT(-30, 20), 0);
	} else if (nth == 1) {
		match_set_away(&room, 2, true);
	} else {
		match_leave(&room, 2);
		room_join();
	}
	room_run(1);
	match_set_away(&room, 2, false);
	room_put(1, AT(-30, 20), 1);
	ck_assert_int_eq(bank(1), 0);
}

TEST(to_keep_the_shrike_on_a_short_chain_beside_a_long_one_is_help)
{
	struct game *game = room_open(2);

	room_put(1, AT(30, 20), 3);
	room_put(2, AT(44, 20), 1);
	sandbox_add_shrike(game, AT(39, 20));
	room_run(2);
	ck_assert_int_eq(bank(1), WORTH_OF_3 / 2);
	ck_assert_int_eq(bank(2), 0);
}

TEST(a_computer_pilot_tows_a_persons_pod_home)
{
	room_open(1);
	room_put(1, AT(-20, 10), 0);
	room_put(2, AT(15, 15), 0);
	room_wreck(1);
	ck_assert_int_eq(room_run_until(EVENT_SAVED).value, 2);
}

TEST(a_computer_pilots_pod_calls_for_help_crawls_to_meet_it_and_says_thanks)
{
	struct game *game = room_open(1);

	room_put(1, AT(30, 10), 0);
	room_put(2, AT(30, 20), 0);
	shot_fire(game, SHOT_PELLET, sandbox_add_target(game, AT(30, 20)), 0);
	ck_assert_int_eq(room_run_until(EVENT_CALLED).value, CALL_HELP);
	ck_assert_int_eq(room_run_until(EVENT_POD_TOWED).value, 1);
	ck_assert_int_eq(room_run_until(EVENT_CALLED).value, CALL_THANKS);
}

TEST_EACH(a_computer_pilot_answers_help_and_follow_me_unless_it_flies_apart, 3)
{
	struct game *game = room_open(1);

	room.entrants[1].autopilot.style = nth == 2 ? STYLE_APART : STYLE_MIXED;
	room_put(1, AT(40, 20), 0);
	room_put(2, AT(0, 20), 0);
	room_command(1, (struct command){.call = nth ? CALL_FOLLOW : CALL_HELP});
	room_run(SECONDS(1));
	ck_assert_int_eq(room_seen(2)->pilot.call, nth == 2 ? CALL_NONE : CALL_COMING);
	room_run(SECONDS(7));
	ck_assert_int_eq(vec_within(ship_of(game, 2)->body.position, AT(40, 20), ROWS(12)),
	                 nth < 2);
}

TEST(a_computer_pilot_takes_a_chain_that_is_offered)
{
	room_open(1);
	room_put(1, AT(40, 20), 2);
	room_put(2, AT(30, 20), 0);
	ck_assert_int_eq(room_run_until(EVENT_HANDED).player, 2);
}
