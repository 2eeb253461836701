/* The shapes and colours of the shrike: a hunter that every meal widens, and the three that fight.
 */
#ifndef DRAW_FIELD_SHRIKE_FORMS_H
#define DRAW_FIELD_SHRIKE_FORMS_H

#include "scene/scene.h"
#include "term/canvas.h"

enum shrike_pose {
	POSE_WINGS_UP,
	POSE_WINGS_LEVEL,
	POSE_WINGS_DOWN,
	POSE_REARED,
	POSE_FOLDED,
	POSE_COUNT
};

typedef const char *shrike_row[POSE_COUNT];

struct shrike_form {
	const shrike_row *sheet;
	int rows; /* odd */
	enum ink ink;
	uint8_t body, wings; /* their grounds */
	int stretched;       /* the column, from the middle, that is repeated as it grows */
	int stretch;         /* how many times */
};

struct shrike_form shrike_form_of(const struct scene *scene, const struct scene_unit *shrike);
/* Columns from its middle to the tip of a spread wing. */
int shrike_form_reach(const struct shrike_form *form);
/* At a cell counted from its middle, which must be within its rows and its reach. */
char shrike_form_glyph(const struct shrike_form *form, enum shrike_pose pose, int x, int y);

#endif
