#include "draw/field/field.h"

#include <string.h>

#include "draw/glyphs.h"

enum {
	/* Cells from the player's ship, within which the two outlines would run together. */
	CLEAR_ACROSS = 4,
	CLEAR_DOWN = 2,
};

static bool is_sky(const struct view *view, struct point at)
{
	if (!view_is_clear(view, at))
		return false;

	const struct cell cell = canvas_row(view->canvas, at.y)[at.x];
	return (cell.glyph == ' ' || (cell.ink >= INK_BACKDROP && cell.ground == CANVAS_SKY)) &&
	       terrain_cell(&view->from.scene->terrain, view->corner.x + at.x - view->area.left,
	                    view->corner.y + at.y - view->area.top) == MATERIAL_SPACE;
}

static void draw_on_sky(const struct view *view, struct rect avoid, struct point at,
                        const char *sprite)
{
	const int width = (int)strcspn(sprite, "\n");
	const int height = ((int)strlen(sprite) + 1) / (width + 1);

	for (int row = 0; row < height; row++) {
		for (int column = 0; column < width; column++) {
			const struct point to = {at.x - width / 2 + column,
			                         at.y - height / 2 + row};
			const char glyph = sprite[row * (width + 1) + column];

			if (glyph != ' ' && !canvas_holds(avoid, to.x, to.y) && is_sky(view, to))
				canvas_put(view->canvas, to.x, to.y,
				           glyph == '@' ? ':' : (unsigned char)glyph, INK_GREY);
		}
	}
}

/* A hull with no pilot and with its name under it, so that it takes no colour to tell what it is.
 */
void ghost_ship_draw(const struct body *ghost, const struct view *view, struct rect avoid)
{
	const struct point at = view_locate(view, ghost->position);
	const struct point own = view_locate(view, view->from.ship->body.position);
	const enum direction facing = direction_nearest(ghost->heading);
	const bool hull_below = facing > DIRECTION_WEST;

	if (int_abs(at.x - own.x) <= CLEAR_ACROSS && int_abs(at.y - own.y) <= CLEAR_DOWN)
		return;
	draw_on_sky(view, avoid, at, glyphs_ship(facing)->hull);
	draw_on_sky(view, avoid, (struct point){at.x, at.y + 1 + hull_below}, GLYPH_GHOST_TAG);
}
