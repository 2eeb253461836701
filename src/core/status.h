/* The parts of a game's state that a scene shows as they are. */
#ifndef CORE_STATUS_H
#define CORE_STATUS_H

#include "base/geometry.h"
#include "base/ticks.h"
#include "scene/kinds.h"

enum {
	MAX_UNITS = 768,
	MAX_SHOTS = 256,
	MAX_WAVE = 999,
};

struct setup {
	uint32_t seed;
	enum difficulty difficulty;
	int32_t first_wave;
};

struct wave {
	int32_t number;
	enum field_kind field;
	bool fight; /* the shrike can be killed */
	enum phase phase;
	int32_t ticks;      /* in this phase */
	int32_t hunt_ticks; /* since the shrikes turned on the ship; 0 before */
	bool caught;        /* the hunt has cost a ship, and is over */
	int32_t drifters;   /* at the start */
	int32_t rescued, eaten;
	int32_t bonus;
	struct vec beacon;
};

struct player {
	int32_t score;
	int32_t ships; /* counting the one in flight */
	int32_t extra_ships;
	int32_t ammo[SHOT_KIND_COUNT];
	enum shot_kind special; /* SHOT_NONE exactly when there is no ammunition */
	bool shield;
	int32_t guard;          /* ticks of invulnerability left */
	int32_t chain;          /* drifters in tow */
	enum unit_kind lost_to; /* what took the last ship; UNIT_NONE for a wave with no rescue */
	int32_t rescued, eaten, kills, best_chain;
};

#endif
