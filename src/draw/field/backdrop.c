/* The sky. It is fixed to the world, so that the painter moves it for nothing. */
#include "draw/field/field.h"
#include "draw/field/scenery.h"

enum {
	STAR_SPACING = WORLD_COLUMNS / 10, /* columns */
	/* Stars and motifs keep to rows this far apart: an empty row costs nothing to scroll. */
	ROW_SPACING = 4,
	CLOUD_WIDTH = 48,
	CLOUD_HEIGHT = 8,
	CLOUD_STEP = 16,   /* columns between the points at which a cloud's depth is worked out */
	CLOUD_FLOOR = 145, /* of the noise: about a third of the sky is above it */
	DEPTH_STEP = 10,
	/* Each patch has one motif. */
	PATCH_COLUMNS = 30,
	PATCH_ROWS = 8,
};

static void draw_stars(const struct view *view, enum ink ink)
{
	for (int y = int_wrap(-view->corner.y, ROW_SPACING); y < view->area.height;
	     y += ROW_SPACING) {
		const int column = scenery_noise(0, int_wrap(view->corner.y + y, WORLD_ROWS));

		for (int x = int_wrap(column - view->corner.x, STAR_SPACING); x < view->area.width;
		     x += STAR_SPACING)
			canvas_put(view->canvas, view->area.left + x, view->area.top + y, '.', ink);
	}
}

/* Below zero where the sky is clear. */
static int cloud_depth(int column, int row)
{
	const int x = int_wrap(column, WORLD_COLUMNS);
	const int billow = scenery_smooth_noise(x, row, CLOUD_WIDTH, CLOUD_HEIGHT);
	const int wisp = scenery_noise(x, row);

	return (7 * billow + wisp) / 8 - CLOUD_FLOOR;
}

static void draw_cloud_row(const struct view *view, const struct clouds *clouds, int y)
{
	const int row = int_wrap(view->corner.y + y, WORLD_ROWS);
	const int left = view->corner.x + clouds->slant * row;
	struct cell *cells = canvas_row(view->canvas, view->area.top + y) + view->area.left;
	int start = -int_wrap(left, CLOUD_STEP);
	int after = cloud_depth(left + start, row);

	for (; start < view->area.width; start += CLOUD_STEP) {
		const int before = after;
		const int knot = int_wrap(left + start, WORLD_COLUMNS);
		const int end = int_min(start + CLOUD_STEP, view->area.width);

		after = cloud_depth(left + start + CLOUD_STEP, row);
		if (before < 0 && after < 0)
			continue;
		for (int x = int_max(start, 0); x < end; x++) {
			int depth = before + (after - before) * (x - start) / CLOUD_STEP;

			if (depth < 0)
				continue;
			depth -= scenery_noise(knot + x - start, row) * clouds->scatter / 256;
			if (depth >= 0)
				cells[x] = (struct cell){
					(uint16_t)clouds->grains[int_min(depth / DEPTH_STEP,
				                                         CLOUD_DEPTHS - 1)],
					(uint8_t)clouds->ink, CANVAS_SKY};
		}
	}
}

static void draw_motif(const struct view *view, const struct scenery *scenery, int column, int row)
{
	const int x = int_wrap(column, WORLD_COLUMNS);
	const int y = int_wrap(row, WORLD_ROWS);
	struct point at = {view->area.left + column - view->corner.x,
	                   view->area.top + row - view->corner.y};

	if (!scenery->in_ranks) {
		at.x += scenery_noise(x + 1, y) % PATCH_COLUMNS - PATCH_COLUMNS / 2;
		at.y -= scenery_noise(x + 2, y) % 2 * ROW_SPACING;
	}
	view_sprite(view, at, scenery->motifs[scenery_noise(x + 3, y) % MOTIFS],
	            scenery->motif_ink);
}

static void draw_motifs(const struct view *view, const struct scenery *scenery)
{
	const struct point corner = view->corner;

	for (int row = corner.y - int_wrap(corner.y, PATCH_ROWS);
	     row < corner.y + view->area.height + PATCH_ROWS; row += PATCH_ROWS)
		for (int column = corner.x - int_wrap(corner.x, PATCH_COLUMNS);
		     column < corner.x + view->area.width + PATCH_COLUMNS; column += PATCH_COLUMNS)
			draw_motif(view, scenery, column, row);
}

void backdrop_draw(const struct view *view)
{
	const struct scenery *scenery = scenery_of(view->from.scene);

	if (!view->decorated)
		return;
	for (int y = 0; y < view->area.height && view->shaded && scenery->clouds.grains[0]; y++)
		draw_cloud_row(view, &scenery->clouds, y);
	draw_stars(view, view->shaded ? scenery->motif_ink : INK_STAR);
	/* On the player's own background they could not be made faint enough. */
	if (view->shaded)
		draw_motifs(view, scenery);
}
