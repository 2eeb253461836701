/* A chain coming home: its links are reeled in one by one, and their points add up. */
#ifndef DRAW_FIELD_BANK_EFFECT_H
#define DRAW_FIELD_BANK_EFFECT_H

#include "draw/view.h"

enum {
	BANK_EFFECT_LINKS = 20
};

/* Starts zeroed. */
struct bank_effect {
	struct {
		struct vec from;
		int32_t points;
	} links[BANK_EFFECT_LINKS];
	int32_t count;
	int32_t bonus; /* for a close call */
	int32_t ticks; /* since the bank */
};

/* Call once for each scene. Returns the place of a link that has just reached the beacon, or 0. */
int32_t bank_effect_tick(struct bank_effect *bank, const struct viewpoint *from);
void bank_effect_draw(const struct bank_effect *bank, const struct view *view);

#endif
