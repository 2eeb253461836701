/* Who else is about as a game is played: the ghost, and those who watch. */
#ifndef DRAW_COMPANY_H
#define DRAW_COMPANY_H

#include "draw/view.h"

/* Zeroed, there is nobody. */
struct company {
	const struct body *ghost; /* NULL unless its ship is out */
	bool racing;              /* there is a ghost, in flight or not */
	int32_t lead;             /* points over it; negative when behind */
	int32_t watchers;
};

/* Call before any other layer, so that it hides nothing. */
void company_draw_ghost(const struct company *company, const struct view *view);
/* The lead and the watchers, at the top left. Returns the next free row. */
int company_draw_signs(const struct company *company, const struct view *view);

#endif
