/* The terminal's cursor and ink as the direct painter has left them, and the fewest bytes that
 * change them. */
#ifndef TERM_PEN_H
#define TERM_PEN_H

#include "base/bytes.h"
#include "term/capabilities.h"

struct pen {
	const struct capabilities *capabilities;
	struct bytes *output;
	struct canvas *shown; /* what is on the terminal */
	bool placed;          /* x and y are known */
	int x, y;
	struct shade shade;
};

void pen_move(struct pen *pen, int x, int y);

enum {
	PEN_TARGETS = 32
};

/* Cells that the pen might write next. These are narrow arrays of one fixed length, which a
 * compiler can work through several at a time. */
struct pen_targets {
	int16_t x[PEN_TARGETS], y[PEN_TARGETS];
	int16_t address_cost[PEN_TARGETS]; /* in bytes */
	int16_t colour[PEN_TARGETS], ground[PEN_TARGETS];
	int16_t colour_cost[PEN_TARGETS], ground_cost[PEN_TARGETS]; /* in bytes, to change to it */
};

void pen_set_target(const struct pen *pen, struct pen_targets *targets, int place, int x, int y,
                    struct cell cell);
/* Of the first `count`, the one that takes the fewest bytes to reach and dip for, by a quick guess.
 */
int pen_nearest_target(const struct pen *pen, const struct pen_targets *targets, int count);

/* Writes a cell at the pen, which must be placed, and records it as shown. A wide glyph brings its
 * tail with it. */
void pen_write(struct pen *pen, struct cell cell);
/* Forgets the terminal's state, and blanks the screen. */
void pen_clear(struct pen *pen);

/* How the cell is to look, next after `from`. A blank keeps whatever cannot be seen in it. */
static inline struct shade pen_shade(const struct pen *pen, struct shade from, struct cell cell)
{
	const struct shade shade =
		palette_shade(&pen->capabilities->palette, cell, pen->shown->sky);

	if (cell.glyph != ' ' || shade.reverse ||
	    (from.reverse && pen->capabilities->unreverse.length == 0))
		return shade;
	from.reverse = false;
	from.ground = shade.ground;
	return from;
}

void pen_dip(struct pen *pen, struct shade shade);
/* Call before erasing or shifting, which fill the gap from the pen. */
void pen_dip_blank(struct pen *pen, struct cell blank);

/* What the gap then holds, after a dip for the sky. */
static inline struct cell pen_gap(const struct pen *pen)
{
	const struct capabilities *capabilities = pen->capabilities;

	/* No canvas holds this, so it is always painted over. */
	if (capabilities->palette.painted && !capabilities->erases_in_colour)
		return (struct cell){0x80, INK_PLAIN, CANVAS_SKY};
	return CANVAS_BLANK;
}

void pen_say(struct pen *pen, const struct phrase *phrase);
/* Sends CSI, a count and the final byte. The caller answers for what that does. */
void pen_control(struct pen *pen, int count, char final);
/* The same with two numbers. */
void pen_control_pair(struct pen *pen, int first, int second, char final);

#endif
