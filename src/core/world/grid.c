#include "core/world/grid.h"

#include <string.h>

#include "core/game.h"

void grid_build(struct game *game)
{
	struct grid *grid = &game->grid;

	memset(grid->first, 0, sizeof grid->first);
	for (int32_t slot = game->unit_slots - 1; slot >= 0; slot--) {
		if (game->units[slot].kind == UNIT_NONE)
			continue;
		const struct vec position = game->units[slot].body.position;
		uint16_t *first = &grid->first[position.y / GRID_SQUARE][position.x / GRID_SQUARE];

		grid->next[slot] = *first;
		*first = (uint16_t)(slot + 1);
	}
}

void grid_touching(struct game *game, struct vec centre, fixed radius, struct unit_list *found)
{
	const fixed reach = radius + GRID_MARGIN;
	const int32_t left = int_floor_div(centre.x - reach, GRID_SQUARE);
	const int32_t top = int_floor_div(centre.y - reach, GRID_SQUARE);
	const int32_t right = int_min((centre.x + reach) / GRID_SQUARE, left + GRID_COLUMNS - 1);
	const int32_t bottom = int_min((centre.y + reach) / GRID_SQUARE, top + GRID_ROWS - 1);

	found->count = 0;
	for (int32_t row = top; row <= bottom; row++) {
		const uint16_t *squares = game->grid.first[int_wrap(row, GRID_ROWS)];

		for (int32_t column = left; column <= right; column++) {
			for (int32_t link = squares[int_wrap(column, GRID_COLUMNS)]; link != 0;
			     link = game->grid.next[link - 1]) {
				struct unit *unit = &game->units[link - 1];

				if (unit_solid(unit) && vec_within(centre, unit->body.position,
				                                   radius + unit->body.radius))
					found->units[found->count++] = unit;
			}
		}
	}
}
