/* Seats, their time limits and the round's result, with no socket or clock. */
#include "arena/callers.h"
#include "arena/seating.h"
#include "test.h"

static struct seating seating;
static struct pulse pulses[MAX_PLAYERS];
static bool mute[MAX_PLAYERS];
static struct command obeyed; /* by the first seat, in the last tick */

static void overhear(void *context, const struct order *order)
{
	(void)context;
	if (order->kind == ORDER_STEP)
		obeyed = order->step.commands.of[0];
}

static void open_room(enum mode mode)
{
	seating_start(&seating, mode, CALLERS_ROOM);
	seating.listener.hear = overhear;
}

static int32_t admit(enum role role, int number, const char *name)
{
	const struct hello hello = callers_hello(role, number, name);
	const int32_t player = seating_admit(&seating, &hello);

	if (player != NOBODY) {
		pulses[player - 1] = callers_pulse;
		mute[player - 1] = false;
	}
	return player;
}

static void run(int32_t ticks)
{
	for (; ticks > 0; ticks--) {
		for (int32_t i = 0; i < MAX_PLAYERS; i++)
			if (seating.seats[i].taken && !mute[i])
				seating_pulse(&seating, i + 1, pulses[i]);
		seating_tick(&seating);
	}
}

static const struct scene_pilot *pilot(int32_t player)
{
	return &seating.state.match.scene.players[player - 1].pilot;
}

static const struct round_result *result(void)
{
	static struct round_result result;

	room_state_result(&seating.state, 20260101, &result);
	return &result;
}

static const struct round_pilot *entry(const char *name)
{
	const struct round_result *all = result();
	const struct round_pilot *found = NULL;

	for (int i = 0; i < all->pilot_count; i++) {
		if (strcmp(all->pilots[i].name.text, name) == 0) {
			ck_assert_msg(!found, "%s is there twice", name);
			found = &all->pilots[i];
		}
	}
	return found;
}

static void give_points(int32_t player, int32_t points)
{
	seating.state.match.game.players[player - 1].score = points;
	run(1);
}

TEST(a_room_seats_eight_and_a_kept_seat_is_one_of_them)
{
	open_room(MODE_CREW);
	for (int i = 1; i <= MAX_PLAYERS; i++)
		ck_assert_int_eq(admit(ROLE_PLAYER, i, "Ann"), i);
	seating_drop(&seating, 3);
	ck_assert_int_eq(admit(ROLE_PLAYER, 9, "Ivy"), NOBODY);
	seating_leave(&seating, 5);
	ck_assert_int_eq(admit(ROLE_PLAYER, 9, "Ivy"), 5);
}

TEST(nothing_moves_until_someone_comes)
{
	open_room(MODE_RIVALS);
	run(10);
	ck_assert_int_eq(seating.state.match.scene.ticks, 0);
}

TEST(no_two_ships_have_one_name)
{
	static const char *const names[][2] = {{"Ann", "Ann"},
	                                       {"ANN", "ANN 2"},
	                                       {"Ann", "Ann 3"},
	                                       {"", "Pilot"},
	                                       {"", "Pilot 2"},
	                                       {"ΑΒΓΔΕΖΗΘΙΚΛΜ", "ΑΒΓΔΕΖΗΘΙΚΛΜ"},
	                                       {"ΑΒΓΔΕΖΗΘΙΚΛΜ", "ΑΒΓΔΕΖΗΘΙΚ 2"}};

	open_room(MODE_CREW);
	for (size_t i = 0; i < COUNT_OF(names); i++) {
		const int32_t player = admit(ROLE_LOCAL, 1, names[i][0]);

		run(1);
		ck_assert_str_eq(pilot(player)->name.text, names[i][1]);
	}
	admit(ROLE_GUEST, 2, "Ann");
	run(1);
	ck_assert_str_eq(pilot(8)->name.text, "~Ann");
}

TEST(a_thousand_commands_in_a_tick_ask_no_more_than_one_can)
{
	open_room(MODE_CREW);
	admit(ROLE_LOCAL, 1, "Ann");
	for (int i = 0; i < 1000; i++)
		seating_command(
			&seating, 1,
			&(struct command){.fire = true, .turn_gun = true, .next_special = 9});
	run(1);
	ck_assert(obeyed.fire && !obeyed.turn_gun);
	ck_assert_int_eq(obeyed.next_special, PROTOCOL_MOST_SWITCHES);
	run(1);
	ck_assert(!obeyed.fire && obeyed.next_special == 0);
}

TEST_EACH(of_a_turn_and_the_brake_in_one_tick_the_later_has_the_last_word, 2)
{
	const struct command both[] = {{.brake = true}, {.steer = DIRECTION_NORTH}};

	open_room(MODE_CREW);
	admit(ROLE_LOCAL, 1, "Ann");
	seating_command(&seating, 1, &both[nth]);
	seating_command(&seating, 1, &both[!nth]);
	run(1);
	ck_assert(obeyed.steer == DIRECTION_NORTH && obeyed.brake == nth);
}

enum absence {
	BY_HELP,
	BY_STALL,
	BY_SILENCE,
	BY_DROP,
	ABSENCES
};

/* Ann has been away for one tick when this returns. */
static void send_ann_away(enum role role, enum absence how)
{
	open_room(MODE_RIVALS);
	admit(role, 1, "Ann");
	admit(role, 2, "Bob");
	run(1);
	pulses[0].away = how == BY_HELP;
	pulses[0].stalled = how == BY_STALL;
	mute[0] = how >= BY_SILENCE;
	if (how == BY_DROP)
		seating_drop(&seating, 1);
	if (how == BY_SILENCE)
		run(SEATING_SILENCE - 1);
	ck_assert_int_eq(pilot(1)->seat, SEAT_PERSON);
	run(1);
	ck_assert_int_eq(pilot(1)->seat, SEAT_AWAY);
}

TEST_EACH(a_player_has_the_ship_and_its_score_back_from_a_new_connection_within_a_minute, ABSENCES)
{
	send_ann_away(ROLE_PLAYER, (enum absence)nth);
	give_points(1, 700);
	run(SECONDS(60) - 2);
	ck_assert_int_eq(admit(ROLE_PLAYER, 1, "Ann"), 1);
	run(1);
	ck_assert(pilot(1)->seat == SEAT_PERSON && seating_status(&seating, 1).returned);
	ck_assert_int_eq(seating.state.match.scene.players[0].score, 700);
}

TEST_EACH(after_a_minute_away_the_seat_is_given_up, ABSENCES)
{
	send_ann_away(ROLE_PLAYER, (enum absence)nth);
	run(SECONDS(60) - 1);
	ck_assert_int_eq(seating_status(&seating, 1).idle_in, 1);
	run(1);
	ck_assert(seating.seats[0].lost_for == FAREWELL_AWAY && seating_people(&seating) == 1);

	struct hello late = callers_hello(ROLE_PLAYER, 1, "Ann");
	late.only_to_return = true;
	ck_assert_int_eq(seating_admit(&seating, &late), NOBODY);
}

TEST_EACH(a_second_terminal_has_a_seat_that_is_cut_off_but_not_one_that_shows_help, ABSENCES)
{
	send_ann_away(ROLE_LOCAL, (enum absence)nth);
	ck_assert_int_eq(admit(ROLE_LOCAL, 1, "Ann"), nth == BY_HELP ? 3 : 1);
}

TEST_EACH(a_seat_with_no_token_is_given_to_nobody_else_nor_kept_after_a_drop, ABSENCES)
{
	open_room(MODE_RIVALS);
	admit(ROLE_GUEST, 0, "Guest");
	give_points(1, 700);
	pulses[0].away = nth == BY_HELP;
	pulses[0].stalled = nth == BY_STALL;
	mute[0] = nth == BY_SILENCE;
	if (nth == BY_DROP)
		seating_drop(&seating, 1);
	run(SECONDS(3));

	const int32_t newcomer = admit(ROLE_GUEST, 0, "Guest");
	run(1);
	ck_assert(!seating_status(&seating, newcomer).returned);
	ck_assert_int_lt(seating.state.match.scene.players[newcomer - 1].score, 700);
	ck_assert_int_eq(seating_people(&seating), nth == BY_DROP ? 1 : 2);
}

TEST(a_room_counts_against_its_starters_address_until_that_has_left)
{
	open_room(MODE_CREW);
	ck_assert_uint_eq(seating_address(&seating, 20), 20);
	for (int i = 0; i < 3; i++) {
		admit(ROLE_PLAYER, i + 1, "Ann");
		seating.seats[i].address = i == 1 ? 20 : 10;
	}
	ck_assert_uint_eq(seating_address(&seating, 20), 20);
	seating_leave(&seating, 2);
	ck_assert_uint_eq(seating_address(&seating, 20), 10);
}

TEST(an_idle_player_is_warned_and_then_put_out_unless_they_press_a_key)
{
	open_room(MODE_RIVALS);
	admit(ROLE_LOCAL, 1, "Ann");
	admit(ROLE_LOCAL, 2, "Bob");
	pulses[0].keyed = pulses[1].keyed = false;
	run(SEATING_IDLE_LIMIT - SEATING_WARNING);
	ck_assert_int_eq(seating_status(&seating, 1).idle_in, 0);
	run(1);
	ck_assert_int_eq(seating_status(&seating, 1).idle_in, SEATING_WARNING / SECONDS(1));
	seating_pulse(&seating, 2, callers_pulse);
	run(SEATING_WARNING);
	ck_assert_int_eq(seating.seats[0].lost_for, FAREWELL_IDLE);
	ck_assert(seating.seats[1].taken && seating_status(&seating, 2).idle_in == 0);
}

TEST(one_refusal_closes_a_room_to_watchers_and_one_wish_has_it_recorded)
{
	open_room(MODE_CREW);
	admit(ROLE_LOCAL, 1, "Ann");
	admit(ROLE_LOCAL, 2, "Bob");
	pulses[1].watchable = pulses[1].record = false;
	run(1);
	ck_assert(seating.state.record && !seating.state.watchable);
	seating_leave(&seating, 2);
	pulses[0].record = false;
	run(1);
	ck_assert(!seating.state.record && seating.state.watchable);
}

TEST(a_result_has_everyone_who_flew_once_and_only_the_time_that_they_flew)
{
	open_room(MODE_CREW);
	admit(ROLE_PLAYER, 1, "Ann");
	run(9);
	admit(ROLE_GUEST, 2, "Bob");
	give_points(1, 100);
	give_points(1, 300);
	seating_leave(&seating, 1);
	pulses[1].away = true;
	run(5);
	admit(ROLE_PLAYER, 1, "Ann");
	run(1);
	give_points(1, 50);
	ck_assert(entry("Ann")->points == 350 && entry("Ann")->ticks == 9 + 2 + 2);
	ck_assert_str_eq(entry("Ann")->key.hex, callers_hello(ROLE_PLAYER, 1, "").key.hex);
	ck_assert(entry("Bob")->role == ROLE_GUEST && entry("Bob")->ticks == 2);
	ck_assert_int_eq(result()->pilot_count, 2);
}

TEST(when_too_many_have_come_and_gone_a_result_keeps_the_best)
{
	open_room(MODE_RIVALS);
	admit(ROLE_PLAYER, 1, "Ann");
	for (int i = 2; i < 2 * ROUNDS_MOST_PILOTS; i++) {
		const int32_t player = admit(ROLE_PLAYER, i, i == 40 ? "Best" : "Other");

		run(1);
		give_points(player, i == 40 ? 900 : 10);
		seating_leave(&seating, player);
	}
	give_points(1, 20);
	ck_assert(result()->pilot_count == ROUNDS_MOST_PILOTS && entry("Best") && entry("Ann"));
}

TEST(a_round_ends_once_and_the_next_has_its_own_identity_and_pilots)
{
	int endings = 0;

	open_room(MODE_RIVALS);
	admit(ROLE_PLAYER, 1, "Ann");
	admit(ROLE_PLAYER, 2, "Bob");
	run(1);
	give_points(1, 9000000);
	seating_leave(&seating, 2);

	const int64_t first = room_state_game(&seating.state);
	while (seating.state.match.round == 1) {
		run(1);
		endings += seating.state.just_ended;
		if (seating.state.just_ended)
			ck_assert(entry("Ann")->won && !entry("Bob")->won &&
			          result()->game == first);
	}
	run(1);
	ck_assert(endings == 1 && result()->game > 0 && result()->game != first);
	ck_assert(entry("Ann")->ticks == 1 && !entry("Ann")->won && !entry("Bob"));
}
