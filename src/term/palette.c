#include "term/palette.h"

enum {
	OWN_COLOUR = -1
};

/* The background is the player's and cannot be known, so the 256 are mid-tones, with a contrast
 * of at least 3 to 1 on both black and white. Of the 8, blue is lost on black and yellow on
 * white, so neither is used. Red and magenta, which move the most, are the theme's own bright
 * ones: those take half the bytes to select. */
static const struct {
	short of_256, of_8;
	chtype attributes;
} inks[INK_COUNT] = {
	[INK_PLAIN] = {OWN_COLOUR, OWN_COLOUR, A_NORMAL},
	[INK_BOLD] = {OWN_COLOUR, OWN_COLOUR, A_BOLD},
	[INK_REVERSE] = {OWN_COLOUR, OWN_COLOUR, A_REVERSE},
	[INK_ALARM] = {9, COLOR_RED, A_REVERSE},
	[INK_GREY] = {243, OWN_COLOUR, A_NORMAL},
	[INK_BACKDROP] = {95, OWN_COLOUR, A_NORMAL},
	[INK_RED] = {9, COLOR_RED, A_NORMAL},
	[INK_ORANGE] = {202, COLOR_RED, A_NORMAL},
	[INK_GOLD] = {136, COLOR_CYAN, A_NORMAL},
	[INK_GREEN] = {34, COLOR_GREEN, A_NORMAL},
	[INK_CYAN] = {32, COLOR_CYAN, A_NORMAL},
	[INK_BLUE] = {62, OWN_COLOUR, A_NORMAL},
	[INK_MAGENTA] = {13, COLOR_MAGENTA, A_NORMAL},
};

void palette_start(bool colour, chtype attributes[INK_COUNT])
{
	/* Without default colours, curses would paint black over the player's background. */
	colour = colour && has_colors() && start_color() == OK && use_default_colors() == OK &&
	         COLORS >= 8;

	for (int ink = 0; ink < INK_COUNT; ink++) {
		/* Beyond 256, a colour's number is red, green and blue rather than an index. */
		const short shade = (short)(COLORS == 256 ? inks[ink].of_256 : inks[ink].of_8);

		attributes[ink] = inks[ink].attributes;
		if (colour && shade != OWN_COLOUR && init_pair((short)ink, shade, OWN_COLOUR) == OK)
			attributes[ink] |= (chtype)COLOR_PAIR(ink);
	}
}
