/* The screen of someone with a seat in a room. The world never pauses: whenever they cannot fly,
 * the ship is the autopilot's. The room's scenes are this screen's only clock. */
#ifndef UI_COCKPIT_H
#define UI_COCKPIT_H

#include "draw/picture.h"
#include "feed/remote.h"
#include "settings/settings.h"
#include "ui/controls.h"
#include "ui/keyless.h"
#include "ui/screen.h"

enum cockpit_state {
	COCKPIT_FLYING,
	COCKPIT_INTERRUPTED, /* until any key */
	COCKPIT_MENU,
	COCKPIT_ASKING, /* whether to leave */
};

struct cockpit {
	struct screen screen;
	struct remote *remote;
	const struct settings *settings;
	struct controls *controls;
	enum cockpit_state state;
	enum pause_cause cause; /* of the interruption */
	int item;               /* chosen in the menu */
	enum next question;
	bool covered;         /* by another screen, or in a window that is too small */
	bool stalled;         /* the link to the terminal */
	bool away;            /* for any of these reasons */
	bool seated;          /* a scene has come */
	int32_t podium_ticks; /* since the round ended; 0 while it lasts */
	int32_t table_place;  /* of the run that has ended, or 0; the owner looks it up */
	bool watchers_explained;
	struct keyless keyless;
	struct command sent; /* since the last scene */
	struct picture picture;
};

/* The remote has asked for a seat. All three must outlive the screen. */
void cockpit_open(struct cockpit *cockpit, struct remote *remote, const struct settings *settings,
                  struct controls *controls);
void cockpit_take_settings(struct cockpit *cockpit);

/* Takes in every scene that has come, whether the screen is showing or not. Returns whether there
 * was any. */
bool cockpit_receive(struct cockpit *cockpit, usec now);
void cockpit_cover(struct cockpit *cockpit, bool covered);
void cockpit_note_link(struct cockpit *cockpit, bool stalled);
/* Hands the ship over, for a cause that is not the player's doing. */
void cockpit_interrupt(struct cockpit *cockpit, enum pause_cause cause);

/* Over any screen, if the seat is about to be given up. */
void cockpit_draw_warning(const struct cockpit *cockpit, struct canvas *canvas);

#endif
