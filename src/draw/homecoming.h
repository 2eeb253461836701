/* A chain coming home: its links are reeled in one by one, and their points add up. */
#ifndef DRAW_HOMECOMING_H
#define DRAW_HOMECOMING_H

#include "draw/view.h"

enum {
	HOMECOMING_LINKS = 20
};

/* Starts zeroed. */
struct homecoming {
	struct {
		struct vec from;
		int32_t points;
	} links[HOMECOMING_LINKS];
	int32_t count;
	int32_t bonus; /* for a close call */
	int32_t ticks; /* since the bank */
};

/* Call once for each scene. Returns the place of a link that has just reached the beacon, or 0. */
int32_t homecoming_tick(struct homecoming *homecoming, const struct viewpoint *from);
void homecoming_draw(const struct homecoming *homecoming, const struct view *view);

#endif
