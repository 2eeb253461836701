/* Has the terminal move its own picture when the world scrolls, which costs far fewer bytes than
 * drawing every edge again. */
#ifndef TERM_SCROLL_H
#define TERM_SCROLL_H

#include "term/pen.h"

/* Moves what the pen has shown toward `wanted`, by the two canvases' hints. Each step is taken only
 * where it pays and the terminal offers it. */
void scroll_follow(struct pen *pen, const struct canvas *wanted);

#endif
