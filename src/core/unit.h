/* The engine that owns every unit. What a kind does is in its row of rules. */
#ifndef CORE_UNIT_H
#define CORE_UNIT_H

#include "core/world/motion.h"

struct game;

enum {
	DEPARTED = MAX_PLAYERS + 1 /* in place of the number of a player who has left */
};

/* Names a unit. Once that unit is gone it names nothing, even if the slot is used again. A zeroed
 * handle names nothing. */
struct handle {
	int32_t slot;
	int32_t generation;
};

struct unit {
	enum unit_kind kind; /* UNIT_NONE in a free slot */
	int32_t generation;
	int32_t owner; /* the player who flies or tows it, or NOBODY */
	enum unit_state state;
	int32_t state_ticks;
	struct body body;
	int32_t health;
	int32_t period, timer; /* ticks between turns, and until the next or the end of something */
	int32_t turn_ticks;    /* left in a turn toward `turn_goal` */
	angle turn_goal;
	struct handle target; /* a hunter's prey, a wingman's leader, a seized drifter's captor */
	int32_t link;         /* a drifter's place in its owner's chain, from 1 */
	int32_t sibling; /* which of the wingmen or chicks, from 1, or of the shrikes, from 0 */
	int32_t lag;     /* how many points of the trail a towed drifter is behind */
	int32_t size;    /* a shrike's */
	int32_t grip;    /* the damage that will make a shrike let go */
	int32_t frenzy;  /* a shrike's, after a chain: it rises each tick with the length */
	int32_t pain;    /* the damage that a shrike in a fight has lately taken */
	int32_t count;   /* a shrike's attacks in this phase; the times that a drifter was freed */
	enum shot_kind cargo;
	int32_t pierced_by; /* the generation of the last shot to pass through */

	/* Only in the arena, so these are hashed but never saved. */
	int32_t passenger; /* the player in a pod */
	int32_t finder;    /* the rival who has a claim to a drifter, or NOBODY */
	int32_t bounty;    /* the rival who led while they towed it, or NOBODY */
};

struct blow {
	enum unit_kind source;
	int32_t owner; /* the player to credit, or NOBODY */
	int32_t damage;
	angle heading;
};

struct unit_rules {
	fixed radius;
	int32_t health;
	int32_t points;
	bool hostile;
	int32_t first_wave; /* in which it arrives by itself; 0 if it never does */
	int32_t warning;    /* ticks that it stands in STATE_WARNING */
	fixed charge_speed; /* if it then charges along its heading */
	/* Optional: brings its companions, when it has been announced. */
	void (*arrive)(struct game *game, struct unit *unit);
	/* Thinks and moves for one tick. */
	void (*act)(struct game *game, struct unit *unit);
	/* Optional: meets its neighbours, once everything has moved. */
	void (*touch)(struct game *game, struct unit *unit);
	/* Optional: without it, nothing hurts this kind. */
	void (*hurt)(struct game *game, struct unit *unit, struct blow blow);
};

/* Each is defined beside the functions that it names. */
#define AS_DECLARATION(kind, name) extern const struct unit_rules name##_rules;
UNIT_KINDS(AS_DECLARATION)
#undef AS_DECLARATION

const struct unit_rules *unit_rules(enum unit_kind kind);

/* Returns NULL, and changes nothing, when the pool is full. */
struct unit *unit_spawn(struct game *game, enum unit_kind kind, struct vec position);
/* Frees the slot at once. Other units stay where they are, so a loop over them may go on. */
void unit_remove(struct unit *unit);

struct handle unit_handle(const struct game *game, const struct unit *unit);
/* NULL when the unit is gone. */
struct unit *unit_find(struct game *game, struct handle handle);
bool unit_is(const struct unit *unit, struct handle handle);
/* How many of a kind there are, not counting those that fade. */
int32_t unit_count(const struct game *game, enum unit_kind kind);

/* Whether it can touch and be touched: not arriving, entering, wrecked, fading, away or gone. */
bool unit_solid(const struct unit *unit);
bool unit_hostile(const struct unit *unit);
/* Whether it is solid and hostile, and no shrike. */
bool unit_is_small_enemy(const struct unit *unit);

void unit_enter(struct unit *unit, enum unit_state state);
void unit_hurt(struct game *game, struct unit *unit, struct blow blow);

void unit_act_all(struct game *game);
void unit_touch_all(struct game *game);

#endif
