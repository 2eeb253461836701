/* Shows canvases through one of the two painters, and changes painter when asked to. */
#ifndef TERM_DISPLAY_H
#define TERM_DISPLAY_H

#include "term/painter_direct.h"
#include "term/terminfo.h"

enum painter {
	PAINTER_CURSES,
	PAINTER_DIRECT,
};

struct display {
	enum painter painter;
	bool allows_direct;
	bool afresh; /* set this to make the next frame clear the screen and paint it all */
	struct painter_direct direct;
};

/* The name and the traits come from terminfo_choose. It takes the other painter if the terminal
 * does not suit the one that is wanted. */
bool display_open(struct display *display, const char *name, const struct terminfo_traits *traits,
                  enum painter wanted, enum colouring colouring, int descriptor);
void display_close(struct display *display);
bool display_paints_sky(const struct display *display);

/* Changes to the direct painter for good, if the terminal allows. */
void display_go_direct(struct display *display);

/* Turns the last frame into this one. The direct painter adds to `output`. Curses writes to the
 * descriptor, so `output` must have been sent first. Returns the frame's bytes, which for curses is
 * an estimate, or -1 if it was cut short; the next is then painted afresh. */
long display_paint(struct display *display, struct canvas *canvas, struct bytes *output);

#endif
