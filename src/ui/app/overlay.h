/* What is drawn over, or in place of, any screen. */
#ifndef UI_APP_OVERLAY_H
#define UI_APP_OVERLAY_H

#include "term/canvas.h"

/* `status` may be empty. */
void overlay_too_small(struct canvas *canvas, int least_width, int least_height,
                       const char *status);
/* On the slowest links colour costs more than the picture does. */
void overlay_strip_colour(struct canvas *canvas);

#endif
