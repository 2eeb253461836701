#include "core/world/world.h"

#include <string.h>

#include "core/tuning.h"

enum {
	MAX_PIECES = 640,
	PLACING_TRIES = 12,
	OUTLINE_POINTS = 8,
	BELT_RINGS = 3,
	LANDMARKS = 4,
};

struct builder {
	struct terrain *terrain;
	struct rng *rng;
	struct planet
		taken[MAX_PIECES]; /* the circle round each piece, and the beacon's clearing */
	int32_t taken_count;
};

static bool claim(struct builder *builder, struct vec centre, fixed radius)
{
	if (builder->taken_count == MAX_PIECES)
		return false;
	for (int32_t i = 0; i < builder->taken_count; i++)
		if (vec_within(centre, builder->taken[i].centre,
		               radius + builder->taken[i].radius + WORLD_LANE))
			return false;
	builder->taken[builder->taken_count++] = (struct planet){centre, radius};
	return true;
}

static fixed outline_at(const fixed outline[OUTLINE_POINTS], angle heading)
{
	const angle sector = FULL_TURN / OUTLINE_POINTS;
	const fixed before = outline[heading / sector];
	const fixed after = outline[(heading / sector + 1) % OUTLINE_POINTS];

	return before + (after - before) * (heading % sector) / sector;
}

static void paint(struct builder *builder, enum material material, struct vec centre, fixed radius)
{
	const int32_t dent = material == MATERIAL_ROCK ? WORLD_ROCK_DENT_PERCENT : 0;
	const int32_t rows = radius / CELL_HEIGHT;
	const int32_t columns = radius / CELL_WIDTH;
	fixed outline[OUTLINE_POINTS];

	for (int32_t i = 0; i < OUTLINE_POINTS; i++)
		outline[i] = int_percent(radius, rng_between(builder->rng, 100 - dent, 100));
	for (int32_t row = -rows; row <= rows; row++) {
		for (int32_t column = -columns; column <= columns; column++) {
			const struct vec offset = {column * CELL_WIDTH, row * CELL_HEIGHT};
			const struct vec cell = vec_move(centre, offset);

			if (vec_within(centre, cell, outline_at(outline, vec_heading(offset))))
				builder->terrain->cells[cell.y / CELL_HEIGHT][cell.x / CELL_WIDTH] =
					(uint8_t)material;
		}
	}
}

static fixed draw_radius(struct rng *rng, enum material material)
{
	if (material == MATERIAL_BUMPER)
		return WORLD_BUMPER_RADIUS;
	/* Whole rows and a half give a round outline with no single cell at its poles. */
	if (material == MATERIAL_PLANET)
		return rng_between(rng, WORLD_PLANET_SMALLEST, WORLD_PLANET_LARGEST) / ROWS(1) *
		               ROWS(1) +
		       ROWS(1) / 2;
	return rng_between(rng, WORLD_ROCK_SMALLEST, WORLD_ROCK_LARGEST);
}

static bool add_piece(struct builder *builder, enum material material, struct vec near)
{
	struct terrain *terrain = builder->terrain;
	const fixed radius = draw_radius(builder->rng, material);
	/* From the middle of a cell, a round piece is symmetric. */
	const struct vec centre = {near.x - near.x % CELL_WIDTH + CELL_WIDTH / 2,
	                           near.y - near.y % CELL_HEIGHT + CELL_HEIGHT / 2};

	if (material == MATERIAL_PLANET && terrain->planet_count == TERRAIN_MAX_PLANETS)
		return false;
	if (!claim(builder, centre, radius))
		return false;
	paint(builder, material, centre, radius);
	if (material == MATERIAL_PLANET)
		terrain->planets[terrain->planet_count++] = (struct planet){centre, radius};
	return true;
}

static void scatter(struct builder *builder, enum material material, int32_t count)
{
	for (int32_t tries = count * PLACING_TRIES; tries > 0 && count > 0; tries--) {
		const fixed x = rng_between(builder->rng, 0, WORLD_WIDTH - 1);
		const fixed y = rng_between(builder->rng, 0, WORLD_HEIGHT - 1);

		count -= add_piece(builder, material, (struct vec){x, y});
	}
}

static void ring(struct builder *builder, enum material material, int32_t count, struct vec centre,
                 fixed radius)
{
	for (int32_t tries = count * PLACING_TRIES; tries > 0 && count > 0; tries--)
		count -= add_piece(builder, material,
		                   rng_around(builder->rng, centre, radius - WORLD_BELT_HALF_WIDTH,
		                              radius + WORLD_BELT_HALF_WIDTH));
}

void world_generate(struct terrain *terrain, enum field_kind field, struct vec beacon,
                    struct rng *rng)
{
	const struct field_recipe *recipe = field_kind_recipe(field);
	struct builder builder = {.terrain = terrain, .rng = rng};

	memset(terrain, 0, sizeof *terrain);
	claim(&builder, beacon, WORLD_BEACON_CLEARING + recipe->clearing - WORLD_LANE);
	ring(&builder, recipe->landmark, LANDMARKS, beacon,
	     WORLD_LANDMARK_DISTANCE + recipe->clearing);
	for (int32_t i = 1; i <= BELT_RINGS; i++)
		ring(&builder, MATERIAL_ROCK, recipe->belt_rocks / BELT_RINGS, beacon,
		     i * WORLD_BELT_SPACING - WORLD_BELT_HALF_WIDTH);
	scatter(&builder, MATERIAL_PLANET, recipe->planets);
	scatter(&builder, MATERIAL_ROCK, recipe->rocks);
	scatter(&builder, MATERIAL_BUMPER, recipe->bumpers);
}
