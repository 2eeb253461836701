/* The signs under the HUD: the lead over the ghost, and how many are watching. */
#ifndef DRAW_HUD_SIGNS_H
#define DRAW_HUD_SIGNS_H

#include "draw/view.h"

/* Zeroed, there are none. */
struct signs {
	bool has_ghost; /* in flight or not */
	int32_t lead;   /* points over it; negative when behind */
	int32_t watchers;
};

/* At the top left. Returns the next free row. */
int signs_draw(const struct signs *signs, const struct view *view);

#endif
