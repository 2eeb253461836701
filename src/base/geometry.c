#include "base/geometry.h"

/* sin(0), sin(1) ... sin(90 degrees), as fractions of a row. */
static const fixed sines[] = {
	0,     1144,  2287,  3430,  4572,  5712,  6850,  7987,  9121,  10252, 11380, 12505, 13626,
	14742, 15855, 16962, 18064, 19161, 20252, 21336, 22415, 23486, 24550, 25607, 26656, 27697,
	28729, 29753, 30767, 31772, 32768, 33754, 34729, 35693, 36647, 37590, 38521, 39441, 40348,
	41243, 42126, 42995, 43852, 44695, 45525, 46341, 47143, 47930, 48703, 49461, 50203, 50931,
	51643, 52339, 53020, 53684, 54332, 54963, 55578, 56175, 56756, 57319, 57865, 58393, 58903,
	59396, 59870, 60326, 60764, 61183, 61584, 61966, 62328, 62672, 62997, 63303, 63589, 63856,
	64104, 64332, 64540, 64729, 64898, 65048, 65177, 65287, 65376, 65446, 65496, 65526, 65536,
};

static fixed quadrant_sine(angle value)
{
	const int32_t whole = value / DEGREES(1);
	const int32_t part = value % DEGREES(1);

	if (part == 0)
		return sines[whole];
	return sines[whole] + (sines[whole + 1] - sines[whole]) * part / DEGREES(1);
}

struct vec vec_polar(angle heading, fixed length)
{
	const angle wrapped = angle_wrap(heading);
	const angle within = wrapped % DEGREES(90);
	const fixed along =
		(fixed)((int64_t)length * quadrant_sine(DEGREES(90) - within) / ROWS(1));
	const fixed across = (fixed)((int64_t)length * quadrant_sine(within) / ROWS(1));

	switch (wrapped / DEGREES(90)) {
	case 0:
		return (struct vec){along, -across};
	case 1:
		return (struct vec){-across, -along};
	case 2:
		return (struct vec){-along, across};
	default:
		return (struct vec){across, along};
	}
}

/* Positive when the ray at these whole degrees passes above (run, rise), in proportion to the miss.
 */
static int64_t overshoot(int32_t degrees, int64_t run, int64_t rise)
{
	return run * sines[degrees] - rise * sines[90 - degrees];
}

angle vec_heading(struct vec offset)
{
	const int64_t run = int_abs(offset.x);
	const int64_t rise = int_abs(offset.y);
	int32_t low = 0;
	int32_t high = 90;

	while (high - low > 1) {
		const int32_t middle = (low + high) / 2;

		if (overshoot(middle, run, rise) < 0)
			low = middle;
		else
			high = middle;
	}
	/* Across one degree the miss changes evenly enough. */
	const int64_t under = -overshoot(low, run, rise);
	const int64_t span = under + overshoot(high, run, rise);
	angle heading =
		DEGREES(low) + (span > 0 ? (angle)((DEGREES(1) * under + span / 2) / span) : 0);
	if (offset.x < 0)
		heading = DEGREES(180) - heading;
	return angle_wrap(offset.y > 0 ? -heading : heading);
}

fixed vec_length(struct vec offset)
{
	const int64_t square = vec_square(offset);

	if (square == 0)
		return 0;
	/* Newton's method, from a first guess that is never too small. */
	int64_t root = (int64_t)int_abs(offset.x) + int_abs(offset.y);
	while (root * root > square)
		root = (root + square / root) / 2;
	return (fixed)root;
}

struct vec vec_ahead(struct vec position, angle heading, fixed distance)
{
	return vec_move(position, vec_polar(heading, distance));
}

angle vec_bearing(struct vec from, struct vec to)
{
	return vec_heading(vec_offset(from, to));
}

fixed vec_distance(struct vec a, struct vec b)
{
	return vec_length(vec_offset(a, b));
}

bool vec_within(struct vec a, struct vec b, fixed range)
{
	const struct vec offset = vec_offset(a, b);

	if (int_abs(offset.x) >= range || int_abs(offset.y) >= range)
		return false;
	return vec_square(offset) < (int64_t)range * range;
}
