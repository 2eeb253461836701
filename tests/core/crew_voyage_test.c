/* What a voyage is for several pilots, and that rivals have none. */
#include "core/room.h"
#include "core/ship/score.h"
#include "core/voyage/cards.h"
#include "core/voyage/perk.h"
#include "core/wave.h"

static struct game *const game = &room.game;

static int32_t held(int32_t player)
{
	return upgrade_count(room_seen(player)->upgrades);
}

static void earn(int32_t cards)
{
	while (cards_earned(game) < cards)
		cards_credit(game, 1);
}

static void come_to(enum phase phase, int32_t people)
{
	room_open(people);
	if (phase == PHASE_CARDS)
		earn(1);
	else
		wave_start(game, phase == PHASE_ROUTE ? SECTOR_WAVES : VOYAGE_WAVES);
	sandbox_skip_wave(game);
	room_run(1);
	ck_assert_int_eq(game->wave.phase, phase);
}

static void choose(int32_t player, int32_t option)
{
	room_run(int_max(CHOICE_FIRST_LOOK - game->wave.ticks, 0));
	room_command(player, (struct command){.steer = option ? DIRECTION_SOUTH : DIRECTION_NORTH,
	                                      .confirm = true});
}

TEST(each_picks_their_own_card_and_the_wave_starts_when_the_last_has)
{
	come_to(PHASE_CARDS, 2);
	const enum upgrade first = room_seen(1)->cards[1];
	const enum upgrade second = room_seen(2)->cards[0];

	choose(1, 1);
	choose(1, 0);
	ck_assert(game->wave.phase == PHASE_CARDS && room_seen(1)->decided);
	ck_assert(held(1) == 1 && held(2) == 0);
	choose(2, 0);
	ck_assert(room_seen(1)->upgrades[0] == first && room_seen(2)->upgrades[0] == second);
	ck_assert_int_eq(game->wave.number, 2);
}

TEST(when_the_time_is_up_each_cursor_counts_where_it_is)
{
	come_to(PHASE_CARDS, 2);
	const enum upgrade card = room_seen(2)->cards[1];

	ck_assert_int_eq(room.scene.voyage.choice_left, CREW_CHOICE_TIME);
	room_command(2, (struct command){.steer = DIRECTION_SOUTH});
	room_run(CREW_CHOICE_TIME - 1);
	ck_assert(game->wave.phase == PHASE_CARDS && held(2) == 0);
	room_run(1);
	ck_assert(game->wave.phase == PHASE_FLYING && held(1) == 1);
	ck_assert_int_eq(room_seen(2)->upgrades[0], card);
}

/* Of four people, so many want the second sector. */
TEST_EACH(the_route_goes_to_the_majority_and_a_tie_to_the_first, 5)
{
	come_to(PHASE_ROUTE, 4);
	const enum sector expected = room.scene.voyage.offers[nth > 2];

	for (int32_t player = 1; player <= 4; player++)
		choose(player, player <= nth);
	ck_assert_int_eq(room.scene.voyage.sector, expected);
}

TEST(one_person_outvotes_all_who_are_away_or_the_computers)
{
	come_to(PHASE_ENDING, MAX_PLAYERS);
	for (int32_t player = 2; player <= MAX_PLAYERS; player++)
		match_set_away(&room, player, true);
	choose(1, ENDING_FLY_ON);
	while (game->wave.phase == PHASE_ENDING)
		room_run(1);
	ck_assert_int_eq(game->wave.phase, PHASE_ROUTE);
}

TEST_EACH(one_who_leaves_or_is_away_keeps_nobody_waiting, 2)
{
	come_to(PHASE_CARDS, 3);
	choose(1, 0);
	choose(2, 0);
	if (nth)
		match_leave(&room, 3);
	else
		match_set_away(&room, 3, true);
	room_run(CREW_CHOICE_TIME / 2);
	ck_assert_int_eq(game->wave.number, 2);
	ck_assert_int_eq(held(3), nth ? 0 : 1);
}

TEST(a_latecomer_gets_as_many_cards_as_the_others_hold_and_none_early)
{
	room_open(2);
	earn(3);
	cards_catch_up(game, 1);
	cards_catch_up(game, 2);
	earn(4);
	room_join();
	room_run(1);
	ck_assert_int_eq(held(3), 3);
	ck_assert(cards_owed(game, 3));
}

TEST_EACH(one_who_comes_during_a_choice_picks_too_or_has_nothing_to_wait_for, 2)
{
	come_to(PHASE_CARDS, 2);
	if (nth)
		choose(1, 0);
	room_join();
	room_run(1);
	ck_assert_int_eq(held(3), nth);
	ck_assert_int_eq(room_seen(3)->decided, nth);
	ck_assert_int_eq(room_seen(3)->cards[0] == UPGRADE_NONE, nth);
}

TEST(a_larger_crew_pays_more_for_its_cards_and_meets_more_armour)
{
	int32_t credit[2];
	int32_t armour[2];

	for (int32_t large = 0; large <= 1; large++) {
		room_open(large ? MAX_PLAYERS : 2);
		room_put(1, AT(0, 0), 3);
		room_run_until(EVENT_BANKED);
		credit[large] = game->voyage.credit;
		wave_start(game, SECTOR_WAVES);
		armour[large] = game->wave.armour;
	}
	ck_assert_int_eq(credit[0],
	                 (1 + 2 + 3) * CREDIT_PER_PLACE * 100 / (100 + CREW_PRICE_PERCENT));
	ck_assert_int_lt(credit[1], credit[0]);
	ck_assert_int_gt(armour[1], armour[0]);
}

TEST_EACH(a_fight_won_gives_one_spare_up_to_the_most_and_no_score_gives_any, 2)
{
	const int32_t spares = nth ? CREW_MOST_SPARES : 0;

	room_open(3);
	game->crew.spares = spares;
	score_award(game, (struct event){.player = 1, .points = 1000000});
	wave_start(game, SECTOR_WAVES);
	room_run(1);
	ck_assert_int_eq(game->crew.spares, spares);
	unit_remove(sandbox_find(game, UNIT_SHRIKE));
	room_run(2);
	ck_assert_int_eq(game->wave.phase, PHASE_TALLY);
	ck_assert_int_eq(game->crew.spares, nth ? CREW_MOST_SPARES : 1);
}

TEST(the_ending_pays_a_crew_once_however_many_have_come_for_it)
{
	room_open(2);
	wave_start(game, VOYAGE_WAVES);
	game->voyage.saved = 1;
	sandbox_skip_wave(game);
	while (room_join() != NOBODY)
		continue;
	room_run(1);
	ck_assert_int_eq(room.scene.round.score, 50 * POINTS_ENDING);
}

TEST(rivals_stay_level_whatever_they_bank_and_whenever_they_come)
{
	room_start(MODE_RIVALS, 0);
	const struct ship_stats standard = perk_stats(sandbox_open(), 1);
	int32_t banked = 0;

	while (game->wave.phase != PHASE_OVER) {
		REQUIRE(game->wave.phase == PHASE_FLYING, "a round has a choice in it");
		if (game->ticks == SECONDS(100))
			room_join();
		room_run(1);
	}
	for (int32_t player = 1; player <= MAX_PLAYERS; player++) {
		banked += room_seen(player)->rescued;
		ck_assert_int_eq(held(player), 0);
		ck_assert_mem_eq(&room_seen(player)->stats, &standard, sizeof standard);
	}
	ck_assert_int_gt(banked, CARD_FIRST_PRICE);
	ck_assert_int_eq(room.scene.voyage.cards_earned, 0);
}
