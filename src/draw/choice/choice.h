/* The pages between waves, which take the field's place. Each is in the file that it is named for,
 * reads only the view, and leaves out what its area has no room for. */
#ifndef DRAW_CHOICE_CHOICE_H
#define DRAW_CHOICE_CHOICE_H

#include "draw/view.h"

void upgrade_page_draw(const struct view *view);
void route_page_draw(const struct view *view);
void ending_page_draw(const struct view *view);

#endif
