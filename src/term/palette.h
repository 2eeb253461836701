/* What each ink is on a terminal with 256 colours, 8 or none, and which glyphs it can show. Both
 * painters go by this. */
#ifndef TERM_PALETTE_H
#define TERM_PALETTE_H

#include "term/canvas.h"

enum {
	PALETTE_OWN_COLOUR = -1
};

struct shade {
	int16_t colour; /* the terminal's number for it, or PALETTE_OWN_COLOUR */
	bool bold, reverse;
};

struct palette {
	struct shade inks[INK_COUNT];
	bool unicode; /* if not, each column of a glyph outside ASCII is a '?' */
};

/* For the description that is loaded, and the present locale. */
struct palette palette_read(bool colour);
/* With 256 colours and every glyph. */
struct palette palette_full(void);

#endif
