/* What the arena's screen shows: the room, and the bars and panels over it. */
#ifndef UI_SCREENS_ARENA_DRAW_H
#define UI_SCREENS_ARENA_DRAW_H

#include "ui/screens/arena_screen.h"

/* `self` is a struct arena_screen. */
void arena_draw(const void *self, struct canvas *canvas, enum detail detail);
/* Over any screen, if the seat is about to be given up. */
void arena_draw_warning(const void *self, struct canvas *canvas);

#endif
