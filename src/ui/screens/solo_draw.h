/* What the solo screen shows: the game, and the panel over it while it stands still. */
#ifndef UI_SCREENS_SOLO_DRAW_H
#define UI_SCREENS_SOLO_DRAW_H

#include "ui/screens/solo_screen.h"

/* `self` is a struct solo_screen. */
void solo_draw(const void *self, struct canvas *canvas, enum detail detail);

#endif
