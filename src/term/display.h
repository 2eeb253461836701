/* Turns canvases into terminal output with ncurses.
 *
 * ncurses writes into a pipe, not to the terminal: its own writes would block on a terminal that
 * is not being read, and this way a frame and its query leave in one packet of known size.
 * ncurses has one screen to a process, and so has this. */
#ifndef TERM_DISPLAY_H
#define TERM_DISPLAY_H

#include "base/bytes.h"
#include "term/canvas.h"

/* The name and `ansi` come from terminfo_choose. */
bool display_open(const char *name, bool ansi, bool colour);
void display_close(void);

/* Makes the next frame paint the whole screen, at this size. */
bool display_reset(int width, int height);

/* Adds what turns the last frame into this one, which may be nothing. The canvas must have the
 * size last given. */
void display_render(const struct canvas *canvas, struct bytes *output);

#endif
