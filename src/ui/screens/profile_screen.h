/* The Profile screen: a player's name, bests, totals, recent games, medals and rounds. */
#ifndef UI_SCREENS_PROFILE_SCREEN_H
#define UI_SCREENS_PROFILE_SCREEN_H

#include "ui/widgets/name_prompt.h"
#include "ui/widgets/replay_picker.h"

struct profile_screen {
	struct screen screen;
	struct store *store;
	struct profile record;
	bool readable;
	bool name_is_set; /* by the settings, which come before any that is signed here */
	bool narrow;      /* so the medals take two pages */
	int page;
	struct replay_picker picker;
	struct name_prompt prompt;
};

/* `set_name` is the one in the settings, and may be empty. */
void profile_screen_open(struct profile_screen *profile, struct store *store, struct name set_name);
/* Call whether it is open or not. */
void profile_screen_resize(struct profile_screen *profile, int width);

#endif
