/* The ships that a voyage can be flown in. Each is one row: its member, its name, what is said of
 * it, and the feat that earns it. The rest of the row is a struct perk, as in upgrades.h. */
#ifndef SCENE_HULLS_H
#define SCENE_HULLS_H

#include "scene/kinds.h"

/* What one ranked or daily game must have reached. */
struct feat {
	const char *text; /* NULL for a hull that needs none */
	int32_t chain, wave;
};

#define HULL_FEAT(...)                                                                             \
	{                                                                                          \
		__VA_ARGS__                                                                        \
	}

/* clang-format off */
#define HULLS(ROW) \
	ROW(SKIFF, "skiff", "Good at everything", HULL_FEAT(.text = 0), \
		.when = ON_NOTHING) \
	ROW(DART, "dart", "Fast; tows only 4, at 60% more", HULL_FEAT("Beat the first shrike", .wave = 6), \
		.change = {.speed = MILLIROWS(40), .most_links = 4 - CHAIN_MOST_LINKS, .pay_percent = 60}) \
	ROW(BARGE, "barge", "Slow; no drag, and long chains pay", HULL_FEAT("Bank a chain of 10", .chain = 10), \
		.when = ON_BANK, .act = pay_for_length, .links = 2, .amount = 5, \
		.change = {.speed = -MILLIROWS(30), .link_drag_percent = -SHIP_DRAG_PERCENT, \
			.reach = MILLIROWS(700)}) \
	ROW(WARDEN, "warden", "A slow gun, but its links fire", HULL_FEAT("Beat the second shrike", .wave = 11), \
		.when = ON_FIRE, .act = links_shoot, .arms = 1, .change = {.reload = MILLISECONDS(167)})
/* clang-format on */

#define AS_MEMBER(member, ...) HULL_##member,
enum hull {
	HULLS(AS_MEMBER) HULL_COUNT
};
#undef AS_MEMBER

struct hull_card {
	const char *name, *text;
	struct feat feat;
};

const struct hull_card *hull_card(enum hull hull);
kind_namer hull_name;

#endif
