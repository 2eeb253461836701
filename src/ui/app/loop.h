/* The one loop: ticks on a fixed schedule, frames when the link allows, and sleep in between. */
#ifndef UI_APP_LOOP_H
#define UI_APP_LOOP_H

#include "ui/app/app.h"

struct loop_limits {
	bool can_suspend; /* false in host mode, where the player is taken to be far away */
	usec idle;        /* leave after this long without a key; 0 for never */
};

/* Plays until the player leaves, and returns the exit status. If a signal ends the game, it saves,
 * restores the terminal and then dies of that signal. */
int loop_run(const struct settings *settings, const struct launch *launch, struct store *store,
             struct loop_limits limits);

#endif
