/* It keeps still on the screen, which saves bytes, and so is not taken for things in flight. */
#include "draw/field/field.h"
#include "draw/field/scenery.h"

enum {
	GRAIN_SPACING = 4, /* columns */
	BILLOW_COLUMNS = 16,
	BILLOW_ROWS = 4,
	TONE_DEPTH = 56,
};

static struct cell fog_at(const struct view *view, struct point at, int beyond)
{
	static const uint8_t tones[] = {233, 234, 17, 53, 54, 60};

	if (view->shaded) {
		const int billow = scenery_smooth_noise(
			at.x - view->area.left, at.y - view->area.top, BILLOW_COLUMNS, BILLOW_ROWS);

		return (struct cell){' ', INK_PLAIN,
		                     tones[int_min(beyond, billow + TONE_DEPTH / 2) / TONE_DEPTH]};
	}
	return view->detail == DETAIL_FULL && (at.x + 2 * at.y) % GRAIN_SPACING == 0
	               ? (struct cell){'.', INK_BACKDROP, CANVAS_SKY}
	               : CANVAS_BLANK;
}

void fog_draw(const struct view *view)
{
	const struct rect area = view->area;
	const struct point ship = view_locate(view, view->from.ship->body.position);
	const int sight = view->from.scene->voyage.sight / CELL_WIDTH;

	for (int y = area.top; y < area.top + area.height && sight > 0; y++) {
		for (int x = area.left; x < area.left + area.width; x++) {
			const int across = x - ship.x;
			const int down = 2 * (y - ship.y);
			const int beyond = across * across + down * down - sight * sight;

			if (beyond >= 0)
				canvas_row(view->canvas, y)[x] =
					fog_at(view, (struct point){x, y}, beyond / 2);
		}
	}
}
