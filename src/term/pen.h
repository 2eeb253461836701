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
	enum ink ink;
};

void pen_move(struct pen *pen, int x, int y);
/* The bytes that pen_move would take. */
int pen_move_cost(const struct pen *pen, int x, int y);

enum {
	PEN_PLACES = 16
};

/* Narrow arrays of one fixed length, which a compiler can work through several at a time. */
struct pen_places {
	int16_t x[PEN_PLACES], y[PEN_PLACES];
};

/* For each place, a quick guess at pen_move_cost that is never too high. */
void pen_move_floors(const struct pen *pen, const struct pen_places *restrict places,
                     int16_t floors[restrict PEN_PLACES]);

/* Writes a cell at the pen, which must be placed, and records it as shown. A wide glyph brings its
 * tail with it. */
void pen_write(struct pen *pen, struct cell cell);
void pen_dip(struct pen *pen, enum ink ink);
/* Call before erasing or shifting: some terminals fill the gap in reverse if the pen is. */
void pen_unreverse(struct pen *pen);

void pen_say(struct pen *pen, const struct phrase *phrase);
/* Sends CSI, a count and the final byte. The caller answers for what that does. */
void pen_control(struct pen *pen, int count, char final);
/* The same with two numbers. */
void pen_control_pair(struct pen *pen, int first, int second, char final);

#endif
