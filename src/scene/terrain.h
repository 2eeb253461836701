/* What is solid in the world. */
#ifndef SCENE_TERRAIN_H
#define SCENE_TERRAIN_H

#include <string.h>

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
	TERRAIN_STRETCH = 8, /* cells that can be tested as fast as one */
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

/* Whether a row's stretch from this column is all space. False if it would cross the seam. */
static inline bool terrain_stretch_empty(const uint8_t row[WORLD_COLUMNS], int32_t column)
{
	static const uint8_t empty[TERRAIN_STRETCH] = {MATERIAL_SPACE};

	return column >= 0 && column + TERRAIN_STRETCH <= WORLD_COLUMNS &&
	       memcmp(row + column, empty, TERRAIN_STRETCH) == 0;
}

#endif
