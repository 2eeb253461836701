/* Shortens what ncurses writes for an ANSI terminal by about half, without changing the picture. */
#ifndef TERM_SQUEEZE_H
#define TERM_SQUEEZE_H

#include "term/pen.h"

/* Starts zeroed but for the size; start again whenever the terminal's state is in doubt. */
struct squeeze {
	int width, height;
	struct pen pen;
	int x, y;       /* the cursor, from 1 as in a sequence; x is 0 when it is not known */
	bool in_region; /* a line feed might scroll */
};

/* `raw` must end between sequences. */
void squeeze_add(struct squeeze *squeeze, const struct bytes *raw, struct bytes *output);

#endif
