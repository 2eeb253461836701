/* A stand-in player, for the demo and for measuring the balance. It reads only the scene, heeds
 * only the enemies that an 80x24 screen shows, and gives only a player's commands. It never turns
 * its gun, and of the upgrades it flies differently only for the harpoon and the quartet. */
#ifndef CORE_PILOT_AUTOPILOT_H
#define CORE_PILOT_AUTOPILOT_H

#include "base/rng.h"
#include "scene/command.h"
#include "scene/scene.h"

enum pilot_kind {
	PILOT_IDLE,
	PILOT_RANDOM,
	PILOT_NOVICE,
	PILOT_EXPERT,
	PILOT_KIND_COUNT
};

/* When a pilot heads home. Only the first pays any heed to the shrike. */
enum bank_rule {
	BANK_ADAPTIVE,
	BANK_AT_1,
	BANK_AT_3,
	BANK_AT_5,
	BANK_ALL,
	BANK_RULE_COUNT
};

/* How a pilot treats the others in the arena. One that is for another mode flies as mixed. */
enum pilot_style {
	STYLE_MIXED,
	STYLE_COVER, /* a crew's: looks after the others */
	STYLE_APART, /* ignores the others */
	STYLE_ROB,   /* a rival's: takes only what others have gathered */
	STYLE_CAMP,  /* a rival's: waits near the beacon for their chains */
	STYLE_COUNT
};

enum {
	AUTOPILOT_SLOWEST_REACTION = 15
};

struct pilot_skill {
	int32_t reaction;      /* ticks from seeing to pressing */
	int32_t glance;        /* ticks between decisions */
	int32_t slip_percent;  /* of turns that go one heading wide */
	int32_t blind_percent; /* of threats overlooked at each glance */
	angle firing_cone;     /* it fires while an enemy is this close to its heading */
};

struct autopilot {
	enum pilot_kind kind;
	enum bank_rule bank;
	enum pilot_style style;
	struct pilot_skill skill;
	struct rng rng;
	struct rng taste; /* for its choices, so that how it flies does not change what it picks */
	struct command decided[AUTOPILOT_SLOWEST_REACTION + 1]; /* not yet pressed, oldest first */
	bool firing;
	int32_t escorted,
		escort_ticks; /* in a crew: whose call it has answered, and for how long */
};

kind_namer pilot_kind_name, bank_rule_name, pilot_style_name;

/* It starts with BANK_ADAPTIVE and STYLE_MIXED. */
void autopilot_start(struct autopilot *pilot, enum pilot_kind kind, uint32_t seed);

/* Call once for each tick. */
struct command autopilot_command(struct autopilot *pilot, const struct viewpoint *seen);

#endif
