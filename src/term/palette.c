#include "term/palette.h"

#include "base/charset.h"
#include "term/terminfo.h"

enum {
	NCV_REVERSE = 1 << 2, /* in the attributes that cannot be used with colour */
	FIRST_OF_CUBE = 16,
	FIRST_GREY = 232,
	WHITE_LUMINANCE = 100000,
	FLARE = WHITE_LUMINANCE / 20, /* WCAG adds this to both sides of a contrast */
};

static int32_t cube_level(int step)
{
	return step == 0 ? 0 : 55 + 40 * step;
}

int32_t palette_rgb(int colour)
{
	const int place = colour - FIRST_OF_CUBE;

	if (colour >= FIRST_GREY)
		return (8 + 10 * (colour - FIRST_GREY)) * 0x010101;
	return cube_level(place / 36) << 16 | cube_level(place / 6 % 6) << 8 |
	       cube_level(place % 6);
}

/* Descriptions that take red, green and blue keep up to 256 of the lowest numbers for the table. */
int palette_number(const struct palette *palette, int colour)
{
	if (!palette->by_rgb || colour < FIRST_OF_CUBE)
		return colour;

	const int32_t rgb = palette_rgb(colour);
	return rgb < PALETTE_COLOURS ? rgb + PALETTE_COLOURS : rgb;
}

/* The sRGB curve, as a cubic that is within 0.2% of white. */
static double light_of(int32_t level)
{
	const double share = (level & 0xff) / 255.0;

	return share * (share * (share * 0.305306 + 0.682171) + 0.012523);
}

static int32_t luminance_of(int colour)
{
	const int32_t rgb = palette_rgb(colour);

	return (int32_t)(WHITE_LUMINANCE * (0.2126 * light_of(rgb >> 16) +
	                                    0.7152 * light_of(rgb >> 8) + 0.0722 * light_of(rgb)));
}

/* Without a way back to the terminal's own colours, black would cover the player's background. */
static bool has_usable_colours(void)
{
	return terminfo_number("colors") >= 8 && (terminfo_has("setaf") || terminfo_has("setf")) &&
	       (terminfo_has("op") || terminfo_has("oc")) && !terminfo_has("initp");
}

/* Some terminals forbid it. On others the way back to their own colours also ends reverse, which
 * ncurses does not expect. */
static bool can_colour_reverse(void)
{
	char own[TERMINFO_LONGEST_SEQUENCE] = "";

	terminfo_append(own, sizeof own, "op", 0, 0);
	return !(terminfo_number("ncv") & NCV_REVERSE) && strcmp(own, "\033[m") != 0 &&
	       strcmp(own, "\033[0m") != 0;
}

/* Black glyphs on a plate are sent as reverse video where that is allowed, which takes half the
 * bytes. They then have the colour of the sky. */
static struct shade shade_on_sky(const struct ink_look *look, bool can_reverse)
{
	if (look->plate && look->colour == CANVAS_NIGHT && can_reverse)
		return (struct shade){look->plate, INK_OWN_COLOUR, look->bold, true};
	return (struct shade){look->colour, (int16_t)(look->plate ? look->plate : INK_OWN_COLOUR),
	                      look->bold, false};
}

static struct palette on_sky(bool can_reverse)
{
	struct palette palette = {.painted = true, .unicode = true};

	for (int colour = FIRST_OF_CUBE; colour < PALETTE_COLOURS; colour++)
		palette.luminances[colour] = luminance_of(colour);
	for (int ink = 0; ink < INK_COUNT; ink++) {
		const struct ink_look *look = &ink_looks[ink];

		palette.inks[ink] = shade_on_sky(look, can_reverse);
		/* 4.6 to 1 allows for the curve's error. */
		palette.brightest_ground[ink] =
			look->faint ? WHITE_LUMINANCE
				    : (palette.luminances[look->colour] + FLARE) * 10 / 46 - FLARE;
	}
	return palette;
}

struct palette palette_full(void)
{
	return on_sky(true);
}

static struct palette on_own_background(int colours)
{
	const bool reverse_is_plain = !can_colour_reverse();
	struct palette palette = {.painted = false};

	for (int ink = 0; ink < INK_COUNT; ink++) {
		const struct ink_look *look = &ink_looks[ink];
		struct shade *shade = &palette.inks[ink];

		*shade = PALETTE_OWN_SHADE;
		shade->bold = ink == INK_BOLD;
		shade->reverse = look->plate != 0;
		/* If only one is allowed, reverse wins: a blank in colour alone cannot be seen. */
		if (colours > 0 && !(shade->reverse && reverse_is_plain))
			shade->colour =
				(int16_t)(colours >= PALETTE_COLOURS ? look->of_256 : look->of_8);
	}
	return palette;
}

struct palette palette_read(enum colouring colouring)
{
	const int colours =
		colouring != COLOURING_NONE && has_usable_colours() ? terminfo_number("colors") : 0;
	const bool painted =
		colouring == COLOURING_SKY && colours >= PALETTE_COLOURS && terminfo_has("setab");
	/* Taken as red, green and blue, the theme's bright colours would be a blue next to black.
	 */
	const bool by_rgb = colours > PALETTE_COLOURS;
	struct palette palette =
		painted ? on_sky(can_colour_reverse()) : on_own_background(by_rgb ? 8 : colours);

	palette.by_rgb = by_rgb;
	palette.unicode = charset_is_utf8();
	return palette;
}
