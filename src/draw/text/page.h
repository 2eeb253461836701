/* The backgrounds that words stand on. Without a painted sky there are none, and a slab has a
 * frame instead. Text keeps the ground that it is drawn on, so these come first. */
#ifndef DRAW_TEXT_PAGE_H
#define DRAW_TEXT_PAGE_H

#include "term/canvas.h"

enum {
	PAGE_SHADE = 233, /* behind a whole screen of text */
	PAGE_SLAB = 235,  /* the bars, the radar, panels and cards */
	PAGE_RAISED = 237,
	PAGE_BAND = 17, /* behind a heading */
};

/* A whole row of the screen. */
void page_draw_bar(struct canvas *canvas, int y);
/* Blanks the box, whose outermost cells are its edge. */
void page_draw_slab(struct canvas *canvas, struct rect box);
/* Still ones, in the area but not in `avoid`. */
void page_draw_stars(struct canvas *canvas, struct rect area, struct rect avoid);
/* For a screen whose text is in `text`, with a heading on its first row and keys on its last. */
void page_draw(struct canvas *canvas, struct rect text);

#endif
