#include "draw/field/field.h"
#include "draw/glyphs.h"

#include "base/rng.h"

#define HAVEN_LABEL " haven "

enum {
	/* Stars pass at a quarter of the world's speed, which gives depth and saves bytes. */
	STAR_DISTANCE = 4,
	SKY_COLUMNS = WORLD_COLUMNS / STAR_DISTANCE,
	SKY_ROWS = WORLD_ROWS / STAR_DISTANCE,
	BEACON_RIM = ROWS(5), /* banking from within this needs no ring to explain it */
	BEACON_BEAT = 12,     /* ticks */
	FOG_SPACING = 4,      /* columns */
};

static const int ring_dots[] = {[DETAIL_FULL] = 60, [DETAIL_LEAN] = 30, [DETAIL_BARE] = 12};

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

/* Draws from `column` for as long as the material lasts, but at most `room` cells, which must not
 * cross the seam. Returns how many. */
static int draw_run(struct cell *cells, struct rows rows, int column, int room, enum detail detail)
{
	const enum material material = rows.here[column];
	const struct material_look *look = glyphs_material(material);
	const uint8_t ink = (uint8_t)(detail == DETAIL_FULL ? look->ink : INK_PLAIN);
	enum material before = rows.here[int_wrap(column - 1, WORLD_COLUMNS)];
	enum material after = material;
	int count = 0;

	for (; count < room && after == material; count++, column++) {
		const enum material above = rows.above[column];
		const enum material below = rows.below[column];
		/* The tip of a shape that is one row thick is a side, not a corner. */
		const int down = above == below ? 1 : edge_index(above, below);

		after = rows.here[column + 1 < WORLD_COLUMNS ? column + 1 : 0];
		cells[count] =
			(struct cell){(uint16_t)look->edges[3 * down + edge_index(before, after)],
		                      ink, CANVAS_SKY};
		before = material;
	}
	return count;
}

/* The columns from `column` up to `end`, which must not cross the seam. */
static void draw_columns(struct cell *cells, struct rows rows, int column, int end,
                         enum detail detail)
{
	for (int at = column; at < end;) {
		while (at < end && terrain_stretch_empty(rows.here, at))
			at += TERRAIN_STRETCH;
		while (at < end && rows.here[at] == MATERIAL_SPACE)
			at++;
		if (at < end)
			at += draw_run(cells + (at - column), rows, at, end - at, detail);
	}
}

static void draw_terrain_row(const struct view *view, int y)
{
	const struct terrain *terrain = &view->from.scene->terrain;
	const int row = view->corner.y + y;
	const struct rows rows = {terrain->cells[int_wrap(row - 1, WORLD_ROWS)],
	                          terrain->cells[int_wrap(row, WORLD_ROWS)],
	                          terrain->cells[int_wrap(row + 1, WORLD_ROWS)]};
	struct cell *cells = canvas_row(view->canvas, view->area.top + y) + view->area.left;
	const int left = int_wrap(view->corner.x, WORLD_COLUMNS);
	const int to_seam = int_min(view->area.width, WORLD_COLUMNS - left);

	draw_columns(cells, rows, left, left + to_seam, view->detail);
	if (to_seam < view->area.width)
		draw_columns(cells + to_seam, rows, 0, view->area.width - to_seam, view->detail);
}

static void draw_haven(const struct view *view)
{
	const struct scene *scene = view->from.scene;
	const fixed radius = scene->round.haven;
	const struct point centre = view_locate(view, scene->wave.beacon);

	if (radius == 0)
		return;
	view_ring(view, scene->wave.beacon, radius, ring_dots[view->detail], INK_BLUE);
	for (int side = -1; side <= 1 && view->detail == DETAIL_FULL; side += 2)
		canvas_text(view->canvas, centre.x - (int)strlen(HAVEN_LABEL) / 2,
		            centre.y + side * (radius / CELL_HEIGHT), HAVEN_LABEL, INK_BLUE);
}

/* Its grain keeps still on the screen, so that it is not taken for things in flight. */
static void draw_fog(const struct view *view)
{
	const struct rect area = view->area;

	for (int y = area.top; y < area.top + area.height; y++) {
		for (int x = area.left; x < area.left + area.width; x++) {
			const bool grain =
				view->detail == DETAIL_FULL && (x + 2 * y) % FOG_SPACING == 0;

			if (!view_sees_cell(view, (struct point){x, y}))
				canvas_row(view->canvas, y)[x] =
					grain ? (struct cell){'.', INK_BACKDROP, CANVAS_SKY}
					      : CANVAS_BLANK;
		}
	}
}

void backdrop_draw(const struct view *view)
{
	const struct scene *scene = view->from.scene;
	const fixed bank_reach = view->from.player->stats.bank_reach;

	if (view->decorated && scene->voyage.sight == 0)
		draw_stars(view);
	for (int y = 0; y < view->area.height; y++)
		draw_terrain_row(view, y);
	draw_haven(view);
	if (bank_reach > BEACON_RIM)
		view_ring(view, scene->wave.beacon, bank_reach, ring_dots[view->detail], INK_BLUE);
	if (scene->voyage.sight > 0)
		draw_fog(view);
	if (view_sees(view, scene->wave.beacon))
		view_sprite(view, view_locate(view, scene->wave.beacon),
		            view->from.player->chain > 0 && view_beat(view, BEACON_BEAT)
		                    ? glyphs_beacon.other
		                    : glyphs_beacon.sprite,
		            glyphs_beacon.ink);
}
