/* Help: the aim, the keys as bound, and a legend drawn from the game's own glyph tables. */
#ifndef UI_SCREENS_HELP_H
#define UI_SCREENS_HELP_H

#include "ui/screen.h"

enum help_start {
	HELP_FLYING,
	HELP_ARENA,
	HELP_CREW,
	HELP_RIVALS,
	HELP_WATCHING,
};

struct help {
	struct screen screen;
	const struct bindings *bindings;
	enum help_start start;
	bool in_room; /* so it says that the world goes on */
	int page;     /* any number: it wraps round the pages that fit this screen */
};

void help_open(struct help *help, const struct bindings *bindings, enum help_start start);

#endif
