/* Earning upgrades, and picking them. */
#include "core/sandbox.h"
#include "core/ship/chain.h"
#include "core/voyage/cards.h"
#include "core/voyage/upgrades.h"

static struct game game;
static const enum upgrade *const build = game.players[0].upgrades;

static void start(uint32_t seed, enum hull hull)
{
	game_start(&game, (struct setup){seed, DIFFICULTY_NORMAL, 1, hull}, 1);
}

static void bank(int links)
{
	while (links-- > 0)
		chain_take(&game, 1, sandbox_add(&game, UNIT_DRIFTER, game.wave.beacon, 0));
	chain_bank(&game, 1);
}

static void press(struct command command, int ticks)
{
	while (ticks-- > 0)
		game_step(&game, &(struct commands){{command}});
}

/* In the first tick of the choice. */
static void be_owed(int32_t cards)
{
	start(1, HULL_SKIFF);
	while (cards_earned(&game) < cards)
		bank(1);
	sandbox_skip_wave(&game);
	press((struct command){.confirm = true}, 1);
	ck_assert_int_eq(game.wave.phase, PHASE_CARDS);
}

TEST(each_link_is_credited_by_its_place)
{
	start(1, HULL_SKIFF);
	bank(4);
	ck_assert_int_eq(game.voyage.credit, (1 + 2 + 3 + 4) * CREDIT_PER_PLACE);
	ck_assert_int_eq(game.voyage.saved, 4);
}

TEST(each_card_costs_more_than_the_last_until_the_slots_are_full)
{
	start(1, HULL_SKIFF);
	for (int32_t card = 1; card <= UPGRADE_SLOTS; card++) {
		const int32_t price = card == 1 ? CARD_FIRST_PRICE
		                                : CARD_SECOND_PRICE + (card - 2) * CARD_PRICE_GAIN;

		for (int32_t paid = 0; paid < price; paid++) {
			REQUIRE(cards_earned(&game) == card - 1 &&
			                cards_percent(&game) == 100 * paid / price,
			        "card %d is wrong at %d places", card, paid);
			bank(1);
		}
	}
	game.voyage.credit = MAX_COUNT;
	bank(CHAIN_MOST_LINKS);
	ck_assert_int_eq(cards_earned(&game), UPGRADE_SLOTS);
	ck_assert_int_eq(cards_percent(&game), 0);
}

static int in_family(const enum upgrade *list, int32_t count, enum upgrade_family family)
{
	int found = 0;

	for (int32_t i = 0; i < count; i++)
		found += upgrade_card(list[i])->family == family;
	return found;
}

static void check_deal(const enum upgrade cards[CARDS_DEALT])
{
	for (int32_t i = 0; i < CARDS_DEALT; i++) {
		REQUIRE(cards[i] != UPGRADE_NONE && !upgrade_is_in(build, cards[i]),
		        "a card is blank, or held already");
		REQUIRE(in_family(cards, CARDS_DEALT, upgrade_card(cards[i])->family) == 1,
		        "two cards are of one family");
		REQUIRE(upgrades_perk(cards[i])->links <= perk_stats(&game, 1).most_links,
		        "%s could never act", upgrade_name((int32_t)cards[i]));
	}
	REQUIRE(in_family(cards, CARDS_DEALT, UPGRADES_ESCAPE) +
	                        in_family(build, upgrade_count(build), UPGRADES_ESCAPE) <=
	                1,
	        "a second escape is offered");
	if (upgrade_count(build) == 1 && upgrade_card(build[0])->family != UPGRADES_ESCAPE)
		REQUIRE(upgrade_card(cards[0])->family == upgrade_card(build[0])->family,
		        "no card suits the build");
}

TEST_EACH(a_deal_is_of_three_families_with_nothing_held_or_useless_and_no_second_escape, HULL_COUNT)
{
	bool dealt[UPGRADE_COUNT] = {false};

	start(0, (enum hull)nth);
	for (; game.setup.seed < 300; game.setup.seed++) {
		memset(game.players[0].upgrades, 0, sizeof game.players[0].upgrades);
		for (uint32_t held = 0; held < MAX_UPGRADES; held++) {
			enum upgrade cards[CARDS_DEALT] = {UPGRADE_NONE};

			cards_deal(&game, 1, cards);
			check_deal(cards);
			game.players[0].cursor = (int32_t)(held * game.setup.seed % CARDS_DEALT);
			cards_pick(&game, 1);
			dealt[build[held]] = true;
		}
	}
	for (int32_t upgrade = UPGRADE_NONE + 1; upgrade < UPGRADE_COUNT && nth == HULL_SKIFF;
	     upgrade++)
		ck_assert_msg(dealt[upgrade], "%s is never dealt", upgrade_name(upgrade));
}

TEST(a_seed_deals_the_same_cards_however_it_is_played)
{
	enum upgrade first[CARDS_DEALT];
	enum upgrade later[CARDS_DEALT];

	start(7, HULL_SKIFF);
	cards_deal(&game, 1, first);
	bank(5);
	press((struct command){.steer = DIRECTION_EAST, .fire = true}, SECONDS(10));
	cards_deal(&game, 1, later);
	ck_assert_mem_eq(first, later, sizeof first);
	start(8, HULL_SKIFF);
	cards_deal(&game, 1, later);
	ck_assert(memcmp(first, later, sizeof first) != 0);
}

TEST(no_command_of_flight_picks_and_a_lone_pilot_has_all_the_time_there_is)
{
	be_owed(1);
	for (enum direction steer = DIRECTION_NONE; steer < DIRECTION_COUNT; steer++)
		press((struct command){.steer = steer,
		                       .brake = true,
		                       .fire = true,
		                       .special = true,
		                       .turn_gun = true,
		                       .next_special = 1},
		      SECONDS(60));
	ck_assert_int_eq(game.wave.phase, PHASE_CARDS);
	ck_assert_int_eq(upgrade_count(build), 0);
}

TEST(a_key_pressed_before_the_cards_were_seen_picks_nothing)
{
	be_owed(1);
	press((struct command){.confirm = true}, CHOICE_FIRST_LOOK);
	ck_assert_int_eq(upgrade_count(build), 0);
	press((struct command){.confirm = true}, 1);
	ck_assert_int_eq(upgrade_count(build), 1);
}

TEST(steering_moves_the_cursor_to_the_ends_and_the_card_shown_there_is_the_one_taken)
{
	be_owed(2);
	for (int32_t held = 0; held < 2; held++) {
		ck_assert_int_eq(game.wave.phase, PHASE_CARDS);
		press((struct command){.steer = held ? DIRECTION_NORTH : DIRECTION_SOUTH},
		      SECONDS(1));

		const struct scene_player seen = *sandbox_view(&game, 1).player;
		ck_assert_int_eq(seen.cursor, held ? 0 : CARDS_DEALT - 1);
		press((struct command){.confirm = true}, 1);
		ck_assert_int_eq(build[held], seen.cards[seen.cursor]);
		ck_assert_int_eq(sandbox_events(&game, EVENT_PICKED), 1);
	}
	ck_assert(game.wave.number == 2 && game.wave.phase == PHASE_FLYING);
}
