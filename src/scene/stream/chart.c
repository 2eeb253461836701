/* The cells go as runs, in whole bytes so that a compressor can find what repeats. Each row starts
 * as a copy of the one above. A run is how many cells to leave, how many to paint, and with what.
 */
#include "scene/stream/chart.h"

#include "scene/stream/changes.h"

enum {
	CELLS = WORLD_ROWS * WORLD_COLUMNS,
	LONGEST_RUN = 255,
};

_Static_assert((int)LONGEST_RUN <= WORLD_COLUMNS, "a run must not overlap what it copies");

static uint8_t cell_above(const uint8_t *cells, int32_t at)
{
	return at < WORLD_COLUMNS ? 0 : cells[at - WORLD_COLUMNS];
}

void chart_write(const struct terrain *terrain, struct bits_out *out)
{
	const uint8_t *cells = (const uint8_t *)&terrain->cells;

	for (int32_t at = 0; at < CELLS;) {
		uint32_t left = 0;
		uint32_t painted = 0;

		for (; at < CELLS && left < LONGEST_RUN && cells[at] == cell_above(cells, at); at++)
			left++;

		const uint8_t material = at < CELLS ? cells[at] : 0;
		for (; at < CELLS && painted < LONGEST_RUN && cells[at] == material &&
		       cells[at] != cell_above(cells, at);
		     at++)
			painted++;
		bits_put(out, left << 16 | painted << 8 | material, 24);
	}
	bits_put_number(out, (uint32_t)terrain->planet_count, 0);
	for (int32_t i = 0; i < terrain->planet_count; i++)
		changes_write(out, PART_PLANET, NULL, &terrain->planets[i]);
}

static void leave(uint8_t *cells, int32_t at, int32_t count, uint8_t first_row)
{
	const int32_t topmost = int_clamp(WORLD_COLUMNS - at, 0, count);
	uint8_t *rest = cells + at + topmost;

	memset(cells + at, first_row, (size_t)topmost);
	if (count > topmost)
		memcpy(rest, rest - WORLD_COLUMNS, (size_t)(count - topmost));
}

bool chart_read(struct terrain *terrain, const struct vocabulary *vocabulary, struct bits_in *in)
{
	const struct words_used *materials = &vocabulary->kinds[FAMILY_MATERIAL];
	const uint8_t first_row = (uint8_t)vocabulary_meaning(materials, 0, in);
	uint8_t *cells = (uint8_t *)&terrain->cells;

	for (int32_t at = 0; at < CELLS;) {
		const int32_t left = (int32_t)bits_get(in, 8);
		const int32_t painted = (int32_t)bits_get(in, 8);
		const int32_t material = vocabulary_meaning(materials, bits_get(in, 8), in);

		if (!bits_require(in, at + left + painted <= CELLS))
			return false;
		leave(cells, at, left, first_row);
		memset(cells + at + left, material, (size_t)painted);
		at += left + painted;
	}
	terrain->planet_count = bits_get_up_to(in, TERRAIN_MAX_PLANETS, 0);
	for (int32_t i = 0; i < terrain->planet_count; i++) {
		vocabulary_blank(vocabulary, PART_PLANET, &terrain->planets[i]);
		changes_read(in, vocabulary, PART_PLANET, &terrain->planets[i]);
	}
	return !in->failed;
}
