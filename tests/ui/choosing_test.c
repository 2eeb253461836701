#include "core/voyage/choice.h"
#include "ui/driver.h"

static struct game *const game = &app.session.solo.save.game;

static int32_t picked(void)
{
	return upgrade_count(game->players[0].upgrades);
}

/* With every card owed. */
static void offer_cards(const char *settings)
{
	driver_start((struct launch){.skip_title = true}, settings);
	game->voyage.credit = MAX_COUNT;
	choice_open(game, PHASE_CARDS);
	driver_run(SECONDS(1));
	ASSERT_SHOWS("PICK A CARD");
}

TEST(steering_moves_the_cursor_and_enter_takes_the_card_under_it)
{
	offer_cards("");
	const enum upgrade second = feed_viewpoint(SOLO->game.feed).player->cards[1];

	driver_key(K_RIGHT);
	driver_run(SECONDS(1));
	driver_key(K_ENTER);
	driver_run(1);
	ck_assert_int_eq(picked(), 1);
	ck_assert_int_eq(game->players[0].upgrades[0], second);
}

TEST(no_key_for_flying_picks_even_if_it_is_enter)
{
	offer_cards("key-fire = enter space\nkey-left = .");
	driver_type("\r .123456789wasdzfe");
	driver_run(SECONDS(1));
	ck_assert_int_eq(picked(), 0);
	ASSERT_SHOWS("/ takes it");
	driver_key('/');
	driver_run(1);
	ck_assert_int_eq(picked(), 1);
}

TEST_EACH(a_held_enter_takes_one_card, 3)
{
	offer_cards("");
	driver_hold(K_ENTER, MILLISECONDS(250) + nth * MILLISECONDS(200), SECONDS(3));
	driver_run(SECONDS(1));
	ck_assert_int_eq(picked(), 1);
}

TEST(two_quick_taps_take_two_cards)
{
	offer_cards("");
	for (int tap = 0; tap < 2; tap++) {
		driver_key(K_ENTER);
		driver_run(MILLISECONDS(500));
	}
	ck_assert_int_eq(picked(), 2);
}
