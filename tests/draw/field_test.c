#include "core/ship/chain.h"
#include "draw/glyphs.h"
#include "ui/driver.h"

static struct game *const game = &app.session.solo.save.game;

/* Shows an arena, with no stars and no banner. */
static void show_arena(void)
{
	driver_start((struct launch){.skip_title = true, .wave = 12}, "reduced-motion = yes");
	*game = *sandbox_open();
	game->wave.ticks = SECONDS(10);
}

static void capture(void)
{
	capture_start(&app.session.solo.feed.scene, game, MODE_PRACTICE);
	picture_follow(&SOLO->picture, feed_viewpoint(&app.session.solo.feed),
	               &(struct command){0});
}

static const char *row(int y)
{
	static char text[128];

	text_format(text, sizeof text, "%.*s", canvas.width,
	            driver_screen() + (long)y * (canvas.width + 1));
	return text;
}

TEST(the_target_is_marked_and_the_edges_point_to_the_beacon_and_the_nearest_drifter)
{
	show_arena();
	game->wave.beacon = AT(-60, 0);
	struct unit *far = sandbox_add(game, UNIT_DRIFTER, AT(0, 40), 0);
	capture();
	ck_assert_mem_eq(row(12), "<< home", 7);
	ck_assert_mem_eq(row(22) + 36, "drifter v", 9);

	far->body.position = AT(-5, 2);
	sandbox_add_shrike(game, AT(-90, 0))->target = unit_handle(game, far);
	capture();
	ck_assert_mem_eq(row(14) + 28, ">(o)<", 5);
	ASSERT_CONTAINS(row(3) + 64, "V");
	ASSERT_CONTAINS(row(3) + 64, "!@");
}

TEST(a_chain_has_a_tether_and_a_warning_when_it_is_hunted)
{
	show_arena();
	struct unit *first = sandbox_add(game, UNIT_DRIFTER, AT(7, 0), 0);
	sandbox_add(game, UNIT_DRIFTER, AT(10, 0), 0);
	sandbox_command(game, (struct command){.steer = DIRECTION_EAST});
	sandbox_run(game, SECONDS(2));
	capture();
	ASSERT_SHOWS("-=@>");
	ASSERT_SHOWS("o-");
	sandbox_add_shrike(game, AT(-90, 0))->target = unit_handle(game, first);
	capture();
	ASSERT_SHOWS("locked on to your chain");
}

TEST(a_new_enemy_is_named_once_and_a_dive_and_a_warning_show_by_shape)
{
	show_arena();
	struct unit *lancer = sandbox_add(game, UNIT_LANCER, AT(-8, 3), 0);
	capture();
	ASSERT_SHOWS("LANCER: takes aim");
	for (int tick = 0; tick < SECONDS(5); tick++)
		capture();
	lancer->state = STATE_WARNING;
	sandbox_add(game, UNIT_RAIDER, AT(-8, -3), 0)->state = STATE_ATTACKING;
	capture();
	ASSERT_HIDES("LANCER");
	ASSERT_SHOWS("!<X>!");
	ASSERT_SHOWS("*W*");
}

TEST(a_turn_shows_before_the_tick_that_makes_it)
{
	driver_start((struct launch){.skip_title = true}, "");
	driver_key(K_LEFT);
	ASSERT_SHOWS("<@=");
	ck_assert_int_eq(game->ticks, 0);
}

TEST(each_lesson_of_wave_one_goes_once_it_is_obeyed)
{
	driver_start((struct launch){.skip_title = true, .seed_given = true, .seed = 1}, "");
	ASSERT_SHOWS("to fly");
	driver_type("d");
	driver_run(12);
	ASSERT_SHOWS("Fly into a drifter");
	chain_take(game, 1, &game->units[1]);
	driver_run(1);
	ASSERT_SHOWS("tow it HOME");
	chain_bank(game, 1);
	driver_run(1);
	ASSERT_SHOWS("Press Space to shoot");
	game->players[0].kills = 1;
	driver_run(1);
	ASSERT_SHOWS("Fly a diagonal");
	driver_type("u");
	driver_run(12);
	ASSERT_SHOWS("Press z to brake");
	driver_type("z");
	driver_run(SECONDS(1));
	ASSERT_HIDES(" of 6");
}

TEST(every_kind_has_a_shape_of_its_own)
{
	const char *sprites[UNIT_KIND_COUNT + SHOT_KIND_COUNT];
	size_t count = 0;

	for (int kind = UNIT_NONE + 1; kind < UNIT_KIND_COUNT; kind++)
		sprites[count++] = glyphs_unit((enum unit_kind)kind)->sprite;
	for (int kind = SHOT_NONE + 1; kind < SHOT_KIND_COUNT; kind++)
		sprites[count++] = glyphs_shot((enum shot_kind)kind)->sprite;
	for (size_t a = 0; a < count; a++)
		for (size_t b = 0; b < a; b++)
			ck_assert_str_ne(sprites[a], sprites[b]);
}

/* The words of every page, from this column on, with single spaces between them. */
static const char *help_from_column(size_t column)
{
	static char words[1 << 15];
	const int most_screenfuls = 5; /* to a page */
	size_t length = 0;

	for (int screenful = 0; screenful < 4 * most_screenfuls; screenful++) {
		for (int y = 1; y < canvas.height - 1; y++) {
			const struct path line = file_path(row(y) + column, " ", "");

			for (const char *at = line.text; *at; at++)
				if (*at != ' ' || (length > 0 && words[length - 1] != ' '))
					words[length++] = *at;
		}
		driver_key((screenful + 1) % most_screenfuls ? K_DOWN : K_RIGHT);
	}
	words[length] = '\0';
	return words;
}

TEST(the_legend_has_every_kind_in_full_even_on_the_smallest_screen)
{
	driver_start((struct launch){0}, "");
	driver_resize(40, 16);
	driver_type("?");
	const char *words = help_from_column(9);
	for (int kind = UNIT_NONE + 1; kind < UNIT_KIND_COUNT; kind++)
		ASSERT_CONTAINS(words, glyphs_unit((enum unit_kind)kind)->about);
	for (int kind = SHOT_NONE + 1; kind < SHOT_KIND_COUNT; kind++)
		ASSERT_CONTAINS(words, glyphs_shot((enum shot_kind)kind)->about);
	words = help_from_column(0);
	for (int action = 0; action < ACTION_COUNT; action++)
		ASSERT_CONTAINS(words, bindings_purpose((enum action)action));
}

TEST(help_is_four_pages_that_each_fit_80x24)
{
	driver_start((struct launch){0}, "");
	driver_type("?");
	for (int page = 0; page < 4; page++) {
		ASSERT_LACKS(row(canvas.height - 1), "Down");
		driver_key(K_RIGHT);
	}
	ASSERT_SHOWS("HOW TO PLAY");
}

static bool shows_ship(const char *screen)
{
	const char *sprite =
		glyphs_ship(direction_nearest(ship_of(&app.session.demo.game, 1)->body.heading))
			->hull;
	char middle_row[4];

	text_format(middle_row, sizeof middle_row, "%.3s", strchr(sprite, '@') - 1);
	for (const char *at = screen; (at = strchr(at + 1, '@'));)
		if ((middle_row[0] == ' ' || at[-1] == middle_row[0]) &&
		    (middle_row[2] == ' ' || at[1] == middle_row[2]))
			return true;
	return false;
}

TEST(two_pointers_in_one_direction_both_stay_readable)
{
	show_arena();
	game->wave.beacon = AT(0, 60);
	sandbox_add(game, UNIT_DRIFTER, AT(0, 40), 0);
	capture();
	ASSERT_CONTAINS(row(22), " home v ");
	ASSERT_CONTAINS(row(22), " drifter v ");
}

TEST_EACH(play_is_plain_ascii_with_the_ship_and_the_figures_always_in_view, 3)
{
	static const int sizes[][2] = {{40, 16}, {80, 24}, {160, 48}};

	driver_start(
		(struct launch){.demo = true, .seed_given = true, .seed = 2, .wave = 4 + 3 * nth},
		"");
	driver_resize(sizes[nth][0], sizes[nth][1]);
	for (int tick = 0; tick < SECONDS(70) && SOLO->state == SOLO_FLYING; tick++) {
		driver_detail = (enum detail)(tick % 3);
		const char *screen = driver_screen();

		for (const char *glyph = screen; *glyph; glyph++)
			REQUIRE(*glyph == '\n' || (*glyph >= ' ' && *glyph <= '~'),
			        "not ASCII:\n%.2000s", screen);
		REQUIRE(nth == 0 ? strstr(row(0), " W") && strstr(row(0), " @")
		                 : strstr(screen, "SCORE") && strstr(screen, "WAVE") &&
		                           strstr(screen, "SHIPS"),
		        "%.2000s", screen);
		REQUIRE(!unit_solid(ship_of(&app.session.demo.game, 1)) ||
		                app.session.demo.game.wave.phase != PHASE_FLYING ||
		                shows_ship(screen),
		        "no ship:\n%.2000s", screen);
		driver_run(1);
	}
}

TEST(a_scene_is_drawn_the_same_once_its_game_is_gone)
{
	driver_start((struct launch){.demo = true, .seed_given = true, .seed = 2, .wave = 5}, "");
	driver_run(SECONDS(20));
	char *before = strdup(driver_screen());

	memset(&app.session.demo.game, 0x5a, sizeof app.session.demo.game);
	ck_assert_str_eq(driver_screen(), before);
	free(before);
}

TEST(another_players_ship_and_chain_are_drawn_and_are_on_the_radar)
{
	show_arena();
	*game = *sandbox_open_for(2);
	game->wave.ticks = SECONDS(10);
	ship_of(game, 2)->body.position = AT(-15, -5);
	sandbox_add(game, UNIT_DRIFTER, AT(-14, -5), 0);
	game_fly(game, &(struct commands){.of[1].steer = DIRECTION_EAST});
	sandbox_run(game, 15);
	capture();
	ASSERT_CONTAINS(row(7), "-=@>");
	ASSERT_CONTAINS(row(3) + 64, "2@");
	ASSERT_CONTAINS(row(0), "TOW 0");
}

TEST(the_hud_shows_what_the_chain_is_worth)
{
	show_arena();
	sandbox_tow(game, 3);
	sandbox_add(game, UNIT_DRIFTER, AT(0, 60), 0);
	game->wave.number = 1;
	capture();
	ASSERT_CONTAINS(row(0), "TOW 3 = 600");
	driver_resize(60, 18);
	ASSERT_CONTAINS(row(0), "TOW 3=600");
}

TEST(the_shrike_looks_different_in_each_part_of_a_hunt)
{
	static const struct {
		enum unit_state state;
		const char *shows;
	} parts[] = {{STATE_ROAMING, "oVo"},
	             {STATE_WARNING, "OVO"},
	             {STATE_ATTACKING, "(>V<)"},
	             {STATE_HOLDING, "SHOOT x4"},
	             {STATE_FEEDING, "-V-"}};

	show_arena();
	sandbox_tow(game, 3);
	struct unit *shrike = sandbox_add_shrike(game, AT(-12, 30));
	capture();
	ASSERT_SHOWS("'V'");
	shrike->target = unit_handle(game, chain_link(game, 1, 3));
	for (size_t i = 0; i < COUNT_OF(parts); i++) {
		sandbox_run(game, 2);
		sandbox_run_until(game, shrike, parts[i].state);
		ship_of(game, 1)->body.speed =
			parts[i].state == STATE_HOLDING ? 0 : ship_of(game, 1)->body.speed;
		capture();
		ASSERT_SHOWS(parts[i].shows);
	}
}

TEST_EACH(a_bank_is_counted_link_by_link_or_with_reduced_motion_all_at_once, 2)
{
	show_arena();
	SOLO->picture.calm = nth;
	sandbox_tow(game, 4);
	game->wave.beacon = AT(2, 30);
	game->wave.number = 1;
	sandbox_run(game, 1);
	capture();
	game->events.count = 0;
	for (int link = 1; link <= 4; link++) {
		static const char *const totals[] = {"", " o 100 ", " oo 300 ", " ooo 600 ",
		                                     " oooo 1,000 "};

		for (int tick = 0; tick < 4; tick++)
			capture();
		ASSERT_SHOWS(totals[nth ? 4 : link]);
	}
}

TEST_EACH(a_bite_jolts_the_camera_except_with_reduced_motion_or_on_a_slow_link, 3)
{
	show_arena();
	SOLO->picture.calm = nth == 1;
	driver_detail = nth == 2 ? DETAIL_LEAN : DETAIL_FULL;
	game->events =
		(struct events){{{.kind = EVENT_CHAIN_CUT, .position = AT(0, 40), .value = 2}}, 1};
	capture();
	ck_assert_int_eq(row(12)[40] != '@', nth == 0);
}

TEST(the_astern_key_shows_on_the_ship_and_a_loss_names_the_shrike)
{
	show_arena();
	ship_of(game, 1)->body.position = AT(0, 30);
	sandbox_add(game, UNIT_DRIFTER, AT(0, -30), 0);
	driver_type("r");
	driver_run(1);
	ASSERT_SHOWS("+@>");
	ASSERT_SHOWS("half as fast");
	struct unit *shrike = sandbox_add_shrike(game, AT(1, 30));
	shrike->state = STATE_ATTACKING;
	shrike->timer = SECONDS(1);
	shrike->body.heading = DEGREES(180);
	driver_run(1);
	ASSERT_SHOWS("Ship lost to the shrike");
}
