/* Lays the title out: its heading, demo, menu, side box and last lines. */
#ifndef UI_SCREENS_TITLE_DRAW_H
#define UI_SCREENS_TITLE_DRAW_H

#include "ui/screens/title.h"

/* `self` is a struct title. */
void title_draw(const void *self, struct canvas *canvas, enum detail detail);

#endif
