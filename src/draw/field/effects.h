/* Debris, floating scores and jolts. They have their own generator, and no effect on the game. */
#ifndef DRAW_FIELD_EFFECTS_H
#define DRAW_FIELD_EFFECTS_H

#include "base/rng.h"
#include "draw/text/words.h"
#include "draw/view.h"

enum {
	EFFECTS_PARTICLES = 160,
	EFFECTS_LINKS = 20,
};

struct particle {
	struct vec position, velocity;
	enum ink ink;
};

struct floater {
	struct vec position;
	int32_t life;
	struct words words;
};

/* A line of light between two things: the beacon's strike, or a drifter reeled in. */
struct beam {
	struct vec from, to;
	int32_t life;
	enum ink ink;
};

/* A chain coming home: its links are reeled in one by one, and their points add up. */
struct bank_effect {
	struct {
		struct vec from;
		int32_t points;
	} links[EFFECTS_LINKS];
	int32_t count;
	int32_t bonus; /* for a close call */
	int32_t ticks; /* since the bank */
};

/* Starts zeroed. When a ring is full, the oldest gives way. */
struct effects {
	struct rng rng;
	/* Ticks left, at most 255. Kept apart, so that a pass over dead ones reads little. */
	uint8_t lives[EFFECTS_PARTICLES];
	struct particle particles[EFFECTS_PARTICLES];
	struct floater floaters[20];
	struct beam beams[4];
	unsigned next_particle, next_floater, next_beam;
	enum upgrade picked; /* to be shown when the next wave starts */
	struct bank_effect bank;
	int32_t shake; /* ticks left */
};

/* Call once for each tick. */
void effects_tick(struct effects *effects, const struct viewpoint *from);
/* Columns by which to jolt the camera. */
int effects_shake(const struct effects *effects);
void effects_draw_debris(const struct effects *effects, const struct view *view);
void effects_draw_scores(const struct effects *effects, const struct view *view);

#endif
