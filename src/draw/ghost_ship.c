#include "draw/ghost_ship.h"

#include "draw/glyphs.h"

enum {
	/* Cells from the player's ship, within which the two outlines would run together. */
	CLEAR_ACROSS = 4,
	CLEAR_DOWN = 2,
};

/* A hull with no pilot and with its name under it, so that it takes no colour to tell what it is.
 */
void ghost_ship_draw(const struct body *ghost, const struct view *view)
{
	const struct point at = view_locate(view, ghost->position);
	const struct point own = view_locate(view, view->from.ship->body.position);
	const enum direction facing = direction_nearest(ghost->heading);
	const bool hull_below =
		facing != DIRECTION_EAST && facing != DIRECTION_WEST && facing != DIRECTION_NORTH;

	if (int_abs(at.x - own.x) <= CLEAR_ACROSS && int_abs(at.y - own.y) <= CLEAR_DOWN)
		return;
	view_sprite(view, at, glyphs_ship(facing), INK_GREY);
	canvas_put(view->canvas, at.x, at.y, ':', INK_GREY);
	view_sprite(view, (struct point){at.x, at.y + 1 + hull_below}, GLYPH_GHOST_TAG, INK_GREY);
}
