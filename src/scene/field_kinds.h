/* The kinds of field that a wave is flown in. All that is known of one is its row here. */
#ifndef SCENE_FIELD_KINDS_H
#define SCENE_FIELD_KINDS_H

#include "scene/kinds.h"
#include "scene/terrain.h"

struct field_recipe {
	const char *name;       /* in files */
	const char *title;      /* on screen */
	const char *novelty;    /* said when it is first met, or NULL */
	enum material landmark; /* in sight of the beacon, so that the first screen is never bare */
	int32_t planets, belt_rocks, rocks, bumpers; /* asked for; a crowded field gets fewer */
	fixed clearing;                              /* more than the usual, round the beacon */
	enum shot_kind special;                      /* that is always laid out there, if any */
};

#define FIELD_KINDS(KIND)                                                                          \
	KIND(FIELD_OPEN, .name = "open", .title = "open space", .landmark = MATERIAL_ROCK,         \
	     .rocks = 110)                                                                         \
	KIND(FIELD_BELT, .name = "belt", .title = "rock belt", .novelty = "narrow lanes",          \
	     .landmark = MATERIAL_ROCK, .planets = 2, .belt_rocks = 150, .rocks = 90)              \
	KIND(FIELD_PLANETS, .name = "planets", .title = "planet system",                           \
	     .novelty = "planets pull bombs", .landmark = MATERIAL_PLANET, .planets = 40,          \
	     .rocks = 30, .special = SHOT_BOMB)                                                    \
	KIND(FIELD_BUMPERS, .name = "bumpers", .title = "bumper field",                            \
	     .novelty = "bumpers throw you straight out", .landmark = MATERIAL_BUMPER,             \
	     .rocks = 16, .bumpers = 300)                                                          \
	KIND(FIELD_VOID, .name = "void", .title = "the void", .landmark = MATERIAL_PLANET,         \
	     .planets = 8, .rocks = 70, .clearing = ROWS(14))

#define AS_MEMBER(kind, ...) kind,
enum field_kind {
	FIELD_KINDS(AS_MEMBER) FIELD_KIND_COUNT
};
#undef AS_MEMBER

const struct field_recipe *field_kind_recipe(enum field_kind kind);
kind_namer field_kind_name;

#endif
