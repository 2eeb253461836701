/* The sectors that a voyage crosses. Each is one row: its member, its name, what it threatens and
 * what it pays. The rest of the row is a struct sector_rules, which only the core reads; a function
 * named there is in core/voyage/sectors.c. */
#ifndef SCENE_SECTORS_H
#define SCENE_SECTORS_H

#include "scene/kinds.h"

enum {
	SECTOR_WAVES = 5, /* the last of which is a fight */
	VOYAGE_SECTORS = 3,
	VOYAGE_WAVES = VOYAGE_SECTORS * SECTOR_WAVES,
	SECTORS_OFFERED = 2,
};

/* Every voyage starts in the first, and none comes back to it. */
/* clang-format off */
#define SECTORS(ROW) \
	ROW(SHALLOWS, "shallows", "Open space, and a young shrike", "Room to learn", \
		.field = FIELD_OPEN) \
	ROW(BELT, "belt", "Narrow lanes, sown with mines", "A spare ship", \
		.field = FIELD_BELT, .native = UNIT_MINER, .ships = 1, .more_crowd_percent = 75) \
	ROW(WELLS, "wells", "Drifters race round planets", "Bombs, and 3 more drifters a wave", \
		.field = FIELD_PLANETS, .native = UNIT_GUNNER, .drifters = 3, .more_crowd_percent = -20, .step = swirl_the_drifters) \
	ROW(PINBALL, "pinball", "Bumpers throw you off course", "Each bounce is a blast, and scores", \
		.field = FIELD_BUMPERS, .native = UNIT_SPLITTER, .more_crowd_percent = 30, \
		.perk = {.when = ON_BOUNCE, .act = ring_the_bumper, .rest = MILLISECONDS(700)}) \
	ROW(NEBULA, "nebula", "No radar, and you see little", "The shrike is slow to frenzy", \
		.field = FIELD_OPEN, .native = UNIT_LANCER, .sight = ROWS(10), .more_crowd_percent = -40, \
		.perk = {.change = {.frenzy_percent = -30}}) \
	ROW(TIDE, "tide", "The beacon never stands still", "Chains pay 40% more", \
		.field = FIELD_VOID, .native = UNIT_THIEF, .more_crowd_percent = 32, .step = move_the_beacon, \
		.perk = {.change = {.pay_percent = 40}}) \
	ROW(NEST, "nest", "Two shrikes hunt together", "One more upgrade, at once", \
		.field = FIELD_OPEN, .two_shrikes = true, .cards = 1, .more_crowd_percent = 32)
/* clang-format on */

#define AS_MEMBER(member, ...) SECTOR_##member,
enum sector {
	SECTOR_NONE, /* not yet reached; or the game is no voyage */
	SECTORS(AS_MEMBER) SECTOR_COUNT
};
#undef AS_MEMBER

struct sector_card {
	const char *name, *threat, *pay; /* the last two fit CARD_TEXT_WIDTH */
};

const struct sector_card *sector_card(enum sector sector);
kind_namer sector_name;

#endif
