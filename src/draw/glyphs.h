/* What everything looks like, and what help says about it. Every kind differs in shape, in plain
 * ASCII; colour only adds to that. */
#ifndef DRAW_GLYPHS_H
#define DRAW_GLYPHS_H

#include "scene/command.h"
#include "scene/hulls.h"
#include "scene/kinds.h"
#include "scene/terrain.h"
#include "term/canvas.h"

/* A sprite is rows separated by '\n', drawn centred, with spaces left see-through. */
struct look {
	const char *sprite;
	const char *other;    /* the second frame of its animation, or NULL */
	const char *attack;   /* while it attacks, or NULL */
	const char *about;    /* at most 40 characters */
	const char *arriving; /* if not GLYPH_ARRIVING */
	const char *group;    /* what a wave's banner calls it, if not by its name */
	enum ink ink;
	char blip;  /* on the radar, or 0 */
	bool minor; /* comes with another kind, which is introduced and warns for both */
};

struct material_look {
	const char *edges; /* three rows of three: corners, sides and inside */
	enum ink ink;
	const char *name, *about;
};

enum {
	GROUND_DANGER = 52 /* under whatever kills, and where it is about to */
};

enum {
	SHIP_COLUMNS = 5,
	SHIP_ROWS = 3,
};

struct ship_part {
	int x, y; /* from the cockpit */
	char glyph;
};

struct ship_look {
	const char *hull; /* a sprite of SHIP_COLUMNS by SHIP_ROWS, drawn solid */
	struct ship_part wings[2], stern;
};

#define GLYPH_TOWED "o"
#define GLYPH_ARMED "O"
#define GLYPH_TARGET_LEFT '>'
#define GLYPH_TARGET_RIGHT '<'
#define GLYPH_WARNING '!'
#define GLYPH_HUNTED ">o<"
#define GLYPH_HUNTED_POD ">   <"
#define GLYPH_HOME "H"
#define GLYPHS_SHIELD "++"
#define GLYPHS_GUARD "=="
#define GLYPH_GUN_ASTERN '+'
#define GLYPH_ARRIVING ": :"
#define GLYPH_MENDING '+'
#define GLYPH_AWAY ".@."
#define GLYPH_GHOST_TAG "ghost"

extern const struct look glyphs_beacon;

const struct look *glyphs_unit(enum unit_kind kind);
const struct look *glyphs_shot(enum shot_kind kind);
const struct material_look *glyphs_material(enum material material);

const struct ship_look *glyphs_ship(enum direction direction);
/* What tells a hull from the others, behind the cockpit; 0 for none. */
char glyphs_stern(enum hull hull);
const char *glyphs_pickup(enum shot_kind cargo);
/* The character that best draws a line at this heading. */
char glyphs_stroke(angle heading);
/* How far along such a line one of them reaches. */
fixed glyphs_stroke_length(angle heading);
/* The character that best points along it. */
char glyphs_arrow(angle heading);

#endif
