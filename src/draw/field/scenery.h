/* The colours and patterns by which each sector is known. Colours are grounds: see canvas.h. */
#ifndef DRAW_FIELD_SCENERY_H
#define DRAW_FIELD_SCENERY_H

#include "scene/scene.h"
#include "term/canvas.h"

enum {
	CLOUD_DEPTHS = 8,
	MOTIFS = 3,
};

struct clouds {
	char grains[CLOUD_DEPTHS + 1]; /* from the fringe inward; empty for a clear sky */
	int slant;   /* columns a row; a multiple of 3, to meet itself at the seam */
	int scatter; /* how far in its fringe is broken up, out of 256 */
	enum ink ink;
};

struct scenery {
	const char *motifs[MOTIFS]; /* sprites, strewn over the sky */
	struct clouds clouds;
	enum ink motif_ink, rock_ink;
	bool in_ranks;       /* the motifs */
	uint8_t sky;         /* or 0 for the night */
	uint8_t rock_ground; /* on the side that is lit */
};

/* Where there is no sector, that of the one with such a field. */
const struct scenery *scenery_of(const struct scene *scene);

/* 0 to 255, always the same for a pair of numbers. */
static inline int scenery_noise(int x, int y)
{
	const uint32_t mixed = (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x7feb352dU;

	return (int)((mixed ^ mixed >> 15) * 0x846ca68bU >> 24);
}

/* The same, but changing smoothly between points that are `width` by `height` cells apart. It
 * repeats with the world, whose size they must divide. The cell must be within the world. */
static inline int scenery_smooth_noise(int x, int y, int width, int height)
{
	const int left = x - x % width;
	const int top = y - y % height;
	const int right = (left + width) % WORLD_COLUMNS;
	const int bottom = (top + height) % WORLD_ROWS;
	const int across = x - left;
	const int down = y - top;
	const int above =
		scenery_noise(left, top) * (width - across) + scenery_noise(right, top) * across;
	const int below = scenery_noise(left, bottom) * (width - across) +
	                  scenery_noise(right, bottom) * across;

	return (above * (height - down) + below * down) / (width * height);
}

#endif
