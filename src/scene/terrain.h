/* What is solid in the world. */
#ifndef SCENE_TERRAIN_H
#define SCENE_TERRAIN_H

#include "base/geometry.h"

enum material {
	MATERIAL_SPACE,
	MATERIAL_ROCK,
	MATERIAL_BUMPER,
	MATERIAL_PLANET,
	MATERIAL_COUNT
};

enum {
	TERRAIN_MAX_PLANETS = 48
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

/* Any column and row will do: they wrap. */
static inline enum material terrain_cell(const struct terrain *terrain, int32_t column, int32_t row)
{
	return (enum material)
	        terrain->cells[int_wrap(row, WORLD_ROWS)][int_wrap(column, WORLD_COLUMNS)];
}

#endif
