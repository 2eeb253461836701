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
	SHADOW_GROUND = 235,
	BUMPER_GROUND = 235,
	ORBIT_GAP = MILLIROWS(2500),
	ORBIT_DOTS = 28,
};

/* A cell of the world, and where it is drawn. */
struct spot {
	const struct terrain *terrain;
	int column, row;
	struct cell *cell;
};

static bool is_space(struct spot spot, int across, int down)
{
	return terrain_cell(spot.terrain, spot.column + across, spot.row + down) == MATERIAL_SPACE;
}

/* 0 on the near edge of a shape, 2 on the far edge, and 1 inside it or where it is one cell thick.
 */
static int edge_along(struct spot spot, int across, int down)
{
	return 1 - is_space(spot, -across, -down) + is_space(spot, across, down);
}

static int depth_toward(struct spot spot, int side)
{
	int depth = 0;

	while (depth < ROCK_PROBES && !is_space(spot, side * (2 * depth + 2), side * (depth + 1)))
		depth++;
	return depth;
}

static void shade_rock(struct spot spot, const struct scenery *scenery)
{
	static const char grains[2 * ROCK_PROBES + 1][5] = {
		"    ", "   .", " ...", "..::", "::;;", ";;;#", ";###"};
	const int light = depth_toward(spot, 1) - depth_toward(spot, -1) + ROCK_PROBES;
	const char grain = grains[light][scenery_noise(spot.column, spot.row) % 4];

	*spot.cell = (struct cell){(uint16_t)grain,
	                           (uint8_t)(grain == ' ' ? INK_PLAIN : scenery->rock_ink),
	                           light < ROCK_PROBES ? SHADOW_GROUND : scenery->rock_ground};
}

static void draw_spot(const struct view *view, const struct scenery *scenery, struct spot spot)
{
	const enum material material = spot.terrain->cells[spot.row][spot.column];
	const struct material_look *look = glyphs_material(material);
	const enum ink ink = material == MATERIAL_ROCK ? scenery->rock_ink : look->ink;
	const int across = edge_along(spot, 1, 0);
	const int down = edge_along(spot, 0, 1);
	const bool corner = across != 1 && down != 1;

	spot.cell->glyph = (uint16_t)look->edges[3 * down + across];
	spot.cell->ink = (uint8_t)(view->detail == DETAIL_BARE ? INK_PLAIN : ink);
	/* A corner keeps the sky behind it, which rounds the outline. */
	if (!view->shaded || corner)
		return;
	if (material == MATERIAL_ROCK)
		shade_rock(spot, scenery);
	if (material == MATERIAL_BUMPER)
		spot.cell->ground = BUMPER_GROUND;
}

static void draw_row(const struct view *view, const struct scenery *scenery, int y)
{
	const struct terrain *terrain = &view->from.scene->terrain;
	const int row = int_wrap(view->corner.y + y, WORLD_ROWS);
	const int left = int_wrap(view->corner.x, WORLD_COLUMNS);
	struct cell *cells = canvas_row(view->canvas, view->area.top + y) + view->area.left;

	for (int x = 0; x < view->area.width; x++) {
		const int column = int_wrap(left + x, WORLD_COLUMNS);

		if (terrain_stretch_empty(terrain->cells[row], column))
			x += TERRAIN_STRETCH - 1;
		else if (terrain->cells[row][column] != MATERIAL_SPACE)
			draw_spot(view, scenery, (struct spot){terrain, column, row, &cells[x]});
	}
}

struct planet_hue {
	uint8_t tones[PLANET_TONES]; /* from the night side */
	enum ink ink;
};

/* The offset from its centre, and its radius, are in columns. */
static struct cell planet_cell(const struct planet_hue *hue, struct point offset, int radius)
{
	static const char grains[PLANET_TONES * PLANET_GRAINS + 1] = " ...--==-==#";
	const int x = 2 * offset.x + radius * 3 / 4;
	const int y = 2 * offset.y + radius * 2 / 3;
	const int dark = vec_length((struct vec){x, y}) * 10 / (2 * radius);
	const int light = int_clamp(PLANET_TONES * PLANET_GRAINS - 1 - dark, 0,
	                            PLANET_TONES * PLANET_GRAINS - 1);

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
	const int radius = planet->radius / CELL_WIDTH;

	if (!view_nears(view, centre, radius))
		return;
	for (int y = view->area.top; y < view->area.top + view->area.height; y++) {
		const struct chord chord = view_chord(view, centre, radius, y);

		for (int x = chord.left; x < chord.right; x++)
			canvas_row(view->canvas, y)[x] = planet_cell(
				&hues[number % (int)COUNT_OF(hues)],
				(struct point){x - centre.x, 2 * (y - centre.y)}, radius);
	}
}

static void draw_orbit(const struct view *view, const struct planet *planet)
{
	const fixed radius = planet->radius + ORBIT_GAP;

	if (view_nears(view, view_locate(view, planet->centre), radius / CELL_WIDTH))
		view_ring(view, planet->centre, radius, ORBIT_DOTS, INK_EDDY);
}

void obstacles_draw(const struct view *view)
{
	const struct scene *scene = view->from.scene;
	const struct scenery *scenery = scenery_of(scene);
	const struct terrain *terrain = &scene->terrain;
	const bool orbits = view->shaded && view->decorated && scene->wave.field == FIELD_PLANETS;

	for (int32_t i = 0; i < terrain->planet_count && orbits; i++)
		draw_orbit(view, &terrain->planets[i]);
	for (int y = 0; y < view->area.height; y++)
		draw_row(view, scenery, y);
	for (int32_t i = 0; i < terrain->planet_count && view->shaded; i++)
		shade_planet(view, &terrain->planets[i], i);
}
