/* Finds the units near a point without looking at all of them. */
#ifndef CORE_WORLD_GRID_H
#define CORE_WORLD_GRID_H

#include "scene/scene.h"

struct game;
struct unit;

enum {
	GRID_SQUARE = ROWS(5),
	GRID_COLUMNS = WORLD_WIDTH / GRID_SQUARE,
	GRID_ROWS = WORLD_HEIGHT / GRID_SQUARE,
	/* How far a unit's rim may be from where the grid has its centre. */
	GRID_MARGIN = ROWS(3),
};

/* A linked list for each square. A link is a slot plus one, so 0 ends a list. */
struct grid {
	uint16_t first[GRID_ROWS][GRID_COLUMNS];
	uint16_t next[MAX_UNITS];
};

struct unit_list {
	struct unit *units[MAX_UNITS];
	int32_t count;
};

void grid_build(struct game *game);

/* Lists the solid units that touch a circle, of those there at the last grid_build. */
void grid_touching(struct game *game, struct vec centre, fixed radius, struct unit_list *found);

#endif
