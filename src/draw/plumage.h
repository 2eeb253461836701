/* The shrike on the field: its size, its pose and its face say what it is about to do. */
#ifndef DRAW_PLUMAGE_H
#define DRAW_PLUMAGE_H

#include "draw/view.h"

void plumage_draw(const struct view *view, const struct scene_unit *shrike);
/* The streak behind it when it is at speed, which goes under everything else. */
void plumage_draw_wake(const struct view *view, const struct scene_unit *shrike);
/* Rows from its middle to just above its wings. */
int plumage_clearance(const struct scene_unit *shrike);

#endif
