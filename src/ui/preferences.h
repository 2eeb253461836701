/* The settings screen. Each change takes effect, and is written to the player's file, at once. */
#ifndef UI_PREFERENCES_H
#define UI_PREFERENCES_H

#include "ledger/store.h"
#include "settings/settings.h"
#include "ui/screen.h"

struct preferences {
	struct screen screen;
	struct store *store;
	struct settings *settings;
	int row;                /* the settings, and then the actions */
	bool awaiting;          /* the key to bind */
	struct message outcome; /* of the last change, if there is more to say than the row does */
};

void preferences_open(struct preferences *preferences, struct settings *settings,
                      struct store *store);
/* Makes the change that Enter makes on that setting's row. */
void preferences_switch(struct preferences *preferences, enum setting setting);

#endif
