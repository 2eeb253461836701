/* How ships and their chains are drawn. */
#include "draw/glyphs.h"
#include "draw/sky.h"

enum {
	CHAIN_GROUND = 22,
	COCKPIT_X = 40,
	COCKPIT_Y = 12,
};

static struct cell cell_at(int x, int y)
{
	return canvas_row(&canvas, y)[x];
}

static bool is_link(struct cell cell)
{
	return cell.ground == CHAIN_GROUND && (cell.glyph == 'o' || cell.glyph == 'O');
}

static int links_shown(void)
{
	int links = 0;

	driver_screen();
	for (int i = 0; i < canvas.width * canvas.height; i++)
		links += is_link(canvas.cells[i]);
	return links;
}

TEST_EACH(every_link_shows_in_every_frame_of_a_game, 4)
{
	int towing = 0;

	driver_start((struct launch){.demo = true,
	                             .seed_given = true,
	                             .seed = (uint32_t)nth,
	                             .pilot = PILOT_EXPERT,
	                             .wave = 2 + 4 * nth},
	             "");
	driver_resize(120, 50);
	for (int tick = 0; tick < SECONDS(60) && SOLO->state == SOLO_FLYING; tick++) {
		const int32_t chain = app.session.demo.game.players[0].chain;

		/* A longer one may reach beyond the window. */
		if (chain > 0 && chain <= 8) {
			REQUIRE(links_shown() >= chain, "%d links at tick %d:\n%.3500s", chain,
			        tick, driver_screen());
			towing += chain >= 3;
		}
		driver_run(1);
	}
	ck_assert_int_gt(towing, SECONDS(2));
}

/* The links that solid cells join to the cockpit, side to side. It wipes those cells. */
static int links_joined(void)
{
	struct point waiting[512] = {{COCKPIT_X, COCKPIT_Y}};
	int links = 0;

	for (int count = 1; count > 0;) {
		const struct point at = waiting[--count];
		const struct cell cell = cell_at(at.x, at.y);

		if (cell.ground != CHAIN_GROUND && cell.ink != INK_SHIP)
			continue;
		canvas_row(&canvas, at.y)[at.x] = CANVAS_BLANK;
		links += is_link(cell);
		for (int side = -1; side <= 1; side += 2) {
			waiting[count++] = (struct point){at.x + side, at.y};
			waiting[count++] = (struct point){at.x, at.y + side};
		}
	}
	return links;
}

TEST_EACH(ship_and_chain_are_one_piece_in_every_heading, 8)
{
	sky_open_voyage(false);
	sky_put(1, AT(0, 0), DEGREES(45 * nth), 4);
	for (int32_t i = 1; i <= 4; i++)
		SKY->units[i].body.position =
			vec_ahead(AT(0, 0), DEGREES(45 * nth), -i * MILLIROWS(1800));
	driver_screen();
	ck_assert_int_eq(cell_at(COCKPIT_X, COCKPIT_Y).glyph, '@');
	ck_assert_int_eq(links_joined(), 4);
}

TEST(links_in_one_place_hide_neither_one_another_nor_the_hull_nor_a_pellet)
{
	sky_open_voyage(false);
	sky_put(1, AT(0, 0), 0, 6);
	for (int32_t i = 1; i <= 6; i++)
		SKY->units[i].body.position = AT(0, 0);
	SKY->shots[SKY->shot_count++] =
		(struct scene_shot){.kind = SHOT_PELLET, .body.position = AT(0, -1)};
	ck_assert_int_eq(links_shown(), 6);
	ASSERT_SHOWS("=@>");
	ck_assert_int_eq(cell_at(COCKPIT_X, COCKPIT_Y - 1).glyph,
	                 *glyphs_shot(SHOT_PELLET)->sprite);
}

/* The glyphs round the cockpit. */
static struct path outline(void)
{
	struct path glyphs = {""};

	for (int y = COCKPIT_Y - 1; y <= COCKPIT_Y + 1; y++)
		text_append(glyphs.text, sizeof glyphs.text, "%.5s", sky_row(y) + COCKPIT_X - 2);
	return glyphs;
}

TEST_EACH(each_hull_and_all_that_it_wears_shows_by_shape_in_every_heading, 8)
{
	static struct path seen[HULL_COUNT + 3];
	int count = 0;

	sky_open_voyage(false);
	sky_put(1, AT(0, 0), DEGREES(45 * nth), 0);
	canvas.own_background = true;
	for (int hull = HULL_COUNT - 1; hull >= 0; hull--) {
		SKY->setup.hull = (enum hull)hull;
		seen[count++] = outline();
	}
	sky_player(1)->astern = true;
	seen[count++] = outline();
	sky_player(1)->shield = true;
	seen[count++] = outline();
	sky_player(1)->guard = SECONDS(2);
	seen[count++] = outline();
	for (int a = 0; a < count; a++)
		for (int b = 0; b < a; b++)
			ck_assert_str_ne(seen[a].text, seen[b].text);
}

TEST(an_armed_link_and_a_hunted_one_show_by_shape)
{
	sky_open_voyage(false);
	sky_put(1, AT(0, 0), 0, 4);
	SKY->units[1].armed = true;
	SKY->units[3].targeted = true;
	ASSERT_SHOWS("o>o<o-O--=@>");
}

TEST(each_pilot_and_their_chain_has_a_colour_of_its_own)
{
	bool used[256] = {false};

	sky_open(MODE_RIVALS);
	for (int32_t player = 2; player <= MAX_PLAYERS; player++) {
		const char hull[] = {'=', (char)('0' + player), '>', '\0'};
		const char link[] = {hull[1], '-', '-', '=', '\0'};

		sky_put(player, AT(-10, 2 * player - 8), 0, 1);

		const uint8_t colour = ink_looks[sky_ink(hull)].plate;
		ck_assert_int_eq(ink_looks[sky_ink(link)].colour, colour);
		ck_assert(!used[colour]);
		used[colour] = true;
	}
}

TEST(a_scrum_at_the_beacon_drops_names_rings_and_shots_but_no_ship)
{
	sky_open(MODE_RIVALS);
	SKY->wave.beacon = AT(-5, 0);
	SKY->shots[SKY->shot_count++] = (struct scene_shot){
		.kind = SHOT_BOLT, .owner = 2, .body = {AT(10, 0), DEGREES(90)}};
	sky_put(2, AT(-5, 6), 0, 0);
	sky_put(3, AT(-11, 3), 0, 0);
	ASSERT_CONTAINS(sky_row(COCKPIT_Y + 5), "Bob");
	ASSERT_CONTAINS(sky_row(COCKPIT_Y), "|");
	ASSERT_SHOWS("haven");
	sky_put(4, AT(-5, -6), 0, 0);
	ck_assert(!strstr(sky_row(COCKPIT_Y + 5), "Bob"));
	ck_assert(!strchr(sky_row(COCKPIT_Y), '|'));
	ASSERT_HIDES("haven");
	ASSERT_SHOWS("=2>");
	ASSERT_SHOWS("=3>");
	ASSERT_SHOWS("=4>");
}
