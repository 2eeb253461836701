/* The size of the terminal's window: as the device says, or else COLUMNS and LINES, or else the
 * terminal itself when asked, or else 80 by 24. */
#ifndef TERM_WINDOW_H
#define TERM_WINDOW_H

#include "base/bytes.h"
#include "term/canvas.h"

/* 0 for a side that is not known. */
struct size {
	int width, height;
};

struct window {
	struct size size;
	struct size given, reported;
	bool must_ask, asked;
	size_t replies_ahead; /* cursor reports due before the one that holds the size */
};

/* Reads the environment, so call it before curses changes that. */
void window_start(struct window *window);
/* Returns whether the size has changed. Sets `must_ask` if only the terminal can tell. */
bool window_measure(struct window *window);

/* Adds the question, which leaves the cursor at `rest`. */
void window_ask(struct window *window, struct bytes *output, struct cursor rest,
                size_t replies_ahead);
/* Call with every cursor report. Returns whether it was the answer. */
bool window_take_report(struct window *window, struct size reported);

#endif
