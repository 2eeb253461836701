/* What each ink is on a terminal with 256 colours, 8 or none. */
#ifndef TERM_PALETTE_H
#define TERM_PALETTE_H

#include <curses.h>

#include "term/canvas.h"

/* Call once curses has started. Fills in the attributes for each ink. */
void palette_start(bool colour, chtype attributes[INK_COUNT]);

#endif
