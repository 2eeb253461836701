/* Compares a scene that has been through a stream with the one that went in. */
#ifndef TESTS_LIKENESS_H
#define TESTS_LIKENESS_H

#include "scene/scene.h"

/* Fails the test unless every field is the same, every body is within `tolerance`, every ship is in
 * its cell, and every heading that can be seen is exact. A tolerance of 0 asks for equal bodies. */
void likeness_require(const struct scene *shown, const struct scene *saw, fixed tolerance);
void likeness_require_terrain(const struct scene *shown, const struct scene *saw);

#endif
