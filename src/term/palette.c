#include "term/palette.h"

#include "base/charset.h"
#include "term/terminfo.h"

enum {
	OWN = PALETTE_OWN_COLOUR,
	RED = 1,
	GREEN = 2,
	MAGENTA = 5,
	CYAN = 6,
	NCV_REVERSE = 1 << 2, /* in the attributes that cannot be used with colour */
};

/* The background is the player's and cannot be known, so the 256 are mid-tones, with a contrast
 * of at least 3 to 1 on both black and white. Of the 8, blue is lost on black and yellow on
 * white, so neither is used. Red and magenta, which move the most, are the theme's own bright
 * ones: those take half the bytes to select. */
static const struct {
	int16_t of_256, of_8;
} colours[INK_COUNT] = {
	[INK_PLAIN] = {OWN, OWN},      [INK_BOLD] = {OWN, OWN},   [INK_REVERSE] = {OWN, OWN},
	[INK_ALARM] = {9, RED},        [INK_GREY] = {243, OWN},   [INK_BACKDROP] = {95, OWN},
	[INK_RED] = {9, RED},          [INK_ORANGE] = {202, RED}, [INK_GOLD] = {136, CYAN},
	[INK_GREEN] = {34, GREEN},     [INK_CYAN] = {32, CYAN},   [INK_BLUE] = {62, OWN},
	[INK_MAGENTA] = {13, MAGENTA},
};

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

struct palette palette_full(void)
{
	struct palette palette = {.unicode = true};

	for (int ink = 0; ink < INK_COUNT; ink++)
		palette.inks[ink] = (struct shade){.colour = colours[ink].of_256,
		                                   .bold = ink == INK_BOLD,
		                                   .reverse = canvas_reversed((enum ink)ink)};
	return palette;
}

struct palette palette_read(bool colour)
{
	/* Beyond 256, a colour's number is red, green and blue rather than an index. */
	const bool indexed = terminfo_number("colors") == 256;
	const bool reverse_is_plain = !can_colour_reverse();
	struct palette palette = palette_full();

	palette.unicode = charset_is_utf8();
	colour = colour && has_usable_colours();
	for (int ink = 0; ink < INK_COUNT; ink++) {
		struct shade *shade = &palette.inks[ink];

		/* If only one is allowed, reverse wins: a blank in colour alone cannot be seen. */
		if (!colour || (shade->reverse && reverse_is_plain))
			shade->colour = OWN;
		else if (!indexed)
			shade->colour = colours[ink].of_8;
	}
	return palette;
}
