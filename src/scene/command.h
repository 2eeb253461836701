/* All that a player, or the autopilot, can ask of a ship in one tick. */
#ifndef SCENE_COMMAND_H
#define SCENE_COMMAND_H

#include "base/geometry.h"
#include "scene/kinds.h"

enum direction {
	DIRECTION_NONE,
	DIRECTION_EAST,
	DIRECTION_NORTH_EAST,
	DIRECTION_NORTH,
	DIRECTION_NORTH_WEST,
	DIRECTION_WEST,
	DIRECTION_SOUTH_WEST,
	DIRECTION_SOUTH,
	DIRECTION_SOUTH_EAST,
	DIRECTION_COUNT
};

/* Zeroed, it asks for nothing. */
struct command {
	enum direction steer; /* latches; also releases the brake */
	bool brake;
	bool fire;
	bool special;
	bool turn_gun;        /* astern, or back */
	uint8_t next_special; /* how many times */
	enum call call;
	bool confirm; /* in a choice, takes the option that `steer` has moved the cursor to */
};

static inline angle direction_heading(enum direction direction)
{
	return ((angle)direction - DIRECTION_EAST) * DEGREES(45);
}

static inline enum direction direction_nearest(angle heading)
{
	return (enum direction)(DIRECTION_EAST +
	                        angle_wrap(heading + DEGREES(45) / 2) / DEGREES(45));
}

#endif
