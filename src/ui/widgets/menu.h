/* What every list and row of tabs has in common. */
#ifndef UI_WIDGETS_MENU_H
#define UI_WIDGETS_MENU_H

#include "base/clock.h"
#include "draw/view.h"
#include "settings/bindings.h"

struct press {
	struct key key; /* never a release */
	enum action action;
	usec now;
};

/* Which way a key moves through a menu. The arrows work however they are bound. */
struct point menu_step(struct press press);
bool menu_chooses(struct press press);
bool menu_leaves(struct press press);
/* Where a list of `count` rows starts, to keep the chosen one in the middle of those shown. */
int menu_first_row(int chosen, int shown, int count);
/* Returns the next free column. */
int menu_draw_tab(struct canvas *canvas, struct point at, const char *name, bool chosen);

#endif
