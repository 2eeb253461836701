/* The top of the title: the logo, the tagline and a host's greeting. */
#ifndef UI_WIDGETS_TITLE_HEADING_H
#define UI_WIDGETS_TITLE_HEADING_H

#include "draw/view.h"

enum {
	TITLE_WIDTH_FOR_LONG_TEXT = 60
};

int title_heading_least_rows(const char *greeting, int width);
/* Uses the rows that the menu can spare for what matters most. Returns the first row left free. */
int title_heading_draw(struct canvas *canvas, const char *greeting, int rows);

#endif
