/* Builds a wave's terrain. Every piece is star-shaped and a lane away from all others, so no
 * pocket of space is ever cut off. */
#ifndef CORE_WORLD_WORLD_H
#define CORE_WORLD_WORLD_H

#include "base/rng.h"
#include "core/world/terrain.h"
#include "scene/field_kinds.h"

void world_generate(struct terrain *terrain, enum field_kind field, struct vec beacon,
                    struct rng *rng);

#endif
