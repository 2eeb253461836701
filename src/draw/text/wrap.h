/* Text broken into lines at its spaces, for narrow screens. */
#ifndef DRAW_TEXT_WRAP_H
#define DRAW_TEXT_WRAP_H

#include <stddef.h>

#include "term/canvas.h"

/* Copies as many words as fit the width, or part of one that is too long. Returns the rest. */
const char *wrap_line(char *line, size_t size, const char *text, int width);
/* On the last rows of the area, as far as it fits there. */
void wrap_draw(struct canvas *canvas, struct rect area, const char *text, enum ink ink);
/* Alone on as many of the screen's last rows as it needs, up to three. Returns how many. */
int wrap_draw_footnote(struct canvas *canvas, const char *text, enum ink ink);

#endif
