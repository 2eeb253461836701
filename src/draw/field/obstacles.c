/* Rock, bumpers and planets: masses lit from the upper left, or outlines where there is no shading.
 */
#include "base/text.h"
#include "draw/field/field.h"
#include "draw/field/scenery.h"
#include "draw/glyphs.h"

enum {
	ROCK_PROBES = 3, /* toward the light, and away from it */
	PLANET_TONES = 3,
	PLANET_GRAINS = 4, /* to a tone */
	PLANET_LIGHTS = PLANET_TONES * PLANET_GRAINS,
	SHADOW_GROUND = 235,
	BUMPER_GROUND = 235,
};

/* A cell of the world, and where it is drawn. */
struct spot {
	const uint8_t *const *rows; /* its own, with ROCK_PROBES more on either side */
	int column, row;
	struct cell *cell;
};

static inline bool is_space(const struct spot *spot, int across, int down)
{
	return spot->rows[down][int_wrap(spot->column + across, WORLD_COLUMNS)] == MATERIAL_SPACE;
}

/* 0 on the near edge of a shape, 2 on the far edge, and 1 inside it or where it is one cell thick.
 */
static inline int edge_along(const struct spot *spot, int across, int down)
{
	return 1 - is_space(spot, -across, -down) + is_space(spot, across, down);
}

static bool is_inside(const struct spot *spot)
{
	return !is_space(spot, -1, 0) && !is_space(spot, 1, 0) && !is_space(spot, 0, -1) &&
	       !is_space(spot, 0, 1);
}

static inline int depth_toward(const struct spot *spot, int side)
{
	int depth = 0;

	while (depth < ROCK_PROBES && !is_space(spot, side * (2 * depth + 2), side * (depth + 1)))
		depth++;
	return depth;
}

static void shade_rock(const struct spot *spot, const struct scenery *scenery)
{
	static const char grains[2 * ROCK_PROBES + 1][5] = {
		"    ", "   .", " ...", "..::", "::;;", ";;;#", ";###"};
	const int light = depth_toward(spot, 1) - depth_toward(spot, -1) + ROCK_PROBES;
	const char grain = grains[light][scenery_noise(spot->column, spot->row) % 4];

	*spot->cell = (struct cell){(uint16_t)grain,
	                            (uint8_t)(grain == ' ' ? INK_PLAIN : scenery->rock_ink),
	                            light < ROCK_PROBES ? SHADOW_GROUND : scenery->rock_ground};
}

static void draw_spot(const struct view *view, const struct scenery *scenery,
                      const struct spot *spot)
{
	const enum material material = spot->rows[0][spot->column];
	const struct material_look *look = glyphs_material(material);
	const enum ink ink = material == MATERIAL_ROCK ? scenery->rock_ink : look->ink;
	const int across = edge_along(spot, 1, 0);
	const int down = edge_along(spot, 0, 1);
	const bool corner = across != 1 && down != 1;

	/* An outline takes fewer bytes, but only a planet's is plain enough to stand alone. */
	if (view->detail != DETAIL_FULL && material == MATERIAL_PLANET && is_inside(spot))
		return;
	spot->cell->glyph = (uint16_t)look->edges[3 * down + across];
	spot->cell->ink = (uint8_t)(ink);
	/* A corner keeps the sky behind it, which rounds the outline. */
	if (!view->shaded || corner)
		return;
	if (material == MATERIAL_ROCK)
		shade_rock(spot, scenery);
	if (material == MATERIAL_BUMPER)
		spot->cell->ground = BUMPER_GROUND;
}

/* `at` is in the view, and the cells must not cross the world's seam. */
static void draw_stretch(const struct view *view, const struct scenery *scenery, struct point at,
                         int count)
{
	const struct terrain *terrain = &view->from.scene->terrain;
	const int row = int_wrap(view->corner.y + at.y, WORLD_ROWS);
	const int left = int_wrap(view->corner.x + at.x, WORLD_COLUMNS);
	struct cell *cells =
		canvas_row(view->canvas, view->area.top + at.y) + view->area.left + at.x;
	const uint8_t *rows[2 * ROCK_PROBES + 1];

	for (int down = -ROCK_PROBES; down <= ROCK_PROBES; down++)
		rows[ROCK_PROBES + down] = terrain->cells[int_wrap(row + down, WORLD_ROWS)];
	for (int i = 0; i < count; i++) {
		const enum material material = terrain->cells[row][left + i];

		if (material != MATERIAL_SPACE && !(material == MATERIAL_PLANET && view->shaded))
			draw_spot(view, scenery,
			          &(struct spot){rows + ROCK_PROBES, left + i, row, &cells[i]});
	}
}

_Static_assert(WORLD_COLUMNS % TERRAIN_STRETCH == 0, "no stretch crosses the seam");

/* Down the view before across it, so that the rows are fetched from memory together. */
static void draw_strip(const struct view *view, const struct scenery *scenery, int x)
{
	const struct terrain *terrain = &view->from.scene->terrain;
	const int column = int_wrap(view->corner.x + x, WORLD_COLUMNS);
	const int start = int_max(x, 0);
	const int end = int_min(x + TERRAIN_STRETCH, view->area.width);
	int row = int_wrap(view->corner.y, WORLD_ROWS);

	for (int y = 0; y < view->area.height; y++, row = int_wrap(row + 1, WORLD_ROWS))
		if (!terrain_stretch_empty(terrain->cells[row], column))
			draw_stretch(view, scenery, (struct point){start, y}, end - start);
}

struct planet_hue {
	uint8_t tones[PLANET_TONES]; /* from the night side */
	enum ink ink;
};

/* It falls off evenly with the distance from the point that faces the sun. The offset from the
 * planet's centre, and its radius, are in columns. The search starts from `light`. */
static int planet_light(struct point offset, int radius, int light)
{
	const int x = 2 * offset.x + radius * 4 / 3;
	const int y = 2 * offset.y + radius;
	const int square = 16 * (x * x + y * y);
	int edge = (PLANET_LIGHTS - light) * radius; /* of the next light */

	for (; light > 0 && square >= (edge + radius) * (edge + radius); edge += radius)
		light--;
	for (; light < PLANET_LIGHTS - 1 && square < edge * edge; edge -= radius)
		light++;
	return light;
}

static struct cell planet_cell(const struct planet_hue *hue, int light)
{
	static const char grains[PLANET_LIGHTS + 1] = " .....--.--=";

	return (struct cell){(uint16_t)grains[light],
	                     (uint8_t)(grains[light] == ' ' ? INK_PLAIN : hue->ink),
	                     hue->tones[light / PLANET_GRAINS]};
}

static void shade_planet(const struct view *view, const struct planet *planet, int number)
{
	static const struct planet_hue hues[] = {{{234, 236, 23}, INK_JADE},
	                                         {{234, 236, 94}, INK_RUST},
	                                         {{234, 236, 60}, INK_SLATE}};
	const struct point centre = view_locate(view, planet->centre);
	const int radius = int_min(planet->radius / CELL_WIDTH, WORLD_ROWS);
	const int bottom = int_min(centre.y + radius / 2 + 1, view->area.top + view->area.height);

	if (!view_nears(view, centre, radius))
		return;
	for (int y = int_max(centre.y - radius / 2, view->area.top); y < bottom; y++) {
		const struct chord chord = view_chord(view, centre, radius, y);
		struct cell *row = canvas_row(view->canvas, y);
		int light = 0;

		for (int x = chord.left; x < chord.right; x++) {
			light = planet_light((struct point){x - centre.x, 2 * (y - centre.y)},
			                     radius, light);
			row[x] = planet_cell(&hues[number % (int)COUNT_OF(hues)], light);
		}
	}
}

void obstacles_draw(const struct view *view)
{
	const struct scene *scene = view->from.scene;
	const struct scenery *scenery = scenery_of(scene);
	const struct terrain *terrain = &scene->terrain;

	for (int x = -int_wrap(view->corner.x, TERRAIN_STRETCH); x < view->area.width;
	     x += TERRAIN_STRETCH)
		draw_strip(view, scenery, x);
	for (int32_t i = 0; i < terrain->planet_count && view->shaded; i++)
		shade_planet(view, &terrain->planets[i], i);
}
