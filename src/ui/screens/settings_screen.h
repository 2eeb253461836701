/* The settings screen. Each change takes effect, and is written to the player's file, at once. */
#ifndef UI_SCREENS_SETTINGS_SCREEN_H
#define UI_SCREENS_SETTINGS_SCREEN_H

#include "ledger/store.h"
#include "settings/settings.h"
#include "ui/screen.h"

struct settings_screen {
	struct screen screen;
	struct store *store;
	struct settings *settings;
	int row;                /* the settings, and then the actions */
	bool awaiting;          /* the key to bind */
	struct message outcome; /* of the last change, if there is more to say than the row does */
};

void settings_screen_open(struct settings_screen *menu, struct settings *settings,
                          struct store *store);
/* Makes the change that Enter makes on that setting's row. */
void settings_screen_switch(struct settings_screen *menu, enum setting setting);

#endif
