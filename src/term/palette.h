/* How a cell looks on one terminal: on the painted sky, or on the player's own background with 256
 * colours, 8 or none. Both painters go by this. */
#ifndef TERM_PALETTE_H
#define TERM_PALETTE_H

#include "term/canvas.h"

enum {
	PALETTE_COLOURS = 256
};

/* The most that the player allows. */
enum colouring {
	COLOURING_NONE,
	COLOURING_INKS, /* on their own background */
	/* Painted cell by cell, not set as the terminal's own background, so that a dropped link
	 * cannot change the player's theme. */
	COLOURING_SKY,
};

struct shade {
	int16_t colour, ground; /* numbers of the 256-colour table, or INK_OWN_COLOUR */
	bool bold, reverse;
};

#define PALETTE_OWN_SHADE ((struct shade){INK_OWN_COLOUR, INK_OWN_COLOUR, false, false})

struct palette {
	struct shade inks[INK_COUNT]; /* with a ground only for a plate */
	/* The most luminance that a ground can have before each ink is lost on it. */
	int32_t brightest_ground[INK_COUNT];
	int32_t luminances[PALETTE_COLOURS];
	bool painted;
	bool by_rgb;  /* the terminal takes a colour as red, green and blue */
	bool unicode; /* if not, each column of a glyph outside ASCII is a '?' */
};

/* For the description that is loaded, and the present locale. */
struct palette palette_read(enum colouring colouring);
/* With the painted sky and every glyph. */
struct palette palette_full(void);

/* As 0xRRGGBB, for a colour from 16 up. */
int32_t palette_rgb(int colour);
/* What terminfo and curses call a colour. */
int palette_number(const struct palette *palette, int colour);

static inline bool palette_same(struct shade a, struct shade b)
{
	return memcmp(&a, &b, sizeof a) == 0;
}

/* A glyph whose ground would leave it a contrast of less than 4.5 to 1 stands on the sky. */
static inline struct shade palette_shade(const struct palette *palette, struct cell cell,
                                         uint8_t sky)
{
	struct shade shade = palette->inks[cell.ink];

	if (!palette->painted || shade.ground != INK_OWN_COLOUR)
		return shade;

	const bool lost = shade.reverse ||
	                  (cell.glyph != ' ' &&
	                   palette->luminances[cell.ground] > palette->brightest_ground[cell.ink]);
	shade.ground = (int16_t)(cell.ground == CANVAS_SKY || lost ? sky : cell.ground);
	return shade;
}

#endif
