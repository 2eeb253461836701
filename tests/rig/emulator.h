/* A real terminal emulator, libvterm, and what can be asked of its screen. */
#ifndef RIG_EMULATOR_H
#define RIG_EMULATOR_H

#include <vterm.h>

#include "base/bytes.h"

struct emulator {
	VTerm *vterm;
	VTermScreen *screen;
	struct bytes text;
	bool returns;   /* at each line feed, and no sequence turns that off */
	bool lacks_bce; /* it erases to its own background; sequences must then be fed whole */
};

void emulator_start(struct emulator *emulator, int width, int height);
void emulator_free(struct emulator *emulator);
void emulator_resize(struct emulator *emulator, int width, int height);

/* Adds the terminal's answers to any queries to `replies`. */
void emulator_feed(struct emulator *emulator, const char *data, size_t length,
                   struct bytes *replies);

/* The screen as lines of UTF-8. Valid until the next call. */
const char *emulator_text(struct emulator *emulator);
VTermScreenCell emulator_cell(const struct emulator *emulator, int x, int y);
/* The colour's index in the palette, 0xRRGGBB if it was given so, or -1 for the terminal's own. */
int emulator_colour(VTermColor colour);

#endif
