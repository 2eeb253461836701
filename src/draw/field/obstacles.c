/* Rock, bumpers and planets: masses lit from the upper left, or outlines where there is no shading.
 */
#include "base/text.h"
#include "draw/field/field.h"
#include "draw/field/scenery.h"
#include "draw/glyphs.h"

enum {
	ROCK_PROBES = 3, /* toward the light, and away from it */
	PLANET_TONES = 6,
	BUMPER_GROUND = 17,
	BUMPER_CORE_GROUND = 54,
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
	static const char grains[ROCK_TONES][9] = {"       .", "    ..,:", "   .,::;", "  .:;;##"};
	const int noise = scenery_noise(spot.column, spot.row);
	const int light = depth_toward(spot, 1) - depth_toward(spot, -1) + ROCK_PROBES;
	const int tone = (2 * light + scenery_noise(spot.column / 3, spot.row) % 2) * ROCK_TONES /
	                 (4 * ROCK_PROBES + 2);
	const char grain = grains[tone][noise % 8];

	*spot.cell = (struct cell){(uint16_t)grain,
	                           (uint8_t)(grain == ' ' ? INK_PLAIN : scenery->rock_ink),
	                           scenery->rock[tone]};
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
		spot.cell->ground = across == 1 && down == 1 ? BUMPER_CORE_GROUND : BUMPER_GROUND;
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

/* From 0, on the night side. The offset from its centre, and its radius, are in columns. */
static int planet_tone(int across, int down, int radius)
{
	const int x = 5 * across + 2 * radius;
	const int y = 5 * down + 2 * radius;
	const int belts = scenery_noise(radius, down) % 3 * radius * radius;

	return int_clamp(PLANET_TONES - 1 - (x * x + y * y + belts) / (8 * radius * radius), 0,
	                 PLANET_TONES - 1);
}

static void shade_planet(const struct view *view, const struct planet *planet, int number)
{
	static const uint8_t hues[][PLANET_TONES] = {{233, 234, 17, 18, 25, 31},
	                                             {233, 235, 17, 54, 60, 97},
	                                             {233, 235, 237, 58, 94, 137},
	                                             {233, 234, 236, 23, 30, 66}};
	const uint8_t *tones = hues[number % (int)COUNT_OF(hues)];
	const struct point centre = view_locate(view, planet->centre);
	const struct rect area = view->area;
	const int radius = int_clamp(planet->radius / CELL_WIDTH, 1, WORLD_ROWS);
	const int right = int_min(centre.x + radius, area.left + area.width - 1);
	const int bottom = int_min(centre.y + radius / 2, area.top + area.height - 1);

	for (int y = int_max(centre.y - radius / 2, area.top); y <= bottom; y++) {
		for (int x = int_max(centre.x - radius, area.left); x <= right; x++) {
			const int across = x - centre.x;
			const int down = 2 * (y - centre.y);

			if (across * across + down * down < radius * radius)
				canvas_row(view->canvas, y)[x] = (struct cell){
					' ', INK_PLAIN, tones[planet_tone(across, down, radius)]};
		}
	}
}

static void draw_orbit(const struct view *view, const struct planet *planet)
{
	const fixed radius = planet->radius + ORBIT_GAP;

	if (view_nears(view, view_locate(view, planet->centre), radius / CELL_WIDTH))
		view_ring(view, planet->centre, radius, ORBIT_DOTS, INK_STAR);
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
