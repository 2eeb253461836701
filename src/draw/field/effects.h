/* Which burst, score or jolt answers each event. None has any effect on the game. */
#ifndef DRAW_FIELD_EFFECTS_H
#define DRAW_FIELD_EFFECTS_H

#include "draw/field/bursts.h"
#include "draw/field/score_labels.h"

/* A line of light between two things: the beacon's strike, or a drifter reeled in. */
struct beam {
	struct vec from, to;
	int32_t life; /* ticks left */
	bool strike;
};

/* Starts zeroed. */
struct effects {
	struct burst bursts[24];
	struct beam beams[4];
	unsigned next_beam;
	struct score_labels scores;
	enum upgrade picked; /* to be shown when the next wave starts */
	int32_t shake;       /* ticks left */
	int32_t glare;       /* ticks until a burst may light a large area again */
};

/* Call once for each tick. */
void effects_tick(struct effects *effects, const struct viewpoint *from);
/* Columns by which to jolt the camera. */
int effects_shake(const struct effects *effects);
/* Call before any body is drawn, so that none is hidden. */
void effects_draw(const struct effects *effects, const struct view *view);

#endif
