/* Paints the driver's canvas, and reads it back cell by cell through the emulator. */
#ifndef TESTS_EASEL_H
#define TESTS_EASEL_H

#include "rig/emulator.h"
#include "term/display.h"
#include "ui/driver.h"

/* A painter and the terminal that it paints. */
struct easel {
	struct display display;
	struct emulator emulator;
	struct bytes output; /* the latest frame, with a NUL after it */
	FILE *written;       /* by curses */
};

extern struct easel curses;
extern struct easel direct;
extern enum colouring easel_colouring; /* for those set up from now on */

/* These skip the test if this machine cannot paint for that terminal. */
void easel_set_up(struct easel *easel, const char *term, enum painter painter);
void easel_set_up_both(const char *term);

void easel_feed(struct easel *easel, const char *text);
void easel_paint(struct easel *easel);
void easel_paint_and_compare(struct easel *easel);
void easel_paint_both_and_compare(void);

#endif
