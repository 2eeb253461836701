/* A frame as plain cells. Everything is drawn here first; a painter then shows it. */
#ifndef TERM_CANVAS_H
#define TERM_CANVAS_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "term/glyph.h"
#include "term/ink.h"

/* A ground is a cell's background: a number of the 256-colour table from 16 up, or the sky. */
enum {
	CANVAS_SKY = 0,
	CANVAS_NIGHT = 16, /* the sky's colour, unless a frame chooses another */
};

/* How much to draw: less on a link that cannot carry it all. */
enum detail {
	DETAIL_FULL,
	DETAIL_LEAN, /* no grounds, radar or decoration, and fewer colours */
	DETAIL_BARE, /* only what it takes to play: no colour or labels */
};

/* A wide glyph is always followed by GLYPH_TAIL in the same ink. */
struct cell {
	uint16_t glyph; /* see glyph.h */
	uint8_t ink;    /* enum ink */
	uint8_t ground; /* unseen under a plate */
};

#define CANVAS_BLANK ((struct cell){' ', INK_PLAIN, CANVAS_SKY})

struct rect {
	int left, top, width, height;
};

/* A hint that some rows are a window on a larger picture. */
struct scrolling {
	int top, height;
	int x, y; /* where in that picture the window is */
	/* Rows at the top that carry a fixed overlay. Some terminals paint a shift at once, and the
	 * overlay would be seen to shear before the rest of the frame put it back. */
	int steady;
};

/* Where the terminal's cursor rests after the frame, for a screen reader to follow. */
struct cursor {
	bool placed; /* if not, it is left anywhere */
	int x, y;
};

/* Starts zeroed. */
struct canvas {
	struct cursor cursor;
	struct scrolling scrolling;
	int width, height;
	struct cell *cells;
	struct rect clip; /* within the bounds; drawing outside it does nothing */
	bool has_right_to_left;
	bool own_background; /* the terminal keeps the player's; this outlasts a frame */
	bool painted;        /* grounds and the sky will be seen in this frame */
	uint8_t sky;         /* its colour; a change costs a whole screen of bytes */
};

/* Leaves it blank. Returns false, with the canvas as it was, when memory runs out. */
bool canvas_resize(struct canvas *canvas, int width, int height);
void canvas_free(struct canvas *canvas);

/* Blanks every cell and removes the clip, the cursor and the choice of sky. */
void canvas_clear(struct canvas *canvas);
void canvas_clip(struct canvas *canvas, struct rect clip);
struct rect canvas_bounds(const struct canvas *canvas);

static inline bool canvas_holds(struct rect rect, int x, int y)
{
	return x >= rect.left && x < rect.left + rect.width && y >= rect.top &&
	       y < rect.top + rect.height;
}

/* Whether the cursor has a place, and that place is on the canvas. */
static inline bool canvas_has_cursor(const struct canvas *canvas)
{
	return canvas->cursor.placed &&
	       canvas_holds(canvas_bounds(canvas), canvas->cursor.x, canvas->cursor.y);
}

static inline bool canvas_same(struct cell a, struct cell b)
{
	return memcmp(&a, &b, sizeof a) == 0;
}

static inline struct cell *canvas_row(const struct canvas *canvas, int y)
{
	return canvas->cells + (long)y * canvas->width;
}

/* The first column from x on at which two rows differ, or `width`. */
static inline int canvas_next_change(const struct cell *a, const struct cell *b, int x, int width)
{
	/* Most of a row has not changed, and four cells are compared as fast as one. */
	while (x + 4 <= width && memcmp(a + x, b + x, 4 * sizeof *a) == 0)
		x += 4;
	while (x < width && canvas_same(a[x], b[x]))
		x++;
	return x;
}

/* These two give cells a ground and leave their glyphs. They do nothing unless it is `painted`. */
void canvas_paint(struct canvas *canvas, int x, int y, uint8_t ground);
void canvas_paint_rect(struct canvas *canvas, struct rect rect, uint8_t ground);
/* Blanks the cells, and paints them. */
void canvas_erase(struct canvas *canvas, struct rect rect, uint8_t ground);

/* Glyphs and text keep the ground that is under them.
 * Half of a wide glyph, whether clipped or drawn over, is left as a blank. */
void canvas_put(struct canvas *canvas, int x, int y, uint32_t glyph, enum ink ink);
/* Draws UTF-8, with '?' for anything unprintable. Returns x plus its text_width. */
int canvas_text(struct canvas *canvas, int x, int y, const char *text, enum ink ink);
void canvas_centre(struct canvas *canvas, int y, const char *text, enum ink ink);
/* A frame round a blank inside, on the sky. It must be at least two columns wide. */
void canvas_box(struct canvas *canvas, struct rect rect, enum ink ink);

/* For a finished frame. On a slow link changes of colour cost as much as the picture, so this
 * leaves fewer inks at lean detail, and at bare only plain and reverse. */
void canvas_simplify(struct canvas *canvas, enum detail detail);

/* For a finished frame. A terminal that reorders text would carry the figures beside a Hebrew or
 * Arabic name along with it, or turn the whole row round. This hangs an unseen left-to-right mark
 * on the cell before each such name and on its last, so that only the name is reordered. */
void canvas_mark_directions(struct canvas *canvas);

#endif
