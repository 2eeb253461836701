#include "core/world/terrain.h"

#include "core/tuning.h"

enum {
	QUARTER_PROBES = RIM_PROBES / 4
};

bool terrain_clear(const struct terrain *terrain, struct vec centre, fixed radius)
{
	const int32_t left = int_floor_div(centre.x - radius, CELL_WIDTH);
	const int32_t right = (centre.x + radius) / CELL_WIDTH;
	const int32_t top = int_floor_div(centre.y - radius, CELL_HEIGHT);
	const int32_t bottom = (centre.y + radius) / CELL_HEIGHT;

	for (int32_t row = top; row <= bottom; row++) {
		const uint8_t *cells = terrain->cells[int_wrap(row, WORLD_ROWS)];

		if (right - left < TERRAIN_STRETCH && terrain_stretch_empty(cells, left))
			continue;
		for (int32_t column = left; column <= right; column++)
			if (cells[int_wrap(column, WORLD_COLUMNS)] != MATERIAL_SPACE)
				return false;
	}
	return true;
}

angle terrain_arc_middle(const bool touching[RIM_PROBES])
{
	/* The arc is what the longest run of free probes leaves. Two laps see a run that spans 0.
	 */
	int32_t run = 0;
	int32_t longest = 0;
	int32_t first = 0;

	for (int32_t probe = 0; probe < 2 * RIM_PROBES; probe++) {
		run = touching[probe % RIM_PROBES] ? 0 : run + 1;
		if (run > longest) {
			longest = run;
			first = probe + 1;
		}
	}
	const angle span = (RIM_PROBES - longest - 1) * RIM_PROBE_STEP;
	return angle_wrap(first * RIM_PROBE_STEP + span / 2);
}

bool terrain_contact(const struct terrain *terrain, struct vec centre, fixed radius,
                     struct contact *contact)
{
	bool touching[RIM_PROBES];
	int32_t touches = 0;
	int32_t bumpers = 0;

	if (terrain_clear(terrain, centre, radius))
		return false;
	for (int32_t first = 0; first < QUARTER_PROBES; first++) {
		struct vec spoke = vec_polar(first * RIM_PROBE_STEP, radius);

		for (int32_t probe = first; probe < RIM_PROBES; probe += QUARTER_PROBES) {
			const struct vec rim = vec_move(centre, spoke);
			const enum material material =
				terrain_cell(terrain, rim.x / CELL_WIDTH, rim.y / CELL_HEIGHT);

			touching[probe] = material != MATERIAL_SPACE;
			if (touching[probe] && !contact)
				return true;
			touches += touching[probe];
			bumpers += material == MATERIAL_BUMPER;
			/* A quarter turn is exact, and needs no sines. */
			spoke = (struct vec){spoke.y, -spoke.x};
		}
	}
	if (touches == 0)
		return false;
	contact->normal = angle_wrap(terrain_arc_middle(touching) + DEGREES(180));
	contact->bumper = 2 * bumpers > touches;
	return true;
}

struct vec terrain_gravity(const struct terrain *terrain, struct vec position)
{
	struct vec sum = {0, 0};

	for (int32_t i = 0; i < terrain->planet_count; i++) {
		const struct planet *planet = &terrain->planets[i];

		if (!vec_within(position, planet->centre, PLANET_PULL_RADII * planet->radius))
			continue;
		/* Falling off with distance, not its square, keeps arcs visible a screen away. */
		const fixed distance =
			int_max(vec_distance(position, planet->centre), planet->radius);
		const fixed strength = (fixed)((int64_t)PLANET_PULL * planet->radius / distance);
		const struct vec pull = vec_polar(vec_bearing(position, planet->centre), strength);

		sum.x += pull.x;
		sum.y += pull.y;
	}
	return sum;
}
