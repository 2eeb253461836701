/* What the shrike says. */
#ifndef DRAW_FIELD_TAUNTS_H
#define DRAW_FIELD_TAUNTS_H

#include "base/rng.h"
#include "draw/view.h"

/* Starts zeroed. */
struct taunts {
	struct rng rng;
	const char *said;
	int32_t showing, quiet; /* ticks left */
	bool chain_was_hunted;
};

/* Call once for each scene. */
void taunts_tick(struct taunts *taunts, const struct viewpoint *from);
/* By the nearest shrike, if that is in sight and there is room outside `avoid`. */
void taunts_draw(const struct taunts *taunts, const struct view *view, struct rect avoid);

#endif
