/* The layers of the playing field, from back to front. Each is in the file that it is named for,
 * and reads only the view. */
#ifndef DRAW_DRAW_H
#define DRAW_DRAW_H

#include "draw/view.h"

/* Stars and terrain. */
void backdrop_draw(const struct view *view);

/* The beacon, the units and the shots. */
void field_draw(const struct view *view);
/* Draws again whatever is about to hurt the ship, so that no overlay hides it. */
void field_draw_dangers(const struct view *view);
void field_draw_ship(const struct view *view, enum direction facing);

/* Returns the part of the canvas that it has covered. */
struct rect radar_draw(const struct view *view);

/* Arrows at the edge to what is out of sight, keeping clear of `avoid`. */
void pointers_draw(const struct view *view, struct rect avoid);

#endif
