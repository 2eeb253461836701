/* The daily game's ghost, on the screen. */
#include "core/schema.h"
#include "ui/driver.h"

static const struct launch daily = {.skip_title = true, .daily = true};

/* The best run flies right, with 500 points from its first tick. */
static void set_best(void)
{
	driver_start(daily, "name = Ann\n");
	ASSERT_HIDES("GHOST");
	app.session.solo.save.game.players[0].score = 500;
	driver_key(K_RIGHT);
	driver_run(SECONDS(3));
	driver_lose(500);
	app_stop(&app);
}

TEST(the_hud_says_how_far_behind_or_ahead_the_player_is)
{
	set_best();
	driver_start(daily, "");
	driver_run(2);
	ASSERT_SHOWS("500 BEHIND GHOST");
	app.session.solo.save.game.players[0].score = 500;
	driver_run(1);
	ASSERT_SHOWS("LEVEL WITH GHOST");
	app.session.solo.save.game.players[0].score = 1700;
	driver_run(1);
	ASSERT_SHOWS("1,200 AHEAD OF GHOST");
}

static struct cell without[24][80];

/* Returns how many cells the ghost changes. */
static int draw_ghost_at(struct vec position)
{
	int cells = 0;

	SOLO->game.ghost.flying = true;
	SOLO->game.ghost.body.position = position;
	driver_screen();
	for (int y = 0; y < canvas.height; y++) {
		for (int x = 0; x < canvas.width; x++) {
			const struct cell cell = canvas_row(&canvas, y)[x];
			const struct cell under = without[y][x];
			const bool star = under.ink >= INK_BACKDROP && under.ground == CANVAS_SKY;

			if (cell.glyph == under.glyph)
				continue;
			cells++;
			REQUIRE((under.glyph == ' ' || star) && cell.ink == INK_GREY,
			        "at %d, %d:\n%s", x, y, driver_screen());
		}
	}
	return cells;
}

TEST(the_ghost_is_faint_and_hides_nothing_but_stars)
{
	int cells = 0;

	driver_start((struct launch){.demo = true, .seed_given = true, .seed = 3, .wave = 8}, "");
	driver_run(SECONDS(10));
	driver_screen();
	for (int y = 0; y < canvas.height; y++)
		memcpy(without[y], canvas_row(&canvas, y), sizeof without[y]);

	const struct vec ship = feed_viewpoint(SOLO->game.feed).ship->body.position;
	ck_assert_int_eq(draw_ghost_at(ship), 0);
	for (int down = -12; down <= 12; down++)
		for (int across = -20; across <= 20; across += 2)
			cells += draw_ghost_at(
				(struct vec){ship.x + ROWS(across), ship.y + ROWS(down)});
	ck_assert_int_gt(cells, 1000);
}

TEST(the_ghost_is_named_and_explained_once_it_parts_from_the_ship)
{
	set_best();
	driver_start(daily, "");
	driver_run(1);
	ASSERT_HIDES("ghost");
	driver_key(K_LEFT);
	for (int tick = 0; !SOLO->ghost_explained; tick++) {
		REQUIRE(tick < SECONDS(3), "never explained");
		SOLO->picture.coach.news_left = 0;
		driver_run(1);
	}
	ASSERT_SHOWS("The ghost flies Ann's run. It is harmless");
}

TEST(the_ghost_changes_nothing_in_the_game)
{
	uint64_t hashes[2];

	set_best();
	for (int ghost = 0; ghost < 2; ghost++) {
		driver_start(daily, ghost ? "" : "ghost = no\n");
		driver_key(K_RIGHT);
		driver_run(SECONDS(2));
		ck_assert_int_eq(SOLO->game.ghost.present, ghost);
		hashes[ghost] = schema_hash(&app.session.solo.save.game);
		driver_lose(0);
		app_stop(&app);
	}
	ck_assert_uint_eq(hashes[0], hashes[1]);
}

TEST(the_setting_takes_the_ghost_away_and_back_in_mid_game)
{
	set_best();
	driver_start(daily, "");
	driver_run(2);
	driver_type("pll\rjjjjjjj");
	ASSERT_SHOWS("> Daily ghost");
	driver_type("l");
	ck_assert(!SOLO->game.ghost.present);
	driver_type("l");
	driver_key(K_ESCAPE);
	ASSERT_SHOWS("500 BEHIND GHOST");
}

TEST(a_daily_game_that_is_continued_keeps_its_ghost_even_after_midnight)
{
	set_best();
	driver_start(daily, "");
	driver_run(SECONDS(1));
	app_stop(&app);
	driver_start((struct launch){0}, "");
	driver_today = DRIVER_DATE + 1;
	driver_type("\r");
	ASSERT_SHOWS("as you left it");
	ASSERT_SHOWS("500 BEHIND GHOST");
}

TEST(only_the_daily_game_has_one)
{
	set_best();
	driver_start((struct launch){.skip_title = true}, "");
	driver_run(2);
	ASSERT_HIDES("GHOST");
}
