/* Seats, rounds and calls, which both of the arena's modes have. */
#include "core/room.h"

static const enum mode modes[] = {MODE_CREW, MODE_RIVALS};

static int32_t seats(enum seat seat)
{
	int32_t count = 0;

	for (int32_t player = 1; player <= MAX_PLAYERS; player++)
		count += room_seen(player)->pilot.seat == seat;
	return count;
}

TEST_EACH(computer_pilots_make_up_the_number_and_yield_their_seats, 2)
{
	const int32_t company = modes[nth] == MODE_CREW ? 2 : 4;

	room_start(modes[nth], 0);
	for (int32_t people = 0; people < MAX_PLAYERS; people++) {
		ck_assert_int_eq(seats(SEAT_PERSON), people);
		ck_assert_int_eq(seats(SEAT_COMPUTER), int_max(company - people, 0));
		ck_assert_int_eq(room_join(), people + 1);
		room_run(1);
		ck_assert(room_flies(people + 1));
		ck_assert_str_eq(room_seen(people + 1)->pilot.name.text, "Ann");
	}
	ck_assert_int_eq(room_join(), NOBODY);
	for (int32_t people = MAX_PLAYERS - 1; people >= 0; people--) {
		match_leave(&room, people + 1);
		room_run(1);
		ck_assert_int_eq(seats(SEAT_PERSON), people);
		ck_assert_int_eq(seats(SEAT_COMPUTER), int_max(company - people, 0));
	}
}

TEST(one_who_leaves_drops_their_chain_and_their_points_stay_with_the_crew)
{
	struct game *game = room_open(3);

	room_put(3, AT(0, 0), 1);
	room_run(1);
	room_put(3, AT(0, 30), 2);
	match_leave(&room, 3);
	ck_assert_int_eq(room_run_until(EVENT_LEFT).player, 3);
	ck_assert(!room_flies(3));
	ck_assert_int_eq(room.scene.wave.adrift, unit_count(game, UNIT_DRIFTER));
	ck_assert_int_eq(room_seen(3)->pilot.place, 0);

	ck_assert_int_eq(room_join(), 3);
	ck_assert_int_eq(room_run_until(EVENT_JOINED).player, 3);
	ck_assert_int_eq(room_seen(3)->score, 0);
	ck_assert_int_eq(room.scene.round.score, POINTS_DRIFTER);
}

TEST(to_join_and_leave_between_two_steps_leaves_no_trace)
{
	room_open(2);
	match_leave(&room, room_join());
	room_run(1);
	ck_assert_int_eq(room.scene.events.count, 0);
	ck_assert_int_eq(seats(SEAT_EMPTY), MAX_PLAYERS - 2);
}

TEST(equal_scores_share_a_place)
{
	room_open(3);
	room_put(2, AT(0, 0), 1);
	room_run(1);
	ck_assert_int_eq(room_seen(2)->pilot.place, 1);
	ck_assert_int_eq(room_seen(1)->pilot.place, 2);
	ck_assert_int_eq(room_seen(3)->pilot.place, 2);
}

TEST(the_podium_shows_those_who_flew_and_leads_to_a_round_for_those_who_are_there)
{
	struct game *game = room_open(3);

	game->crew.spares = 0;
	for (int32_t player = 1; player <= 3; player++)
		room_wreck(player);
	room_run(SHIP_WRECK_TIME);
	ck_assert_int_eq(room.scene.wave.phase, PHASE_OVER);
	ck_assert_int_eq(room.scene.round.next_in, ROOM_PODIUM_TIME);

	match_leave(&room, 3);
	match_set_away(&room, 2, true);
	room_run(ROOM_PODIUM_TIME - 1);
	ck_assert_int_eq(room.scene.round.next_in, 1);
	ck_assert_int_eq(seats(SEAT_PERSON), 3);
	room_run(1);
	ck_assert_int_eq(room.scene.round.number, 2);
	ck_assert_int_eq(room.scene.ticks, 0);
	ck_assert_uint_eq(room.scene.setup.seed, 2);
	ck_assert_int_eq(room_seen(1)->ships, CREW_SPARES + 1);
	ck_assert_int_eq(room_seen(1)->pilot.wrecks, 0);
	ck_assert_int_eq(room_seen(2)->pilot.seat, SEAT_AWAY);
	ck_assert_int_eq(room_seen(3)->pilot.seat, SEAT_EMPTY);
}

TEST_EACH(a_call_is_shown_for_a_while_and_no_other_is_heard_meanwhile, 2)
{
	room_start(modes[nth], 4);
	room_command(2, (struct command){.call = CALL_HELP});
	ck_assert_int_eq(sandbox_events(&room.game, EVENT_CALLED), 1);
	for (int tick = 1; tick < ROOM_CALL_TIME; tick++) {
		room_command(2, (struct command){.call = CALL_THANKS});
		REQUIRE(!scene_has_event(&room.scene, EVENT_CALLED), "a second call was heard");
		REQUIRE(room_seen(2)->pilot.call == CALL_HELP, "the call went too soon");
	}
	room_run(1);
	ck_assert_int_eq(room_seen(2)->pilot.call, CALL_NONE);
}

TEST(a_pod_can_call_but_an_empty_or_away_seat_cannot)
{
	room_open(3);
	room_wreck(1);
	match_set_away(&room, 2, true);
	for (int32_t player = 1; player <= MAX_PLAYERS; player++) {
		room_command(player, (struct command){.call = CALL_HELP});
		ck_assert_int_eq(scene_has_event(&room.scene, EVENT_CALLED),
		                 player == 1 || player == 3);
	}
}
