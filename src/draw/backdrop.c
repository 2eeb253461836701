#include "draw/glyphs.h"
#include "draw/layers.h"

#include "base/rng.h"

enum {
	/* Stars pass at a quarter of the world's speed, which gives depth and saves bytes. */
	STAR_DISTANCE = 4,
	SKY_COLUMNS = WORLD_COLUMNS / STAR_DISTANCE,
	SKY_ROWS = WORLD_ROWS / STAR_DISTANCE,
	STRETCH = 8, /* cells of space that are passed over at once */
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

/* A row of the terrain, and its neighbours. */
struct rows {
	const uint8_t *above, *here, *below;
};

static struct cell terrain_look(struct rows rows, int column, enum detail detail)
{
	const struct material_look *look = glyphs_material(rows.here[column]);
	const int across = edge_index(rows.here[int_wrap(column - 1, WORLD_COLUMNS)],
	                              rows.here[int_wrap(column + 1, WORLD_COLUMNS)]);
	const enum material above = rows.above[column];
	const enum material below = rows.below[column];
	/* The tip of a shape that is one row thick is a side, not a corner. */
	const int down = above == below ? 1 : edge_index(above, below);

	return (struct cell){(uint16_t)look->edges[3 * down + across],
	                     (uint16_t)(detail == DETAIL_FULL ? look->ink : INK_PLAIN)};
}

static bool empty_stretch(const uint8_t *cells, int column)
{
	static const uint8_t empty[STRETCH] = {MATERIAL_SPACE};

	return column + STRETCH <= WORLD_COLUMNS && memcmp(cells + column, empty, STRETCH) == 0;
}

static void draw_terrain_row(const struct view *view, int y)
{
	const struct terrain *terrain = &view->from.scene->terrain;
	const int row = view->corner.y + y;
	const struct rows rows = {terrain->cells[int_wrap(row - 1, WORLD_ROWS)],
	                          terrain->cells[int_wrap(row, WORLD_ROWS)],
	                          terrain->cells[int_wrap(row + 1, WORLD_ROWS)]};
	struct cell *cells = canvas_row(view->canvas, view->area.top + y) + view->area.left;
	const int width = view->area.width;

	for (int x = 0; x < width; x++) {
		const int column = int_wrap(view->corner.x + x, WORLD_COLUMNS);

		if (rows.here[column] != MATERIAL_SPACE)
			cells[x] = terrain_look(rows, column, view->detail);
		else if (empty_stretch(rows.here, column))
			x += STRETCH - 1;
	}
}

void backdrop_draw(const struct view *view)
{
	if (view->decorated)
		draw_stars(view);
	for (int y = 0; y < view->area.height; y++)
		draw_terrain_row(view, y);
}
