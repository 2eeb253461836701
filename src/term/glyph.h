/* What a cell shows, in 16 bits so that frames are quick to compare.
 *
 * A glyph is nearly always its own Unicode character. One beyond 16 bits, or one with marks on it,
 * is numbered from a table that lasts as long as the process, so equal glyphs always look alike. */
#ifndef TERM_GLYPH_H
#define TERM_GLYPH_H

#include <stdint.h>

enum {
	GLYPH_MOST_CHARACTERS = 5, /* as in ncurses; further marks are dropped */
	/* From here to GLYPH_TAIL is Unicode's surrogate range, which holds no characters. */
	GLYPH_FIRST_NUMBERED = 0xd800,
	GLYPH_TAIL = 0xdfff, /* the second cell of a wide glyph */
};

/* A character, then its marks, then zeros. */
struct glyph_parts {
	uint32_t at[GLYPH_MOST_CHARACTERS + 1];
};

/* The parts must be safe to send. If the table is full it gives a question mark of the same width.
 */
uint16_t glyph_join(struct glyph_parts parts);
/* GLYPH_TAIL has no parts. */
struct glyph_parts glyph_split(uint16_t glyph);
/* In columns: 1 or 2, or 0 for GLYPH_TAIL. */
int glyph_width(uint16_t glyph);
/* What to put in each of its columns on a terminal that cannot show it. */
char glyph_in_ascii(uint16_t glyph);

#endif
