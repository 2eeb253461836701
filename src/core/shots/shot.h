/* The engine that owns every shot, the enemies' too. It knows no kind by name: what a kind does
 * is in its row of shot_kinds.c. */
#ifndef CORE_SHOTS_SHOT_H
#define CORE_SHOTS_SHOT_H

#include "core/world/grid.h"
#include "core/world/motion.h"

struct shot {
	enum shot_kind kind; /* SHOT_NONE in a free slot */
	int32_t generation;
	enum unit_kind source;
	int32_t owner; /* the player who fired it, or NOBODY */
	struct body body;
	int32_t life;   /* ticks left after this one */
	int32_t damage; /* its kind's, unless whoever fired it says otherwise */
};

/* One part of a tick's flight. */
struct stride {
	struct vec from;
	fixed length;
	bool last;
};

enum shot_fate {
	SHOT_STAYS,
	SHOT_REMOVED
};

struct shot_rules {
	fixed speed, radius;
	int32_t life, damage;
	int32_t ammo; /* in one pick-up */
	fixed cloud;  /* the radius of the cloud round it, or 0 */

	void (*move)(struct game *game, struct shot *shot, struct stride stride);
	void (*test_units)(struct game *game, const struct shot *shot, struct stride stride,
	                   struct unit_list *hit);
	bool (*test_terrain)(const struct game *game, const struct shot *shot,
	                     struct contact *contact);
	/* The shot is removed if either of these says so. */
	enum shot_fate (*hit_unit)(struct game *game, struct shot *shot, struct unit *unit);
	enum shot_fate (*hit_terrain)(struct game *game, struct shot *shot, struct stride stride,
	                              struct contact contact);
};

const struct shot_rules *shot_rules(enum shot_kind kind);

/* Returns NULL, and changes nothing, when the pool is full. */
struct shot *shot_fire(struct game *game, enum shot_kind kind, const struct unit *source,
                       angle heading);
void shot_remove(struct shot *shot);

/* Flies one shot for a tick by the given rules. */
void shot_fly(struct game *game, struct shot *shot, const struct shot_rules *rules);
void shot_fly_all(struct game *game);

#endif
