/* The shrike on the field: its size, its pose and its face say what it is about to do. */
#ifndef DRAW_FIELD_SHRIKE_SPRITE_H
#define DRAW_FIELD_SHRIKE_SPRITE_H

#include "draw/view.h"

/* Its wings and armour, which touch nothing and so go under everything else. */
void shrike_sprite_draw_wings(const struct view *view, const struct scene_unit *shrike);
/* The part that touches, filled out to its true radius, and what it has in its beak. */
void shrike_sprite_draw_body(const struct view *view, const struct scene_unit *shrike);
/* Rows from its middle to just above its wings. */
int shrike_sprite_clearance(const struct view *view, const struct scene_unit *shrike);

#endif
