/* A whole game: one struct without pointers, advanced a tick at a time by commands. */
#ifndef CORE_GAME_H
#define CORE_GAME_H

#include "base/rng.h"
#include "core/shots/shot.h"
#include "core/status.h"
#include "core/unit.h"
#include "core/world/grid.h"
#include "scene/event.h"

enum {
	MAX_SHRIKES = 2,
	TRAIL_LENGTH = 128,
};

/* What a ship remembers between commands. */
struct helm {
	int32_t reload, special_reload; /* ticks left */
	bool trigger, special_trigger;  /* pulled while reloading */
	int32_t recoil;                 /* ticks left in which `blocked` is refused */
	angle blocked;                  /* the heading that last led into terrain */
};

/* Where the ship has been, a point for each tick in flight. The chain follows it. */
struct trail {
	struct vec points[TRAIL_LENGTH];
	int32_t newest;
};

/* A field that lasts from one tick to the next needs a row in fields.c, to be hashed and saved. */
struct game {
	struct setup setup;
	struct rng rng;
	int32_t ticks;
	int32_t generation; /* the last one given out */
	struct handle ship;
	struct player player;
	struct helm helm;
	struct trail trail;
	struct wave wave;
	int32_t shrike_sizes[MAX_SHRIKES]; /* carried between waves */
	struct terrain terrain;
	struct unit units[MAX_UNITS];
	struct shot shots[MAX_SHOTS];
	int32_t unit_slots, shot_slots; /* all slots from these on are free */

	/* Made afresh in each tick. */
	struct grid grid;
	struct events events;
};

void game_start(struct game *game, struct setup setup);

/* Advances one tick. A command for a ship that does not exist is ignored, and a finished game
 * stays as it is. */
void game_step(struct game *game, const struct command *command);

/* The part of a tick in which things move and meet, without the wave's arrivals and endings. */
void game_fly(struct game *game, const struct command *command);

/* A number that no unit or shot now in the game has. */
int32_t game_next_generation(struct game *game);

#endif
