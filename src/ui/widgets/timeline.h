/* The bar under a watched game: where it has got to, among its waves and deaths. */
#ifndef UI_WIDGETS_TIMELINE_H
#define UI_WIDGETS_TIMELINE_H

#include "draw/view.h"
#include "recording/playback.h"

#define TIMELINE_WAVE "|"
#define TIMELINE_DEATH "x"
#define TIMELINE_NOW "O"

/* Fills row `y`. `now` and `end` are ticks. */
void timeline_draw(struct canvas *canvas, int y, const struct contents *contents, int32_t now,
                   int32_t end);

#endif
