/* A ship whose pilot has opened help, stalled or dropped. */
#include "core/room.h"
#include "core/schema.h"
#include "core/ship/pickup.h"

static void go_away(int32_t player)
{
	match_set_away(&room, player, true);
	room_run(ROOM_AWAY_DELAY + 1);
}

TEST(going_away_dodges_no_blow)
{
	struct game *game = room_open(2);

	match_set_away(&room, 1, true);
	room_run(ROOM_AWAY_DELAY - 1);
	sandbox_add(game, UNIT_RAIDER, ship_of(game, 1)->body.position, 0);
	room_run(1);
	ck_assert(!room_flies(1));
}

TEST(after_a_moment_nothing_touches_an_away_ship_and_it_shields_nobody)
{
	struct game *game = room_open(2);

	go_away(1);

	const struct vec there = ship_of(game, 1)->body.position;
	const struct unit *enemy = sandbox_add_target(game, there);
	shot_fire(game, SHOT_PELLET, enemy, 0);
	room_run(2);
	ck_assert_int_eq(ship_of(game, 1)->state, STATE_AWAY);
	ck_assert(unit_solid(enemy));
	ck_assert_int_eq(sandbox_shots(game, SHOT_PELLET), 1);
	ck_assert_ptr_eq(ship_nearest(game, there), ship_of(game, 2));
}

TEST(an_away_ship_takes_banks_and_earns_nothing_from_the_first_tick)
{
	struct game *game = room_open(2);
	const struct unit *pickup = pickup_lay(game, SHOT_BOMB, AT(0, 0));
	const struct unit *enemy = sandbox_add_target(game, AT(2, 0));

	room_put(1, AT(0, 0), 2);
	sandbox_add(game, UNIT_DRIFTER, AT(0, 1), 0);
	shot_fire(game, SHOT_BOLT, ship_of(game, 1), 0);
	match_set_away(&room, 1, true);
	room_run(3);
	ck_assert(!unit_solid(enemy));
	ck_assert_int_eq(pickup->kind, UNIT_AMMO);
	ck_assert_int_eq(room_seen(1)->chain, 2);
	ck_assert_int_eq(room_seen(1)->kills, 0);
	ck_assert_int_eq(room.scene.round.score, 0);
}

TEST(a_stall_keeps_the_chain_and_a_longer_absence_drops_it)
{
	room_open(2);
	room_put(1, AT(30, 30), 3);
	match_set_away(&room, 1, true);
	room_run(ROOM_AWAY_DELAY);
	match_set_away(&room, 1, false);
	room_run(1);
	ck_assert_int_eq(room_seen(1)->chain, 3);
	ck_assert_int_eq(room_seen(1)->guard, 0);
	go_away(1);
	ck_assert_int_eq(room_seen(1)->chain, 0);
}

TEST(a_pilot_who_returns_has_the_ship_and_a_moment_to_look_round)
{
	struct game *game = room_open(2);

	go_away(1);
	room_run(SECONDS(20));
	ck_assert(!vec_within(ship_of(game, 1)->body.position, AT(0, 0), ROOM_AWAY_ORBIT / 2));
	match_set_away(&room, 1, false);
	room_command(1, (struct command){.steer = DIRECTION_SOUTH});
	ck_assert(ship_in_play(game, ship_of(game, 1)));
	ck_assert_int_eq(ship_of(game, 1)->body.heading, DEGREES(270));
	ck_assert_int_eq(room_seen(1)->guard, ROOM_RETURN_GUARD_TIME - 1);
}

TEST_EACH(a_minute_away_in_a_real_round_costs_no_ship_and_earns_nothing, 2)
{
	room_start(nth ? MODE_RIVALS : MODE_CREW, 1);
	match_set_away(&room, 1, true);
	room_run(SECONDS(59));
	ck_assert_int_eq(room_seen(1)->pilot.wrecks, 0);
	ck_assert_int_eq(room_seen(1)->score, 0);
	ck_assert_int_eq(room.scene.wave.phase, PHASE_FLYING);
}

TEST(an_away_ship_keeps_no_run_alive)
{
	struct game *game = room_open(2);

	game->crew.spares = 0;
	go_away(1);
	room_wreck(2);
	room_run(SHIP_WRECK_TIME);
	ck_assert_int_eq(room.scene.wave.phase, PHASE_OVER);
}

TEST(an_away_ship_holds_no_wave_open_and_ends_none)
{
	struct game *game = room_open(2);

	go_away(1);
	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		if (game->units[slot].kind == UNIT_DRIFTER)
			unit_remove(&game->units[slot]);
	ship_of(game, 1)->body.position = AT(0, 0);
	room_run(1);
	ck_assert_int_eq(room.scene.wave.phase, PHASE_FLYING);
	room_put(2, AT(3, 0), 0);
	room_run(1);
	ck_assert_int_eq(room.scene.wave.phase, PHASE_TALLY);
}

TEST_EACH(a_crews_computer_pilots_earn_nothing_while_every_person_is_away_or_gone, 2)
{
	room_start(MODE_CREW, 1);
	if (nth)
		match_leave(&room, 1);
	else
		match_set_away(&room, 1, true);
	room_run(SECONDS(10));
	ck_assert_int_eq(room.scene.round.score, 0);
	ck_assert_int_eq(ship_of(&room.game, 2)->state, STATE_AWAY);
	if (nth)
		room_join();
	else
		match_set_away(&room, 1, false);
	room_run(SECONDS(20));
	ck_assert_int_gt(room_seen(2)->score, 0);
}

TEST(rivals_do_not_wait_for_one_who_is_away)
{
	room_start(MODE_RIVALS, 1);
	match_set_away(&room, 1, true);
	ck_assert_int_ne(room_run_until(EVENT_BANKED).player, 1);
}

TEST(a_run_with_nobody_there_ends_even_if_they_look_in_now_and_then)
{
	int looks = 0;

	room_open(1);
	for (; room.scene.wave.phase != PHASE_OVER && looks < 100; looks++) {
		match_set_away(&room, 1, false);
		room_run(1);
		match_set_away(&room, 1, true);
		room_run(SECONDS(10));
	}
	ck_assert_int_eq(looks, (CREW_SPARES + 1) * CREW_UNATTENDED_TIME / SECONDS(10));
}

TEST(a_solo_game_cannot_hold_an_away_ship)
{
	struct game *game = sandbox_open();

	unit_enter(ship_of(game, 1), STATE_AWAY);
	ASSERT_CONTAINS(schema_inconsistency(game), "away");
}
