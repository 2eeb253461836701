/* The shrike on the field: its size, its pose and its face say what it is about to do. */
#ifndef DRAW_FIELD_SHRIKE_SPRITE_H
#define DRAW_FIELD_SHRIKE_SPRITE_H

#include "draw/view.h"

void shrike_sprite_draw(const struct view *view, const struct scene_unit *shrike);
/* The streak behind it when it is at speed, which goes under everything else. */
void shrike_sprite_draw_wake(const struct view *view, const struct scene_unit *shrike);
/* Rows from its middle to just above its wings. */
int shrike_sprite_clearance(const struct scene_unit *shrike);

#endif
