/* How bodies fly and bounce. A body has a heading and a speed rather than a velocity, so a bounce
 * keeps the speed exactly. */
#ifndef CORE_WORLD_MOTION_H
#define CORE_WORLD_MOTION_H

#include "core/world/terrain.h"
#include "scene/scene.h"

/* A tick's flight is cut into this many strides, each too short to jump a wall or a body. */
int32_t motion_strides(const struct body *body);

/* The heading after a bounce: mirrored by rock, along the normal from a bumper, and unchanged
 * when it does not lead into the surface. */
angle motion_bounce(angle heading, struct contact contact);

/* Redoes a stride that began in the clear at `from` and ended in `contact`. The body ends in the
 * clear. */
void motion_rebound(const struct terrain *terrain, struct body *body, struct vec from, fixed stride,
                    struct contact contact);

/* Flies for one tick. Returns whether terrain changed the heading. */
bool motion_fly(const struct terrain *terrain, struct body *body);

void motion_accelerate(struct body *body, struct vec change, fixed top_speed);

bool motion_touching(const struct body *a, const struct body *b);

#endif
