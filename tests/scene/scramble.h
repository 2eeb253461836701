/* Scenes that no game would make, but that a stream may hold. */
#ifndef TESTS_SCRAMBLE_H
#define TESTS_SCRAMBLE_H

#include "base/rng.h"
#include "scene/scene.h"

/* Fills all but the terrain's cells with anything that the fields' ranges and fields_agree allow,
 * and mostly with the ends of those ranges. Ids repeat, and are in no order. */
void scramble_scene(struct scene *scene, struct rng *rng);

#endif
