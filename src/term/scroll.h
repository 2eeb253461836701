/* Has the terminal move its own picture when the world scrolls, which costs far fewer bytes than
 * drawing every edge again. ncurses finds hardly any sideways or diagonal scroll by itself.
 *
 * Each step is taken only where it pays and terminfo offers it, and keeps `shown`, the record of
 * what is on the terminal, in step with curses' own. Private to display.c. */
#ifndef TERM_SCROLL_H
#define TERM_SCROLL_H

#include "base/bytes.h"
#include "term/canvas.h"

/* The picture in these rows has moved left by x and up by y. */
struct scroll {
	int top, height;
	int x, y;
	int steady; /* as in struct scrolling */
};

/* Call once curses has started. */
void scroll_start(void);

struct scroll scroll_between(const struct canvas *shown, const struct canvas *wanted);

/* Scrolls stdscr and nothing else, so that ncurses sees a plain scroll. If it returns true,
 * refresh before going on. */
bool scroll_down(struct scroll scroll, struct canvas *shown, const struct canvas *wanted);

/* Shifts rows behind curses' back, adding the sequences to `output`. Returns whether it did. */
bool scroll_across(struct scroll scroll, struct canvas *shown, const struct canvas *wanted,
                   struct bytes *output);

#endif
