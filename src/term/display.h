/* Turns canvases into terminal output with ncurses.
 *
 * ncurses writes into a pipe, not to the terminal: its own writes would block on a terminal that
 * is not being read, and this way a frame and its query leave in one packet of known size.
 * ncurses has one screen to a process, and so has this. */
#ifndef TERM_DISPLAY_H
#define TERM_DISPLAY_H

#include "term/bytes.h"
#include "term/canvas.h"

enum display_result {
	DISPLAY_OPEN,
	DISPLAY_TOO_SIMPLE,  /* the terminal cannot move its cursor */
	DISPLAY_NO_TERMINFO, /* not for this terminal, nor for any to fall back on */
	DISPLAY_NO_RESOURCES,
};

enum {
	DISPLAY_LONGEST_SEQUENCE = 256
};

struct display_traits {
	bool ansi; /* it can be sent private modes and queries */
	char enter[DISPLAY_LONGEST_SEQUENCE];
	char leave[DISPLAY_LONGEST_SEQUENCE];
};

/* A name that this machine does not know, or NULL, gets a common terminal's description. */
enum display_result display_open(const char *name, bool colour, struct display_traits *traits);
void display_close(void);

/* Makes the next frame paint the whole screen, at this size. */
bool display_reset(int width, int height);

/* Adds what turns the last frame into this one, which may be nothing. The canvas must have the
 * size last given. */
void display_render(const struct canvas *canvas, struct bytes *output);

#endif
