/* What a moment looks like: flashes, shock waves, rays and debris. Each is drawn from its age
 * alone. None has the colour of a danger, or a shot's or an enemy's shape. */
#ifndef DRAW_FIELD_BURSTS_H
#define DRAW_FIELD_BURSTS_H

#include "draw/view.h"

enum burst_kind {
	BURST_NONE,
	BURST_HIT,
	BURST_KILL,
	BURST_BLAST,
	BURST_TOW,
	BURST_PRIZE,
	BURST_BITE,
	BURST_MEAL,
	BURST_RESCUE,
	BURST_LINK_HOME,
	BURST_BANK,
	BURST_BIG_BANK,
	BURST_PICK,
	BURST_SIGNAL,
	BURST_SHIELD_LOST,
	BURST_FEATHERS,
	BURST_STRIKE,
	BURST_CRACK,
	BURST_RAGE,
	BURST_MOULT,
	BURST_SHRIKE_DEATH,
	BURST_WRECK,
	BURST_SHIP_LOST,
	BURST_KIND_COUNT
};

struct burst {
	enum burst_kind kind;
	struct vec position;
	fixed radius; /* of one whose size the rules give; else 0 */
	int32_t age;  /* ticks */
	bool unlit;   /* it keeps its debris, but has no flash or wave */
};

/* Whether it lights enough of the screen to count as a flash. */
bool burst_is_large(const struct burst *burst);
/* One that is over becomes BURST_NONE. */
void burst_tick(struct burst *burst);
/* Below full detail, and with reduced motion, nothing is drawn. */
void burst_draw(const struct burst *burst, const struct view *view);

#endif
