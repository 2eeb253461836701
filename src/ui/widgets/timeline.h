/* The rows under a watched game: where it has got to, whose it is, and the keys. */
#ifndef UI_WIDGETS_TIMELINE_H
#define UI_WIDGETS_TIMELINE_H

#include "settings/bindings.h"
#include "ui/widgets/playhead.h"

#define TIMELINE_WAVE "|"
#define TIMELINE_DEATH "x"
#define TIMELINE_NOW "O"

enum {
	TIMELINE_ROWS = 2 /* at the bottom of the screen */
};

void timeline_draw(const struct playhead *playhead, struct canvas *canvas, const char *pilot,
                   const struct bindings *bindings);

#endif
