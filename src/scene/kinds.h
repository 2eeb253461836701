/* The vocabulary that the rules share with whoever watches them. Saved games hold these by name,
 * so the order may change but a name may not. */
#ifndef SCENE_KINDS_H
#define SCENE_KINDS_H

#include <stdint.h>

enum unit_kind {
	UNIT_NONE,
	UNIT_SHIP,
	UNIT_DRIFTER,
	UNIT_SHRIKE,
	UNIT_RAIDER,
	UNIT_LANCER,
	UNIT_SPLITTER,
	UNIT_SHARD,
	UNIT_GUNNER,
	UNIT_LEADER,
	UNIT_WINGMAN,
	UNIT_AMMO,
	UNIT_SHIELD,
	UNIT_KIND_COUNT
};

enum unit_state {
	STATE_ROAMING,
	STATE_ARRIVING, /* announced, but cannot yet hurt or be hurt */
	STATE_WAITING,  /* a ship before its first command, a shrike asleep */
	STATE_WARNING,  /* about to attack */
	STATE_ATTACKING,
	STATE_FLEEING,
	STATE_FEEDING,
	STATE_TOWED,
	STATE_WRECKED, /* a ship between lives */
	STATE_FADING,
	STATE_COUNT
};

enum shot_kind {
	SHOT_NONE,
	SHOT_BOLT,
	SHOT_PELLET,
	SHOT_RICOCHET,
	SHOT_STORM,
	SHOT_BOMB,
	SHOT_LANCE,
	SHOT_KIND_COUNT,
	/* The kinds from here on need ammunition. */
	SHOT_FIRST_SPECIAL = SHOT_RICOCHET,
	SHOT_SPECIALS = SHOT_KIND_COUNT - SHOT_FIRST_SPECIAL
};

enum difficulty {
	DIFFICULTY_EASY,
	DIFFICULTY_NORMAL,
	DIFFICULTY_HARD,
	DIFFICULTY_COUNT
};

enum field_kind {
	FIELD_OPEN,
	FIELD_BELT,
	FIELD_PLANETS,
	FIELD_BUMPERS,
	FIELD_KIND_COUNT
};

enum phase {
	PHASE_FLYING,
	PHASE_TALLY,
	PHASE_OVER,
	PHASE_COUNT
};

/* Each gives a lower-case word for a member of its enum. They share a type so that the tables
 * of a file format can point at any of them. */
typedef const char *kind_namer(int32_t member);
kind_namer unit_kind_name, unit_state_name, shot_kind_name, difficulty_name, field_kind_name,
	phase_name;

#endif
