/* The painter that compares two canvases and writes the bytes itself. It does no I/O and has no
 * static state, so it can paint for a terminal that is not there.
 *
 * It saves bytes by having the terminal shift its own rows (scroll.h), by painting next whatever is
 * cheapest to reach, and by the shortest moves and changes of shade (pen.h).
 * tests/term/display_test.c limits its bytes a frame, and holds both painters to one picture. */
#ifndef TERM_PAINTER_DIRECT_H
#define TERM_PAINTER_DIRECT_H

#include "term/pen.h"

struct painter_direct {
	struct capabilities capabilities;
	struct canvas shown;
	struct pen pen;
};

/* Returns false, with nothing to close, if the terminal of this name does not allow it. */
bool painter_direct_open(struct painter_direct *painter, const char *name,
                         enum colouring colouring);
/* For capabilities_common. */
void painter_direct_open_common(struct painter_direct *painter);
void painter_direct_close(struct painter_direct *painter);

/* Adds what turns the last frame into this one, which may be nothing. The first frame, one of a
 * new size and one that is `afresh` clear the screen and paint it all. */
void painter_direct_paint(struct painter_direct *painter, const struct canvas *canvas, bool afresh,
                          struct bytes *output);

#endif
