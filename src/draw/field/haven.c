/* The ring round the beacon within which rivals cannot harm each other. */
#include "draw/layers.h"

#define LABEL " haven "

void haven_draw(const struct view *view)
{
	static const int dots[] = {[DETAIL_FULL] = 60, [DETAIL_LEAN] = 30, [DETAIL_BARE] = 12};
	const struct scene *scene = view->from.scene;
	const fixed radius = scene->round.haven;
	const struct point centre = view_locate(view, scene->wave.beacon);

	if (radius == 0)
		return;
	for (angle heading = 0; heading < FULL_TURN; heading += FULL_TURN / dots[view->detail]) {
		const struct vec offset = vec_polar(heading, radius);

		canvas_put(view->canvas,
		           centre.x + int_floor_div(offset.x + CELL_WIDTH / 2, CELL_WIDTH),
		           centre.y + int_floor_div(offset.y + CELL_HEIGHT / 2, CELL_HEIGHT), '.',
		           INK_BLUE);
	}
	for (int side = -1; side <= 1 && view->detail == DETAIL_FULL; side += 2)
		canvas_text(view->canvas, centre.x - (int)strlen(LABEL) / 2,
		            centre.y + side * (radius / CELL_HEIGHT), LABEL, INK_BLUE);
}
