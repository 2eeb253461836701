/* The stack of screens, with screens that the app has never heard of. */
#include "ui/driver.h"

struct card {
	int row;
};

static int opened, closed;

static struct next open_card(void *self, struct session *session, const struct next *next)
{
	(void)session;
	(void)next;
	((struct card *)self)->row = 5 + opened++;
	return NEXT_STAY;
}

static void close_card(void *self)
{
	(void)self;
	closed++;
}

static struct next key(void *self, struct press press)
{
	(void)self;
	return key_is(press.key, 't') ? NEXT_OPEN(&title_screen) : NEXT_BACK;
}

static void draw(const void *self, struct canvas *canvas, enum detail detail)
{
	const struct card *card = self;
	char text[16];

	(void)detail;
	text_format(text, sizeof text, "card %d", card->row);
	canvas_text(canvas, 0, card->row, text, INK_PLAIN);
}

static const struct screen overlay = {
	.size = sizeof(struct card),
	.placing = SCREEN_OVERLAY,
	.open = open_card,
	.close = close_card,
	.key = key,
	.draw = draw,
};

static void start_under_cards(int count)
{
	driver_start((struct launch){.skip_title = true}, "");
	while (count-- > 0)
		app_go(&app, NEXT_OPEN(&overlay));
}

TEST(overlays_are_drawn_over_a_game_which_stands_still_until_they_have_gone)
{
	start_under_cards(2);
	ASSERT_SHOWS("SCORE");
	ASSERT_SHOWS("card 5");
	ASSERT_SHOWS("card 6");
	driver_run(SECONDS(1));
	ck_assert_int_eq(app.session.solo.feed.scene.ticks, 0);
	driver_type("x");
	ASSERT_HIDES("card 6");
	driver_type("x");
	driver_run(SECONDS(1));
	ck_assert_int_eq(app.session.solo.feed.scene.ticks, SECONDS(1));
	ck_assert_int_eq(closed, 2);
}

TEST(a_screen_on_top_hides_them_all)
{
	start_under_cards(1);
	app_go(&app, NEXT_OPEN(&help_screen));
	ASSERT_HIDES("SCORE");
	ASSERT_HIDES("card 5");
}

TEST_EACH(a_game_is_saved_when_it_is_left_from_an_overlay, 2)
{
	start_under_cards(0);
	driver_run(SECONDS(1));
	app.session.solo.save.game.players[0].score = 700;
	app_go(&app, NEXT_OPEN(&overlay));
	if (nth)
		driver_type("t");
	else
		app_stop(&app);
	ck_assert_int_eq(closed, 1);
	ck_assert_int_eq(saves_peek(app.session.store, MODE_RANKED).points, 700);
}

TEST(too_many_screens_end_the_program_with_a_reason)
{
	start_under_cards(APP_DEEPEST);
	ck_assert(app.finished && app.session.failed);
	app_stop(&app);
	ASSERT_CONTAINS(app.session.notice.text, "another screen");
	ck_assert_int_eq(closed, opened);
}
