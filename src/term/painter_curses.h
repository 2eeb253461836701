/* The painter that leaves it all to ncurses: the reference, for any terminal that can move its
 * cursor. ncurses has one screen to a process, and so has this. */
#ifndef TERM_PAINTER_CURSES_H
#define TERM_PAINTER_CURSES_H

#include "term/palette.h"

enum {
	PAINTER_CURSES_CUT_SHORT = -1, /* the terminal did not take the frame in about a second */
	PAINTER_CURSES_NO_MEMORY = -2,
};

/* Whether this build, on this machine, can run ncurses in a UTF-8 locale. If not, it shows only
 * ASCII, and uses the repeat-character sequence, which mosh and others lack although their TERM
 * claims it. */
bool painter_curses_has_utf8(void);

/* It will write to `descriptor`, but only frames: the terminal's modes are left to tty.c. */
bool painter_curses_open(const char *name, enum colouring colouring, int descriptor);
void painter_curses_close(void);
bool painter_curses_paints_sky(void);

/* Draws the canvas; `afresh` clears the screen first. Returns how many cells have changed,
 * counting the cursor as one, or one of the failures above. */
int painter_curses_paint(const struct canvas *canvas, bool afresh);

#endif
