/* What one ship can see, on screen and on radar: plain data, with no timers or secrets. The
 * screen and the autopilot read this and nothing else. */
#ifndef CORE_SCENE_H
#define CORE_SCENE_H

#include "core/status.h"
#include "core/world/motion.h"
#include "scene/command.h"

struct game;

struct scene_unit {
	enum unit_kind kind;
	enum unit_state state;
	int32_t state_ticks;
	struct body body;
	bool hostile;
	bool targeted;        /* by a shrike */
	int32_t place;        /* in the chain, from 1 */
	int32_t size;         /* a shrike's */
	enum shot_kind cargo; /* a pick-up's */
};

struct scene_shot {
	enum shot_kind kind;
	struct body body;
	bool hostile;
};

struct scene {
	struct setup setup;
	int32_t ticks;
	struct player player;
	struct wave wave;
	enum unit_kind newcomer; /* the enemy that this wave introduces, or UNIT_NONE */
	struct handle ship_handle;
	struct scene_unit ship;
	bool chain_targeted;
	/* Borrowed from the game. It changes only when a wave starts. */
	const struct terrain *terrain;
	int32_t unit_count, shot_count;
	struct scene_unit units[MAX_UNITS]; /* all but the ship */
	struct scene_shot shots[MAX_SHOTS];
};

void scene_capture(struct scene *scene, const struct game *game);

/* The nearest unit of a kind to the ship, or NULL. Towed and fading ones do not count. */
const struct scene_unit *scene_nearest(const struct scene *scene, enum unit_kind kind);

#endif
