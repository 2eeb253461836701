/* The layers of the playing field, from back to front. Each is in the file that it is named for,
 * and reads only the view. */
#ifndef DRAW_FIELD_FIELD_H
#define DRAW_FIELD_FIELD_H

#include "draw/glyphs.h"
#include "draw/view.h"
#include "scene/command.h"

/* Clouds, stars, and what the sector strews among them. */
void backdrop_draw(const struct view *view);
void beacon_draw_rings(const struct view *view);
void obstacles_draw(const struct view *view);
/* Covers all that is out of sight, in a sector where anything is. */
void fog_draw(const struct view *view);
void beacon_draw(const struct view *view);

/* What is harmless: drifters, pick-ups, the players' shots and lines of aim. */
void bodies_draw(const struct view *view);
/* Enemies and their shots. */
void bodies_draw_hostiles(const struct view *view);
/* Draws again whatever is about to hurt the ship, so that no overlay hides it. */
void bodies_draw_dangers(const struct view *view);

/* The upgrades that are always on. They go under everything, so that they hide nothing. */
void ships_draw_fittings(const struct view *view);
void ships_draw_seized_pods(const struct view *view);
/* Those of the other players, or their pods. */
void ships_draw_others(const struct view *view);
/* `steering` is a turn that the player has asked for but not yet made, or DIRECTION_NONE. */
void ships_draw_own(const struct view *view, enum direction steering);
/* The look of any ship, in a frame with that `steering`. */
const struct ship_look *ships_look(const struct view *view, struct viewpoint flier,
                                   enum direction steering);

/* Call after the ships, in a room. To a watcher no ship is "you". */
void tags_draw(const struct view *view, struct rect avoid, bool watching);

/* The daily game's ghost. Call last: it takes only empty sky, so it hides and displaces nothing. */
void ghost_ship_draw(const struct body *ghost, const struct view *view, struct rect avoid);

#endif
