/* The daily game's ghost, as the player sees it. */
#ifndef DRAW_GHOST_SHIP_H
#define DRAW_GHOST_SHIP_H

#include "draw/view.h"

/* Call before any other layer, so that it hides nothing but stars. */
void ghost_ship_draw(const struct body *ghost, const struct view *view);

#endif
