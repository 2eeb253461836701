/* It keeps still on the screen, which saves bytes, and so is not taken for things in flight. */
#include "draw/field/field.h"
#include "draw/field/scenery.h"

enum {
	GRAIN_SPACING = 4, /* columns */
	BILLOW_COLUMNS = 16,
	BILLOW_ROWS = 4,
	BILLOW_STEP = 4, /* columns that share one reading of the noise */
	FOG_DEPTHS = 9,
	DEPTH_STEP = 28, /* of the noise, and of half the square of the distance in columns */
};

static struct cell plain_fog(const struct view *view, struct point at)
{
	return view->detail == DETAIL_FULL && (at.x + 2 * at.y) % GRAIN_SPACING == 0
	               ? (struct cell){'.', INK_BACKDROP, CANVAS_SKY}
	               : CANVAS_BLANK;
}

/* Thin at the edge of sight, and in billows further out. */
static struct cell shaded_fog(int beyond, int billow)
{
	static const char grains[FOG_DEPTHS + 1] = "...:::;;;";
	static const uint8_t tones[FOG_DEPTHS] = {233, 233, 233, 233, 233, 233, 234, 234, 234};
	const int depth = int_min(int_min(beyond / 2, billow) / DEPTH_STEP, FOG_DEPTHS - 1);

	return (struct cell){(uint16_t)grains[depth], INK_FOG, tones[depth]};
}

void fog_draw(const struct view *view)
{
	const struct rect area = view->area;
	const struct point ship = view_locate(view, view->from.ship->body.position);
	const int sight = int_min(view->from.scene->voyage.sight / CELL_WIDTH, WORLD_COLUMNS);

	for (int y = area.top; y < area.top + area.height && sight > 0; y++) {
		struct cell *row = canvas_row(view->canvas, y);
		const int down = 2 * (y - ship.y);
		int billow = 0;

		for (int x = area.left; x < area.left + area.width; x++) {
			const int beyond =
				(x - ship.x) * (x - ship.x) + down * down - sight * sight;

			if (view->shaded && (x - area.left) % BILLOW_STEP == 0)
				billow = scenery_smooth_noise(x - area.left, y - area.top,
				                              BILLOW_COLUMNS, BILLOW_ROWS);
			if (beyond >= 0)
				row[x] = view->shaded ? shaded_fog(beyond, billow)
				                      : plain_fog(view, (struct point){x, y});
		}
	}
}
