/* Every ship's chain. Links that would hide one another, a hull or a danger are moved aside. */
#ifndef DRAW_FIELD_CHAINS_H
#define DRAW_FIELD_CHAINS_H

#include "draw/view.h"
#include "scene/command.h"

struct placed_link {
	const struct scene_unit *unit;
	struct point at;
	struct point tied_to; /* the ship, or a link ahead */
};

struct chains {
	int count;
	struct placed_link links[MAX_UNITS];
};

/* `steering` is as for ships_draw_own. */
void chains_lay_out(struct chains *chains, const struct view *view, enum direction steering);
void chains_draw_tethers(const struct chains *chains, const struct view *view);
void chains_draw_links(const struct chains *chains, const struct view *view);
/* Draws them again, so that no overlay hides one. */
void chains_draw_own_links(const struct chains *chains, const struct view *view);

#endif
