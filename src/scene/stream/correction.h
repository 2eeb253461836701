/* Puts a body that has been predicted back on its course. */
#ifndef SCENE_STREAM_CORRECTION_H
#define SCENE_STREAM_CORRECTION_H

#include "scene/scene.h"
#include "scene/stream/bits.h"

/* What must be exact. */
enum precision {
	PRECISION_ROUGH,
	PRECISION_COURSE, /* the heading and speed */
	PRECISION_CELL,   /* those, and the cell that it is in */
	PRECISION_ALL,
};

enum {
	/* So that even a recording of a stream is within a quarter of a row. */
	CORRECTION_TOLERANCE = ROWS(1) / 8,
	CORRECTION_CELL_TOLERANCE = ROWS(1) / 64,
};

/* Whether a predicted position will do for the true one. */
static inline bool correction_close(struct vec predicted, struct vec actual,
                                    enum precision precision)
{
	/* Across the seam this errs, on the safe side. */
	const int64_t miss =
		vec_square((struct vec){actual.x - predicted.x, actual.y - predicted.y});

	if (precision < PRECISION_CELL)
		return miss < (int64_t)CORRECTION_TOLERANCE * CORRECTION_TOLERANCE;
	return miss < (int64_t)CORRECTION_CELL_TOLERANCE * CORRECTION_CELL_TOLERANCE &&
	       predicted.x / CELL_WIDTH == actual.x / CELL_WIDTH &&
	       predicted.y / CELL_HEIGHT == actual.y / CELL_HEIGHT;
}

/* Writes what brings `body` near enough to `wanted`, and does so. The radius is left alone. */
void correction_write(struct bits_out *out, struct body *body, struct body wanted,
                      enum precision precision);
/* Whatever is read, the body stays in the world and at a sane speed. */
void correction_read(struct bits_in *in, struct body *body);

#endif
