/* How much of the shrike a player has seen, for --simulate and the balance table. */
#ifndef SCENE_SIGHTINGS_H
#define SCENE_SIGHTINGS_H

#include "scene/scene.h"

/* Starts zeroed. */
struct sightings {
	int32_t shrike_ticks; /* with one in view */
	int32_t meals;
};

/* Call for each scene. */
void sightings_add(struct sightings *sightings, const struct viewpoint *from);

#endif
