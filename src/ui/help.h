/* Help: the aim, the keys as bound, and a legend drawn from the game's own glyph tables. */
#ifndef UI_HELP_H
#define UI_HELP_H

#include "ui/screen.h"

struct help {
	struct screen screen;
	const struct bindings *bindings;
	size_t first_topic;
	int page; /* any number: it wraps round the pages that fit this screen */
};

/* For one who is watching, it starts with the viewer's keys. */
void help_open(struct help *help, const struct bindings *bindings, bool watching);

#endif
