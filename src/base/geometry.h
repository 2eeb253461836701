/* Integer geometry on the wrapping world. Lengths are in rows; a column is half a row. */
#ifndef BASE_GEOMETRY_H
#define BASE_GEOMETRY_H

#include <stdbool.h>
#include <stdint.h>

/* A length in 65,536ths of a row. */
typedef int32_t fixed;
/* Tenths of a degree, anticlockwise on screen from east. */
typedef int32_t angle;

#define ROWS(count) ((fixed)((count)*65536))
#define MILLIROWS(count) ((fixed)((int64_t)(count)*65536 / 1000))
#define DEGREES(count) ((angle)((count)*10))

enum {
	WORLD_COLUMNS = 480,
	WORLD_ROWS = 160,
	CELL_WIDTH = ROWS(1) / 2,
	CELL_HEIGHT = ROWS(1),
	WORLD_WIDTH = WORLD_COLUMNS * CELL_WIDTH,
	WORLD_HEIGHT = WORLD_ROWS * CELL_HEIGHT,
	FULL_TURN = DEGREES(360),
};

/* A position or an offset; y grows down the screen. */
struct vec {
	fixed x, y;
};

static inline int32_t int_min(int32_t a, int32_t b)
{
	return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b)
{
	return a > b ? a : b;
}

static inline int32_t int_abs(int32_t value)
{
	return value < 0 ? -value : value;
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high)
{
	return int_max(low, int_min(value, high));
}

/* The remainder in [0, period), also for a negative value. */
static inline int32_t int_wrap(int32_t value, int32_t period)
{
	if ((uint32_t)value < (uint32_t)period)
		return value;
	const int32_t remainder = value % period;
	return remainder < 0 ? remainder + period : remainder;
}

/* Division that rounds down, where C rounds toward zero. */
static inline int32_t int_floor_div(int32_t value, int32_t divisor)
{
	return (value - int_wrap(value, divisor)) / divisor;
}

static inline int32_t int_percent(int32_t value, int32_t percent)
{
	return (int32_t)((int64_t)value * percent / 100);
}

static inline angle angle_wrap(angle value)
{
	return int_wrap(value, FULL_TURN);
}

/* The shorter turn from one heading to another, in [-180, 180) degrees. */
static inline angle angle_turn(angle from, angle to)
{
	return angle_wrap(to - from + DEGREES(180)) - DEGREES(180);
}

/* How far apart two headings are, 0 to 180 degrees. */
static inline angle angle_gap(angle a, angle b)
{
	return int_abs(angle_turn(a, b));
}

/* The position reached by an offset, wrapped into the world. */
static inline struct vec vec_move(struct vec position, struct vec offset)
{
	return (struct vec){int_wrap(position.x + offset.x, WORLD_WIDTH),
	                    int_wrap(position.y + offset.y, WORLD_HEIGHT)};
}

/* The shortest offset between two positions, across the seam if that is nearer. */
static inline struct vec vec_offset(struct vec from, struct vec to)
{
	return (struct vec){
		int_wrap(to.x - from.x + WORLD_WIDTH / 2, WORLD_WIDTH) - WORLD_WIDTH / 2,
		int_wrap(to.y - from.y + WORLD_HEIGHT / 2, WORLD_HEIGHT) - WORLD_HEIGHT / 2};
}

static inline int64_t vec_square(struct vec offset)
{
	return (int64_t)offset.x * offset.x + (int64_t)offset.y * offset.y;
}

struct vec vec_polar(angle heading, fixed length);
/* The heading of an offset; east for a zero one. */
angle vec_heading(struct vec offset);
fixed vec_length(struct vec offset);

struct vec vec_ahead(struct vec position, angle heading, fixed distance);
angle vec_bearing(struct vec from, struct vec to);
fixed vec_distance(struct vec a, struct vec b);

/* Whether two positions are less than `range` apart. Two circles touch when their centres are
 * within the sum of their radii. */
bool vec_within(struct vec a, struct vec b, fixed range);

#endif
