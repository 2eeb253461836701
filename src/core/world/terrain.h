/* What is solid in the world, and how a round body meets it. */
#ifndef CORE_WORLD_TERRAIN_H
#define CORE_WORLD_TERRAIN_H

#include "base/geometry.h"

enum material {
	MATERIAL_SPACE,
	MATERIAL_ROCK,
	MATERIAL_BUMPER,
	MATERIAL_PLANET,
	MATERIAL_COUNT
};

enum {
	TERRAIN_MAX_PLANETS = 48,
	RIM_PROBE_STEP = DEGREES(5),
	RIM_PROBES = FULL_TURN / RIM_PROBE_STEP,
};

struct planet {
	struct vec centre;
	fixed radius;
};

struct terrain {
	uint8_t cells[WORLD_ROWS][WORLD_COLUMNS]; /* enum material */
	struct planet planets[TERRAIN_MAX_PLANETS];
	int32_t planet_count;
};

struct contact {
	angle normal; /* pointing away from the terrain */
	bool bumper;
};

/* Any column and row will do: they wrap. */
static inline enum material terrain_cell(const struct terrain *terrain, int32_t column, int32_t row)
{
	return (enum material)
	        terrain->cells[int_wrap(row, WORLD_ROWS)][int_wrap(column, WORLD_COLUMNS)];
}

/* Whether a body's rim touches terrain. If so, and `contact` is not NULL, it says how. */
bool terrain_contact(const struct terrain *terrain, struct vec centre, fixed radius,
                     struct contact *contact);

/* Whether the square round a circle holds no terrain at all. */
bool terrain_clear(const struct terrain *terrain, struct vec centre, fixed radius);

/* The middle of the shortest arc that holds every touching probe. At least one must touch. */
angle terrain_arc_middle(const bool touching[RIM_PROBES]);

/* What the planets add, in one tick, to the velocity of a heavy body here. */
struct vec terrain_gravity(const struct terrain *terrain, struct vec position);

#endif
