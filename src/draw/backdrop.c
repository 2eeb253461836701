#include "draw/glyphs.h"
#include "draw/layers.h"

#include "base/rng.h"

enum {
	/* Stars pass at a quarter of the world's speed, which gives depth and saves bytes. */
	STAR_DISTANCE = 4,
	SKY_COLUMNS = WORLD_COLUMNS / STAR_DISTANCE,
	SKY_ROWS = WORLD_ROWS / STAR_DISTANCE,
};

/* One star in each row of a sky that repeats. */
static void draw_stars(const struct view *view)
{
	const int left = int_floor_div(view->corner.x, STAR_DISTANCE);
	const int top = int_floor_div(view->corner.y, STAR_DISTANCE);

	for (int y = 0; y < view->area.height; y++) {
		struct rng rng = rng_seeded((uint32_t)int_wrap(top + y, SKY_ROWS), 0);
		const int column = rng_between(&rng, 0, SKY_COLUMNS - 1);

		for (int x = int_wrap(column - left, SKY_COLUMNS); x < view->area.width;
		     x += SKY_COLUMNS)
			canvas_put(view->canvas, view->area.left + x, view->area.top + y, '.',
			           INK_BACKDROP);
	}
}

/* 0 on the near edge of a shape, 2 on the far edge, 1 inside it. */
static int edge_index(enum material before, enum material after)
{
	return before == MATERIAL_SPACE ? 0 : 1 + (after == MATERIAL_SPACE);
}

static void draw_cell(const struct view *view, int x, int y, enum material material)
{
	const struct terrain *terrain = &view->from.scene->terrain;
	const struct material_look *look = glyphs_material(material);
	const int column = view->corner.x + x;
	const int row = view->corner.y + y;
	const int across = edge_index(terrain_cell(terrain, column - 1, row),
	                              terrain_cell(terrain, column + 1, row));
	const enum material above = terrain_cell(terrain, column, row - 1);
	const enum material below = terrain_cell(terrain, column, row + 1);
	/* The tip of a shape that is one row thick is a side, not a corner. */
	const int down = above == below ? 1 : edge_index(above, below);

	canvas_put(view->canvas, view->area.left + x, view->area.top + y,
	           (unsigned char)look->edges[3 * down + across],
	           view->detail == DETAIL_FULL ? look->ink : INK_PLAIN);
}

void backdrop_draw(const struct view *view)
{
	if (view->decorated)
		draw_stars(view);
	for (int y = 0; y < view->area.height; y++) {
		const uint8_t *cells =
			view->from.scene->terrain.cells[int_wrap(view->corner.y + y, WORLD_ROWS)];
		int column = int_wrap(view->corner.x, WORLD_COLUMNS);

		for (int x = 0; x < view->area.width;
		     x++, column = column + 1 < WORLD_COLUMNS ? column + 1 : 0)
			if (cells[column] != MATERIAL_SPACE)
				draw_cell(view, x, y, (enum material)cells[column]);
	}
}
