/* The Profile screen: a player's name, bests, totals, recent games, medals and rounds. */
#ifndef UI_CAREER_H
#define UI_CAREER_H

#include "ui/prompt.h"
#include "ui/replay_picker.h"

struct career {
	struct screen screen;
	struct store *store;
	struct profile profile;
	bool readable;
	bool name_is_set; /* by the settings, which come before any that is signed here */
	bool narrow;      /* so the medals take two pages */
	int page;
	struct replay_picker picker;
	struct prompt prompt;
};

/* `set_name` is the one in the settings, and may be empty. */
void career_open(struct career *career, struct store *store, struct name set_name);
/* Call whether it is open or not. */
void career_resize(struct career *career, int width);

#endif
