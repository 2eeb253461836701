/* A named room's warm-up, its owner, and a public room's votes, with no socket or clock. */
#include "arena/callers.h"
#include "arena/seating.h"
#include "core/ship/ship.h"
#include "core/tuning.h"
#include "test.h"

enum {
	ANN = 1, /* seats */
	BOB,
	CY,
	DI,
	CLUB = 500, /* an address */
};

static struct seating seating;
static struct match *const match = &seating.state.match;
static struct pulse pulses[MAX_PLAYERS];

static struct hello player(int number)
{
	struct hello hello = callers_hello(ROLE_PLAYER, number, "Pat");

	hello.address = (uint64_t)number;
	return hello;
}

static struct hello keyless(const char *name)
{
	struct hello hello = callers_hello(ROLE_GUEST, 0, name);

	hello.address = CLUB;
	return hello;
}

static struct hello in_club(int number)
{
	struct hello hello = player(number);

	hello.address = CLUB;
	return hello;
}

static int32_t admit(struct hello hello)
{
	const int32_t seat = seating_admit(&seating, &hello);

	if (seat != NOBODY)
		pulses[seat - 1] = callers_pulse;
	return seat;
}

static enum farewell refusal(struct hello hello)
{
	ck_assert_int_eq(admit(hello), NOBODY);
	return seating_refusal(&seating, &hello);
}

static void run(int32_t ticks)
{
	for (; ticks > 0; ticks--) {
		for (int32_t i = 0; i < MAX_PLAYERS; i++)
			if (seating.seats[i].taken && !seating.seats[i].dropped)
				seating_pulse(&seating, i + 1, pulses[i]);
		seating_tick(&seating);
	}
}

static void open_room(enum mode mode, const char *name, int players)
{
	seating_start(&seating, mode, CALLERS_ROOM);
	if (name[0])
		seating_name_room(&seating, name_from(name));
	for (int number = 1; number <= players; number++)
		admit(player(number));
	run(1);
}

static struct roster roster(int32_t seat)
{
	return seating_status(&seating, seat).roster;
}

static void act(int32_t seat, enum room_action_kind kind)
{
	seating_act(&seating, seat, (struct room_action){.kind = kind});
}

/* `row` is the target's place in the roster, from 1. */
static void ask_to_remove(int32_t seat, int32_t row)
{
	seating_act(&seating, seat,
	            (struct room_action){ROOM_REMOVE, roster(seat).pilots[row - 1].id});
	run(1);
}

static void confirm(int32_t seat)
{
	seating_command(&seating, seat, &(struct command){.confirm = true});
	run(1);
}

static void start_round(void)
{
	act(ANN, ROOM_START);
	run(SEATING_COUNTDOWN + 1);
	ck_assert(room_state_in_round(&seating.state));
}

static bool is_seated(int32_t seat)
{
	return seating.seats[seat - 1].taken;
}

TEST(an_owner_who_walks_away_holds_up_the_rest_for_only_a_minute)
{
	open_room(MODE_RIVALS, "den", 4);
	pulses[ANN - 1].keyed = false;
	confirm(BOB);
	confirm(CY);
	run(2 * SEATING_PATIENCE);
	ck_assert(match_is_warming_up(match));
	confirm(DI);
	run(SEATING_PATIENCE - 2);
	ck_assert_int_eq(roster(BOB).starts_in, 0);
	run(SEATING_COUNTDOWN + 2);
	ck_assert(room_state_in_round(&seating.state));
	ck_assert(is_seated(ANN));
}

TEST(one_who_is_at_the_keys_is_waited_for_however_long)
{
	open_room(MODE_RIVALS, "den", 3);
	pulses[ANN - 1].keyed = true;
	confirm(BOB);
	confirm(CY);
	run(3 * SEATING_PATIENCE);
	ck_assert(match_is_warming_up(match));
	ck_assert_int_eq(roster(BOB).starts_in, 0);
}

TEST(no_flying_key_and_no_lone_pilot_ends_a_warm_up_and_nothing_there_does_harm)
{
	struct rng rng = rng_seeded(1, 0);

	open_room(MODE_CREW, "den", 1);
	for (int32_t tick = 0; tick < SECONDS(240); tick++) {
		struct command command = {
			.fire = true, .special = true, .confirm = tick % 500 == 0};

		command.steer = (enum direction)rng_between(&rng, 0, DIRECTION_COUNT - 1);
		seating_command(&seating, ANN, &command);
		run(1);
		REQUIRE(match_is_warming_up(match) && roster(ANN).starts_in == 0, "it has started");
		for (int32_t i = 0; i < match->scene.unit_count; i++)
			REQUIRE(!match->scene.units[i].hostile, "an enemy has come");
	}
	ck_assert_int_eq(match->scene.players[BOB - 1].pilot.seat, SEAT_EMPTY);
}

TEST(the_round_starts_when_all_are_ready_and_the_podium_leads_back_to_the_warm_up)
{
	open_room(MODE_RIVALS, "den", 2);
	confirm(ANN);
	ck_assert_int_eq(roster(BOB).starts_in, 0);
	confirm(BOB);
	ck_assert_int_eq(roster(BOB).starts_in, 5);
	match->game.players[0].score = 900;
	run(SEATING_COUNTDOWN);
	ck_assert(match->scene.rules == RULES_RIVALS && match->scene.round.number == 1);
	ck_assert_int_eq(match->scene.players[0].score, 0);
	ck_assert_int_eq(match->scene.players[DI - 1].pilot.seat, SEAT_COMPUTER);
	ck_assert_int_eq(admit(player(3)), CY);
	run(RIVALS_COUNTDOWN + RIVALS_ROUND_TIME + ROOM_PODIUM_TIME + SECONDS(10));
	ck_assert(match_is_warming_up(match) && !roster(ANN).pilots[0].ready);
	ck_assert_int_eq(match->scene.players[DI - 1].pilot.seat, SEAT_EMPTY);
	start_round();
	ck_assert_int_eq(match->scene.round.number, 2);
}

TEST_EACH(a_newcomer_or_a_change_of_mind_stops_the_countdown_unless_the_owner_began_it, 4)
{
	open_room(MODE_CREW, "den", 2);
	confirm(ANN);
	confirm(BOB);
	act(nth / 2 ? ANN : BOB, ROOM_START);
	if (nth % 2)
		admit(player(3));
	else
		confirm(BOB);
	run(SEATING_COUNTDOWN);
	ck_assert_int_eq(match_is_warming_up(match), nth < 2);
}

TEST(the_owner_can_call_off_a_start_that_all_are_ready_for)
{
	open_room(MODE_CREW, "den", 2);
	confirm(ANN);
	confirm(BOB);
	act(ANN, ROOM_START);
	act(ANN, ROOM_WAIT);
	run(2 * SEATING_COUNTDOWN);
	ck_assert(match_is_warming_up(match));
}

TEST(waiting_costs_no_seat_for_half_an_hour_but_a_dropped_link_does_in_a_minute)
{
	open_room(MODE_CREW, "den", 3);
	pulses[ANN - 1] = (struct pulse){0};
	pulses[BOB - 1] = (struct pulse){.away = true};
	seating_drop(&seating, CY);
	run(SECONDS(61));
	ck_assert(!is_seated(CY));
	run(SECONDS(28 * 60 + 50));
	ck_assert(is_seated(ANN) && seating_status(&seating, BOB).idle_in > 0);
	run(SECONDS(10));
	ck_assert_int_eq(seating_people(&seating), 0);
}

TEST(time_spent_waiting_does_not_count_against_a_pilot_in_the_round)
{
	open_room(MODE_RIVALS, "den", 2);
	pulses[ANN - 1] = (struct pulse){0};
	pulses[BOB - 1] = (struct pulse){.away = true};
	run(SECONDS(200));
	start_round();
	run(SECONDS(55));
	ck_assert(is_seated(ANN) && is_seated(BOB));
}

TEST(the_room_passes_to_whoever_has_been_there_longest_and_not_to_the_first_seat)
{
	open_room(MODE_CREW, "den", 3);
	seating_leave(&seating, ANN);
	ck_assert_int_eq(admit(player(1)), ANN);
	ck_assert_int_eq(roster(ANN).owner, BOB);
}

TEST_EACH(an_owner_whose_link_drops_has_a_minute_to_return_to_their_locked_room, 4)
{
	const struct hello owner = nth % 2 ? keyless("Ann") : player(1);
	const bool late = nth >= 2;

	open_room(MODE_CREW, "den", 0);
	admit(owner);
	admit(player(2));
	admit(player(3));
	act(ANN, ROOM_LOCK);
	seating_drop(&seating, ANN);
	run(SECONDS(late ? 61 : 59));
	ask_to_remove(BOB, CY);
	ck_assert_int_eq(is_seated(CY), !late);
	ck_assert_int_eq(refusal(keyless("Eve")), FAREWELL_LOCKED);
	ck_assert_int_eq(admit(owner), late ? NOBODY : ANN);
	ck_assert_int_eq(roster(BOB).owner, late ? BOB : ANN);
	act(roster(BOB).owner, ROOM_UNLOCK);
	ck_assert_int_ne(admit(keyless("Eve")), NOBODY);
}

TEST(a_removed_player_stays_out_however_many_come_and_go_until_the_owner_relents)
{
	open_room(MODE_CREW, "den", 2);
	ask_to_remove(BOB, ANN);
	ask_to_remove(ANN, ANN);
	ask_to_remove(ANN, BOB);
	ck_assert(is_seated(ANN) && seating.seats[BOB - 1].lost_for == FAREWELL_REMOVED);
	for (int number = 3; number < 3 * MEMBERS_MOST; number++)
		seating_leave(&seating, admit(player(number)));
	ck_assert_int_eq(refusal(in_club(2)), FAREWELL_KEPT_OUT);
	act(ANN, ROOM_READMIT);
	ck_assert_int_eq(admit(player(2)), BOB);
}

TEST(removing_a_keyless_guest_bars_only_keyless_newcomers_from_that_address)
{
	struct hello stranger = keyless("Di");

	open_room(MODE_CREW, "den", 1);
	admit(keyless("Bob"));
	admit(keyless("Pest"));
	ask_to_remove(ANN, CY);
	ck_assert(is_seated(BOB));
	ck_assert_int_eq(refusal(keyless("Angel")), FAREWELL_ADDRESS_KEPT_OUT);
	ck_assert_int_ne(admit(in_club(9)), NOBODY);
	stranger.address++;
	ck_assert_int_ne(admit(stranger), NOBODY);
}

static void waste_a_spare(int32_t seat)
{
	struct game *game = &match->game;
	const int32_t spares = game->crew.spares;

	game_player(game, seat)->ships = 0;
	unit_enter(ship_of(game, seat), STATE_WRECKED);
	run(1);
	ck_assert_int_eq(game->crew.spares, spares - 1);
}

TEST_EACH(a_removed_guest_goes_unnamed_and_the_spares_they_spent_come_back, 2)
{
	static struct round_result result;

	open_room(MODE_CREW, "den", 1);
	admit(keyless("Pest"));
	start_round();
	match->game.crew.spares = 3;
	waste_a_spare(BOB);
	waste_a_spare(ANN);
	waste_a_spare(BOB);
	if (nth)
		seating_leave(&seating, BOB);
	ask_to_remove(ANN, nth ? MAX_PLAYERS + 1 : BOB);
	ck_assert(match->game.crew.spares == 2 && roster(ANN).refunded == 2);
	room_state_result(&seating.state, 20260101, &result);
	ck_assert_int_gt(result.pilot_count, 0);
	for (int i = 0; i < result.pilot_count; i++)
		ck_assert_str_ne(result.pilots[i].name.text, "Pest");
}

TEST_EACH(a_removed_player_keeps_their_share_of_a_run_but_cannot_be_outscored, 2)
{
	static struct round_result result;
	int people = 0;

	open_room(nth ? MODE_RIVALS : MODE_CREW, "den", 2);
	start_round();
	run(SECONDS(1));
	ask_to_remove(ANN, BOB);
	room_state_result(&seating.state, 20260101, &result);
	for (int i = 0; i < result.pilot_count; i++)
		people += !result.pilots[i].computer;
	ck_assert_int_eq(people, nth ? 1 : 2);
}

TEST(a_crew_cannot_live_for_ever_by_removing_pilots)
{
	open_room(MODE_CREW, "den", 1);
	start_round();
	for (int number = 2; number < 2 + CREW_MOST_SPARES + 1; number++) {
		admit(player(number));
		run(1);
		waste_a_spare(BOB);
		ask_to_remove(ANN, BOB);
	}
	ck_assert_int_eq(match->game.crew.spares, CREW_SPARES - 1);
}

TEST_EACH(a_vote_needs_most_of_the_others_and_never_fewer_than_two, MAX_PLAYERS - 1)
{
	static const int32_t needed[MAX_PLAYERS - 1] = {0, 2, 2, 3, 3, 4, 4};
	const int32_t people = nth + 2;
	const int32_t expected = needed[nth];
	int32_t votes = 0;

	open_room(MODE_RIVALS, "", people);
	act(ANN, ROOM_LOCK);
	ck_assert(roster(ANN).owner == NOBODY && !roster(ANN).locked);
	while (is_seated(people) && ++votes < people) {
		ask_to_remove(votes, people);
		ask_to_remove(votes, people);
	}
	ck_assert_int_eq(is_seated(people) ? 0 : votes, expected);
}

TEST_EACH(one_address_has_one_vote_except_against_one_of_its_own, 2)
{
	open_room(MODE_RIVALS, "", 0);
	admit(nth ? in_club(1) : player(1));
	for (int number = 2; number <= 4; number++)
		admit(in_club(number));
	for (int32_t seat = BOB; seat <= DI; seat++)
		ask_to_remove(seat, ANN);
	ck_assert_int_eq(is_seated(ANN), !nth);
}

TEST_EACH(leaving_or_coming_back_under_another_name_does_not_escape_a_vote, 2)
{
	open_room(MODE_RIVALS, "", 2);
	admit(keyless("Pest"));
	ask_to_remove(ANN, CY);
	seating_leave(&seating, CY);
	if (nth)
		admit(keyless("Angel"));
	ask_to_remove(BOB, nth ? CY : MAX_PLAYERS + 1);
	ck_assert(!is_seated(CY));
	ck_assert_int_eq(refusal(keyless("Pest")), FAREWELL_ADDRESS_KEPT_OUT);
}

TEST(a_pest_cannot_pack_a_vote_call_one_after_another_or_hold_up_the_one_against_them)
{
	open_room(MODE_RIVALS, "", 3);
	ask_to_remove(CY, ANN);
	admit(player(4));
	ask_to_remove(DI, ANN);
	ck_assert_int_eq(roster(BOB).pilots[ANN - 1].votes, 1);
	run(MEMBERS_VOTE_TIME);
	seating_leave(&seating, CY);
	ck_assert_int_eq(admit(player(3)), CY);
	ask_to_remove(CY, ANN);
	ck_assert_int_eq(roster(BOB).pilots[ANN - 1].votes, 0);
	run(MEMBERS_VOTE_REST - MEMBERS_VOTE_TIME);
	ask_to_remove(CY, ANN);
	ck_assert_int_eq(roster(BOB).pilots[ANN - 1].votes, 1);
	ask_to_remove(ANN, CY);
	ask_to_remove(BOB, CY);
	ck_assert_int_eq(seating.seats[CY - 1].lost_for, FAREWELL_VOTED_OUT);
	ck_assert(roster(ANN).pilots[BOB - 1].may_vote);
}

TEST(a_slow_link_is_in_everyones_roster)
{
	open_room(MODE_CREW, "", 2);
	pulses[BOB - 1].slow = true;
	run(1);
	ck_assert(roster(ANN).pilots[BOB - 1].slow && !roster(ANN).pilots[ANN - 1].slow);
}
