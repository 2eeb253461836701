/* What the viewer says: the timeline, whose game it is, the keys, and why nothing moves. */
#ifndef UI_SCREENS_VIEWER_STATUS_H
#define UI_SCREENS_VIEWER_STATUS_H

#include "ui/screens/viewer.h"

enum {
	VIEWER_STATUS_ROWS = 2 /* at the bottom of the screen */
};

/* Whether a panel will cover part of the field. */
bool viewer_status_has_panel(const struct viewer *viewer);
void viewer_status_draw(const struct viewer *viewer, struct canvas *canvas);

#endif
