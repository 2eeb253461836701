/* How a round body meets the terrain. */
#ifndef CORE_WORLD_TERRAIN_H
#define CORE_WORLD_TERRAIN_H

#include "scene/terrain.h"

enum {
	RIM_PROBE_STEP = DEGREES(5),
	RIM_PROBES = FULL_TURN / RIM_PROBE_STEP,
};

struct contact {
	angle normal; /* pointing away from the terrain */
	bool bumper;
};

/* Whether a body's rim touches terrain. If so, and `contact` is not NULL, it says how. */
bool terrain_contact(const struct terrain *terrain, struct vec centre, fixed radius,
                     struct contact *contact);

/* Whether the square round a circle holds no terrain at all. */
bool terrain_clear(const struct terrain *terrain, struct vec centre, fixed radius);

/* The middle of the shortest arc that holds every touching probe. At least one must touch. */
angle terrain_arc_middle(const bool touching[RIM_PROBES]);

/* What the planets add, in one tick, to the velocity of a heavy body here. */
struct vec terrain_gravity(const struct terrain *terrain, struct vec position);

#endif
