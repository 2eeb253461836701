/* Holds back changes of colour until something needs them. ncurses resets the colour for every
 * blank and sets it again for the next glyph, but a blank looks the same in any colour. */
#ifndef TERM_PEN_H
#define TERM_PEN_H

#include "term/sequence.h"

struct rendition {
	bool bold, reverse;
	int colour; /* one more than its index; 0 for the terminal's own */
};

/* Starts zeroed, which means that the terminal's rendition is not known. */
struct pen {
	struct rendition wanted, actual;
	bool actual_known;
};

/* Takes note of a Select Graphic Rendition sequence. */
void pen_select(struct pen *pen, const struct sequence *sequence);
/* Adds whatever must be sent before something that starts with this byte. */
void pen_prepare(struct pen *pen, char next, struct bytes *output);

#endif
