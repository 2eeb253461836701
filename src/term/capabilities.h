/* All that the direct painter needs from terminfo, worked out once.
 *
 * It serves terminals that speak ECMA-48. A capability counts as offered only if it expands to
 * that standard's form, so the painter can write the numbers itself and know each move's length.
 * Colours and attributes are sent with the parameters that the description gives them. */
#ifndef TERM_CAPABILITIES_H
#define TERM_CAPABILITIES_H

#include "term/palette.h"

struct phrase {
	uint8_t length;
	char text[31];
};

struct capabilities {
	/* The last byte of each control sequence that takes a count, or 0 if it is not offered. */
	char up, down, left, right, to_column;
	char insert_cells, delete_cells, erase_cells, insert_rows, delete_rows;
	bool backspace, carriage_return, line_feed;
	bool row_steps; /* as on a VT100, ESC D and ESC M go one row down and up */
	bool moves_in_any_ink;
	bool erases_in_colour; /* what it erases or shifts in takes the present background */
	bool corner_scrolls;   /* a glyph in the bottom right cell would scroll the screen */

	bool regions; /* part of the screen can be scrolled, with these two */
	struct phrase scroll_up, scroll_down;
	struct phrase clear;

	struct palette palette;
	/* Parameters of Select Graphic Rendition, each with a semicolon after it, or empty if there
	 * is no such thing. */
	struct phrase plain, bold, unbold, reverse, unreverse;
	struct phrase colours[PALETTE_COLOURS], grounds[PALETTE_COLOURS];
};

/* Needs no terminal. Returns false if the description is unknown, or the direct painter cannot
 * serve it. */
bool capabilities_load(struct capabilities *capabilities, const char *name,
                       enum colouring colouring);
/* For output that is played back on terminals unknown, which may be larger than the canvas: the
 * painted sky, UTF-8, and no sequence that sets a mode or a margin. It needs no description. */
void capabilities_common(struct capabilities *capabilities);

#endif
