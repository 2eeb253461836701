#include "core/modes/rivals_theft.h"
#include "core/room/seat.h"
#include "core/sandbox.h"
#include "core/ship/chain.h"

enum {
	LINK = 250, /* points, times its place in the chain */
};

static struct game game;

/* An empty sky, with three ships at rest and far apart. */
static void open_round(void)
{
	const enum seat seats[MAX_PLAYERS] = {SEAT_PERSON, SEAT_PERSON, SEAT_PERSON, SEAT_EMPTY,
	                                      SEAT_EMPTY,  SEAT_EMPTY,  SEAT_EMPTY,  SEAT_EMPTY};

	game_start_round(&game, (struct setup){1, DIFFICULTY_NORMAL, 1, HULL_SKIFF}, RULES_RIVALS,
	                 seats);
	memset(&game.terrain, 0, sizeof game.terrain);
	for (int32_t slot = MAX_PLAYERS; slot < game.unit_slots; slot++)
		unit_remove(&game.units[slot]);
	game.wave.beacon = AT(0, 0);
	for (int32_t player = 1; player <= 3; player++) {
		ship_place(&game, ship_of(&game, player), AT(-80 + 20 * player, -60), 0);
		game_player(&game, player)->guard = 0;
	}
}

static void run(int ticks)
{
	while (ticks-- > 0) {
		sandbox_run(&game, 1);
		rivals_theft_step(&game);
	}
}

static void put(int32_t player, struct vec position, angle heading, fixed speed)
{
	ship_of(&game, player)->body = (struct body){position, heading, speed, SHIP_RADIUS};
}

/* The ship ends up at rest at `end`, with its chain strung out to the west. */
static void tow(int32_t player, int links, struct vec end)
{
	const struct vec start = vec_ahead(end, 0, -ROWS(25));

	put(player, start, 0, SHIP_SPEED);
	chain_reset_trail(game_player(&game, player), start);
	while (links-- > 0)
		chain_take(&game, player, sandbox_add(&game, UNIT_DRIFTER, start, 0));
	while (ship_of(&game, player)->body.position.x < end.x)
		run(1);
	ship_of(&game, player)->body.speed = 0;
}

static void lay_across(int32_t cutter, int32_t victim, int32_t link)
{
	put(cutter, chain_link(&game, victim, link)->body.position, DEGREES(90), SHIP_SPEED);
}

/* Settles the cuts of a tick in which nothing has moved. */
static void settle(void)
{
	game.events.count = 0;
	grid_build(&game);
	rivals_theft_step(&game);
}

static void cross(int32_t cutter, int32_t victim, int32_t link)
{
	lay_across(cutter, victim, link);
	settle();
}

static void take_the_loose(int32_t player)
{
	for (int32_t slot = 0; slot < game.unit_slots; slot++)
		if (game.units[slot].kind == UNIT_DRIFTER)
			chain_take(&game, player, &game.units[slot]);
	ship_of(&game, player)->body.speed = 0;
	settle();
}

static int32_t chain_of(int32_t player)
{
	return game_player(&game, player)->chain;
}

/* The first ship fires east at the second, which is 6 rows off. */
static bool shot_stuns(struct vec from)
{
	put(1, from, 0, 0);
	put(2, vec_ahead(from, 0, ROWS(6)), 0, 0);
	sandbox_command(&game, (struct command){.fire = true});
	run(MILLISECONDS(400));
	return game.players[1].pilot.stun > 0;
}

TEST(flying_through_a_chain_frees_the_links_behind_for_the_taking)
{
	open_round();
	tow(1, 8, AT(0, 40));
	put(2, vec_move(chain_link(&game, 1, 7)->body.position, (struct vec){ROWS(1) / 4, ROWS(5)}),
	    DEGREES(90), SHIP_SPEED);
	while (sandbox_events(&game, EVENT_ROBBED) == 0 &&
	       ship_of(&game, 2)->state_ticks < SECONDS(9))
		run(1);
	ck_assert_int_eq(chain_of(1), 6);
	ck_assert_int_eq(game.events.list[1].player, 1);
	ck_assert_int_eq(game.events.list[1].value, 2);
	run(1);
	ck_assert_int_ge(chain_of(2), 1);
	ck_assert_int_eq(game.players[1].score, 0);
}

TEST_EACH(a_cut_takes_at_most_half_a_chain, 11)
{
	const int links = nth + 2;

	open_round();
	tow(1, links, AT(0, 40));
	cross(2, 1, 2);
	ck_assert_int_eq(chain_of(1), (links + 1) / 2);
}

TEST(the_leader_can_lose_all_but_the_first_link)
{
	open_round();
	game.leader = 1;
	tow(1, 8, AT(0, 40));
	cross(2, 1, 2);
	ck_assert_int_eq(chain_of(1), 1);
	game.players[0].pilot.mending = 0;
	cross(2, 1, 1);
	ck_assert_int_eq(chain_of(1), 1);
}

TEST(a_chain_that_was_cut_is_safe_for_six_seconds)
{
	open_round();
	tow(1, 8, AT(0, 40));
	cross(2, 1, 2);
	for (int tick = 1; tick < SECONDS(6); tick++)
		cross(2, 1, 2);
	ck_assert_int_eq(chain_of(1), 4);
	cross(2, 1, 2);
	ck_assert_int_eq(chain_of(1), 2);
}

TEST(a_ship_does_not_cut_its_own_chain)
{
	open_round();
	tow(1, 6, AT(0, 40));
	cross(1, 1, 5);
	ck_assert_int_eq(chain_of(1), 6);
}

TEST_EACH(only_a_ship_that_is_flown_freely_cuts, 5)
{
	struct pilot *pilot = &game.players[1].pilot;

	open_round();
	tow(1, 6, AT(0, 40));
	lay_across(2, 1, 4);
	if (nth == 1)
		ship_of(&game, 2)->body.speed = 0;
	pilot->stun = nth == 2 ? SECONDS(1) : 0;
	pilot->absent = nth == 3;
	pilot->loiter = nth == 4 ? 2 * RIVALS_LOITER_TIME : 0;
	settle();
	ck_assert_int_eq(chain_of(1), nth == 0 ? 3 : 6);
}

TEST(two_ships_that_cross_each_others_chains_are_both_cut)
{
	open_round();
	tow(1, 6, AT(0, 40));
	tow(2, 6, AT(0, 50));
	lay_across(1, 2, 4);
	cross(2, 1, 4);
	ck_assert_int_eq(chain_of(1), 3);
	ck_assert_int_eq(chain_of(2), 3);
}

TEST(a_whole_chain_is_safe_once_its_ship_is_in_the_haven)
{
	open_round();
	tow(1, 8, AT(-8, 0));
	cross(2, 1, 7);
	ck_assert(!vec_within(ship_of(&game, 2)->body.position, AT(0, 0), ROWS(10)));
	ck_assert_int_eq(chain_of(1), 8);
}

TEST(a_ship_in_the_haven_cuts_nothing)
{
	open_round();
	tow(1, 8, AT(11, 6));
	cross(2, 1, 7);
	ck_assert(vec_within(ship_of(&game, 2)->body.position, AT(0, 0), ROWS(10)));
	ck_assert_int_eq(chain_of(1), 8);
}

TEST(six_seconds_near_the_beacon_disarm_a_ship_until_it_has_been_out_for_a_while)
{
	const struct pilot *pilot = &game.players[0].pilot;

	open_round();
	put(1, AT(12, 0), 0, 0);
	run(SECONDS(6) - 1);
	ck_assert(!rivals_theft_loitering(pilot));
	run(1);
	ck_assert(!shot_stuns(AT(12, 0)));
	run(SECONDS(20));
	put(1, AT(18, 0), 0, 0);
	run(SECONDS(2));
	ck_assert(rivals_theft_loitering(pilot));
	run(SECONDS(2));
	ck_assert(shot_stuns(AT(18, 0)));
}

TEST(a_shot_halves_a_rivals_speed_for_a_moment_and_does_no_other_harm)
{
	open_round();
	game.players[1].shield = true;
	ck_assert(shot_stuns(AT(0, 40)));
	ck_assert_int_eq(ship_cruise(&game, 2), SHIP_SPEED / 2);
	run(MILLISECONDS(1200));
	ck_assert_int_eq(ship_cruise(&game, 2), SHIP_SPEED);
	ck_assert(game.players[1].shield);
	ck_assert_int_eq(game.players[0].score, 0);
}

TEST(constant_fire_stuns_only_once_in_five_seconds)
{
	int stuns = 0;

	open_round();
	put(1, AT(0, 40), 0, 0);
	put(2, AT(6, 41), 0, 0);
	for (int tick = 0; tick < SECONDS(15); tick++) {
		sandbox_command(&game, (struct command){.fire = true});
		rivals_theft_step(&game);
		stuns += sandbox_events(&game, EVENT_STUNNED);
	}
	ck_assert_int_eq(stuns, 3);
}

TEST_EACH(nobody_is_stunned_in_the_haven_or_from_it_or_while_guarded_or_by_an_absent_pilot, 4)
{
	const struct vec from[] = {AT(-13, 0), AT(7, 0), AT(0, 40), AT(0, 40)};

	open_round();
	game.players[1].guard = nth == 2 ? SHIP_GUARD_TIME : 0;
	game.players[0].pilot.absent = nth == 3;
	ck_assert(!shot_stuns(from[nth]));
}

TEST_EACH(a_shrike_that_is_after_one_chain_cuts_any_other_in_its_way, 2)
{
	const bool led = nth == 1;

	open_round();
	tow(1, 6, AT(0, 40));
	tow(2, 1, AT(-3, 60));

	struct unit *shrike = sandbox_add_shrike(&game, AT(-6, 32));
	shrike->target = unit_handle(&game, led ? chain_link(&game, 2, 1)
	                                        : sandbox_add(&game, UNIT_DRIFTER, AT(-5, 70), 0));
	run(SECONDS(3));
	ck_assert_int_eq(chain_of(1) < 6, led);
}

TEST(the_shrike_follows_its_drifter_into_a_thiefs_chain)
{
	open_round();
	tow(1, 4, AT(0, 40));

	struct unit *shrike = sandbox_add_shrike(&game, AT(60, 40));
	shrike->target = unit_handle(&game, chain_link(&game, 1, 4));
	cross(2, 1, 3);
	take_the_loose(2);
	run(1);
	ck_assert(sandbox_view(&game, 2).player->chain_hunted);
	ck_assert(!sandbox_view(&game, 1).player->chain_hunted);
}

TEST_EACH(the_nearer_ship_gets_a_prize_whatever_its_number, 4)
{
	const int32_t nearer = 1 + nth % 2;

	open_round();
	sandbox_add(&game, nth < 2 ? UNIT_DRIFTER : UNIT_SHIELD, AT(0, 40), 0);
	put(nearer, AT(1, 40), 0, 0);
	put(3 - nearer, AT(-2, 40), 0, 0);
	run(1);
	ck_assert(nth < 2 ? chain_of(nearer) == 1 : game.players[nearer - 1].shield);
}

TEST(dead_heats_are_shared_evenly)
{
	open_round();
	put(1, AT(0, 0), 0, 0);
	put(2, AT(0, 0), 0, 0);
	for (game.ticks = 0; game.ticks < 400; game.ticks++) {
		sandbox_add(&game, UNIT_DRIFTER, AT(1, 0), 0);
		run(1);
	}
	ASSERT_NEAR(game.players[0].rescued, 200, 30);
	ck_assert_int_eq(game.wave.rescued, 400);
}

TEST(a_full_chain_takes_no_more_and_blocks_nobody)
{
	open_round();
	tow(1, 12, AT(0, 40));

	const struct unit *drifter = sandbox_add(&game, UNIT_DRIFTER, AT(0, 40), 0);
	run(1);
	ck_assert_int_eq(drifter->owner, NOBODY);
	put(2, AT(2, 40), 0, 0);
	run(1);
	ck_assert_int_eq(drifter->owner, 2);
}

TEST_EACH(links_are_stolen_if_taken_within_six_seconds_of_coming_loose, 2)
{
	open_round();
	tow(1, 4, AT(0, 40));
	cross(2, 1, 3);
	put(2, AT(50, 50), 0, 0);
	put(1, AT(50, 70), 0, 0);
	run(SECONDS(6) - 1 + nth);
	take_the_loose(2);
	chain_bank(&game, 2);
	ck_assert_int_eq(game.players[1].score, 3 * LINK);
	ck_assert_int_eq(game.players[1].pilot.stolen, nth == 0 ? 2 : 0);
	ck_assert_int_eq(game.players[0].pilot.robbed, nth == 0 ? 2 : 0);
}

TEST(each_link_taken_from_the_leader_pays_a_bounty_when_it_is_banked)
{
	open_round();
	game.leader = 1;
	tow(1, 3, AT(0, 40));
	cross(2, 1, 2);
	take_the_loose(2);
	ck_assert_int_eq(game.players[1].score, 0);
	chain_bank(&game, 2);
	ck_assert_int_eq(game.players[1].score, 3 * LINK + 2 * 500);
}

TEST(trading_cuts_adds_nothing_to_what_the_links_are_worth)
{
	open_round();
	game.leader = 1;
	tow(1, 3, AT(0, 40));
	for (int trade = 0; trade < 6; trade++) {
		chain_cut(&game, 1 + trade % 2, 1);
		take_the_loose(2 - trade % 2);
	}
	chain_bank(&game, 1);
	ck_assert_int_eq(game.players[0].score, 6 * LINK);
	ck_assert_int_eq(game.players[0].pilot.stolen + game.players[1].score, 0);
}

TEST(a_leader_who_leaves_denies_a_thief_nothing_and_the_next_in_the_seat_is_not_robbed)
{
	open_round();
	game.leader = 1;
	tow(1, 3, AT(0, 40));
	seat_empty(&game, 1);
	seat_take(&game, 1, SEAT_PERSON);
	take_the_loose(2);
	chain_bank(&game, 2);
	ck_assert_int_eq(game.players[1].score, 6 * LINK + 3 * 500);
	ck_assert_int_eq(game.players[0].pilot.robbed, 0);
}

static int32_t score_after_banking_three(int32_t score, int32_t top_score)
{
	open_round();
	game.players[0].score = score;
	game.top_score = top_score;
	for (int i = 0; i < 3; i++)
		chain_take(&game, 1, sandbox_add(&game, UNIT_DRIFTER, AT(0, 40), 0));
	chain_bank(&game, 1);
	return game.players[0].score;
}

TEST(a_bank_makes_up_a_tenth_of_the_gap_that_it_leaves_and_at_most_pays_double)
{
	ck_assert_int_eq(score_after_banking_three(0, 1000), 1500);
	ck_assert_int_eq(score_after_banking_three(0, 11500), 1500 + 1000);
	ck_assert_int_eq(score_after_banking_three(0, 90000), 2 * 1500);
}

TEST(hanging_back_never_pays)
{
	for (int32_t score = 0; score < 20000; score += 1000)
		ck_assert_int_lt(score_after_banking_three(score, 20000),
		                 score_after_banking_three(score + 1000, 20000));
}
