/* The daily game's ghost, as the player sees it. */
#ifndef DRAW_FIELD_GHOST_SHIP_H
#define DRAW_FIELD_GHOST_SHIP_H

#include "draw/view.h"

/* Call after every other layer. It takes only empty sky, so it hides and displaces nothing. */
void ghost_ship_draw(const struct body *ghost, const struct view *view, struct rect avoid);

#endif
