/* What a crew has between them. Nothing in it depends on who sits where, so no coming or going can
 * add to it. */
#ifndef CORE_MODES_CREW_H
#define CORE_MODES_CREW_H

#include <stdbool.h>
#include <stdint.h>

struct crew {
	int32_t spares;
	int32_t stand;      /* ticks left of a last stand, or 0 */
	int32_t stands;     /* so far, counting this one */
	int32_t unattended; /* ticks with nobody there, since a wave was won or a spare paid */
	int32_t debts;      /* pilots who left while down, and whose places nobody has taken */
	/* The pod of the last of those, whose air goes on running out. */
	struct vec left_at;
	int32_t left_air;
	int32_t left_tower; /* only within the tick: an empty pod is towed nowhere */
	bool yielded_ship;  /* between a flying computer's getting up and a person's sitting down */
	int32_t just_left;  /* ticks for which a newcomer may be someone who has just left */
	int32_t largest;    /* the most ships that this wave has had */
};

#endif
