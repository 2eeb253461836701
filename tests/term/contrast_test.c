/* That the painted look can be read, and is safe to watch, by the measures of WCAG 2. */
#include "base/ticks.h"
#include "term/palette.h"
#include "ui/driver.h"

#define LEAST_CONTRAST 4.5
#define FLASH_STEP 0.1  /* of white's luminance */
#define GLYPH_SHARE 0.2 /* of its cell */

enum {
	LARGE_AREA = 80 * 24 / 20, /* cells */
	MOST_FLASHES = 3,          /* in a second; each is a rise and a fall */
};

static struct palette palette;
static double usual[PALETTE_COLOURS], deuteranope[PALETTE_COLOURS]; /* luminances */

/* The sRGB curve. Its power of 2.4 is a square, times that square's fifth root. */
static double light_of(int32_t level)
{
	const double share = (level & 0xff) / 255.0;
	const double square = (share + 0.055) * (share + 0.055) / (1.055 * 1.055);
	double root = 1;

	if (share <= 0.04045)
		return share / 12.92;
	for (int step = 0; step < 30; step++)
		root = (4 * root + square / (root * root * root * root)) / 5;
	return square * root;
}

static void measure_colours(void)
{
	palette = palette_full();
	for (int colour = 16; colour < PALETTE_COLOURS; colour++) {
		const int32_t rgb = palette_rgb(colour);
		const double red = light_of(rgb >> 16);
		const double green = light_of(rgb >> 8);
		const double blue = light_of(rgb);
		/* The simulation of Vienot, Brettel and Mollon. */
		const double yellow = 0.29275 * red + 0.70725 * green;

		usual[colour] = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
		deuteranope[colour] = 0.9278 * yellow + 0.0722 * (blue + 0.02234 * (green - red));
	}
}

static double ratio(const double *luminances, int brighter, int darker)
{
	return (luminances[brighter] + 0.05) / (luminances[darker] + 0.05);
}

static double contrast_of(struct shade shade)
{
	const double contrast = ratio(usual, shade.colour, shade.ground);

	return contrast > 1 ? contrast : 1 / contrast;
}

TEST(the_measure_agrees_with_known_contrasts)
{
	measure_colours();
	ck_assert_double_eq_tol(ratio(usual, 231, 16), 21, 0.01);
	ck_assert_double_eq_tol(ratio(usual, 231, 243), 4.54, 0.01); /* #767676 */
}

TEST(an_ink_that_is_not_faint_can_be_read_on_any_ground)
{
	measure_colours();
	for (int ink = 0; ink < INK_COUNT; ink++) {
		for (int ground = 16; ground < PALETTE_COLOURS && !ink_looks[ink].faint; ground++) {
			const struct cell cell = {'x', (uint8_t)ink, (uint8_t)ground};
			const struct shade shade = palette_shade(&palette, cell, CANVAS_NIGHT);

			REQUIRE(shade.colour >= 16 && contrast_of(shade) >= LEAST_CONTRAST,
			        "ink %d is %d on %d", ink, shade.colour, shade.ground);
		}
	}
}

static int chief_colour(enum ink ink)
{
	return ink_is_plate(ink) ? ink_looks[ink].plate : ink_looks[ink].colour;
}

TEST(prizes_are_brighter_than_dangers_with_deuteranopia_too)
{
	static const enum ink prizes[] = {INK_DRIFTER, INK_PRIZE, INK_HOME};
	/* A shrike has its size to tell it by. */
	static const struct {
		enum ink ink;
		double least;
	} dangers[] = {{INK_DANGER, 1.8},  {INK_DANGER_PLATE, 1.8}, {INK_SHRIKE, 1.4},
	               {INK_BUTCHER, 1.4}, {INK_THORN_QUEEN, 1.4},  {INK_WIDOW, 1.4}};

	measure_colours();
	for (size_t i = 0; i < COUNT_OF(prizes) * COUNT_OF(dangers); i++) {
		const int prize = chief_colour(prizes[i % COUNT_OF(prizes)]);
		const int danger = chief_colour(dangers[i / COUNT_OF(prizes)].ink);
		const double least = dangers[i / COUNT_OF(prizes)].least;

		REQUIRE(ratio(usual, prize, danger) >= least &&
		                ratio(deuteranope, prize, danger) >= least,
		        "%d is too like %d", prize, danger);
	}
}

static void require_legible(void)
{
	for (int i = 0; i < canvas.width * canvas.height; i++) {
		const struct cell cell = canvas.cells[i];
		const struct shade shade = palette_shade(&palette, cell, canvas.sky);
		const bool scenery = cell.ink >= INK_BACKDROP || cell.ink == INK_RULE;

		REQUIRE(shade.ground >= 16, "a theme can change the ground %d", shade.ground);
		REQUIRE(cell.glyph == ' ' || scenery || contrast_of(shade) >= LEAST_CONTRAST,
		        "'%c' at %d,%d is %d on %d:\n%.2500s", cell.glyph, i % canvas.width,
		        i / canvas.width, shade.colour, shade.ground, driver_screen());
	}
}

/* Starts zeroed. */
struct flashes {
	double cells[80 * 24]; /* luminances in the last frame */
	int direction;         /* of the last change to a large area */
	bool turned[TICKS_PER_SECOND];
	int frames;
};

static double luminance_of(struct cell cell)
{
	const struct shade shade = palette_shade(&palette, cell, canvas.sky);
	const double share = cell.glyph == ' ' ? 0 : GLYPH_SHARE;
	const double lit = shade.reverse ? 1 - share : share;

	return lit * usual[shade.colour] + (1 - lit) * usual[shade.ground];
}

/* Takes in the canvas, and returns the flashes in the last second. What only moves brightens as
 * many cells as it darkens. */
static int count_flashes(struct flashes *flashes)
{
	int brightened = 0;
	int turns = 0;

	for (size_t i = 0; i < COUNT_OF(flashes->cells); i++) {
		const double now = luminance_of(canvas.cells[i]);
		const double rise = now - flashes->cells[i];

		brightened += (rise >= FLASH_STEP) - (rise <= -FLASH_STEP);
		flashes->cells[i] = now;
	}

	const int direction = (brightened >= LARGE_AREA) - (brightened <= -LARGE_AREA);
	flashes->turned[flashes->frames++ % TICKS_PER_SECOND] =
		direction != 0 && direction != flashes->direction;
	if (direction != 0)
		flashes->direction = direction;
	for (size_t i = 0; i < COUNT_OF(flashes->turned); i++)
		turns += flashes->turned[i];
	return (turns + 1) / 2;
}

TEST(a_strobe_is_counted)
{
	static struct flashes flashes;
	int count = 0;

	measure_colours();
	ck_assert(canvas_resize(&canvas, 80, 24));
	for (int tick = 0; tick < SECONDS(2); tick++) {
		canvas_erase(&canvas, (struct rect){0, 0, 20, 5}, tick / 3 % 2 ? 160 : CANVAS_SKY);
		count = count_flashes(&flashes);
	}
	ck_assert_int_eq(count, 5);
}

static void watch(int ticks)
{
	static struct flashes flashes;

	for (int tick = 0; tick < ticks; tick++) {
		driver_run(1);
		app_draw(&app, &canvas, DETAIL_FULL);
		require_legible();
		REQUIRE(count_flashes(&flashes) <= MOST_FLASHES, "it flashes:\n%.2500s",
		        driver_screen());
	}
}

TEST_EACH(a_voyage_can_be_read_and_does_not_flash, 4)
{
	measure_colours();
	driver_start((struct launch){.demo = true,
	                             .pilot = PILOT_EXPERT,
	                             .seed_given = true,
	                             .seed = 3,
	                             .wave = 1 + 4 * nth},
	             "");
	watch(SECONDS(240));
}

static const char *const ways[] = {"", "jjjj\r", "?", "?l", "?ll", "\rp", "\rq", "kk\r"};

TEST_EACH(a_menu_can_be_read_and_does_not_flash, COUNT_OF(ways))
{
	measure_colours();
	driver_start((struct launch){.seed_given = true, .seed = 3}, "");
	driver_type(ways[nth]);
	watch(SECONDS(5));
}
