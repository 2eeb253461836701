/* The screen of someone with a seat in a room. The world never pauses: whenever they cannot fly,
 * the ship is the autopilot's. The room's scenes are this screen's only clock. */
#ifndef UI_SCREENS_ARENA_SCREEN_H
#define UI_SCREENS_ARENA_SCREEN_H

#include "draw/picture.h"
#include "feed/remote.h"
#include "settings/settings.h"
#include "ui/screen.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/idle_timer.h"

enum arena_screen_state {
	ARENA_FLYING,
	ARENA_INTERRUPTED, /* until any key */
	ARENA_MENU,
	ARENA_ASKING, /* whether to leave */
};

struct arena_screen {
	struct screen screen;
	struct remote *remote;
	const struct settings *settings;
	struct controls *controls;
	enum arena_screen_state state;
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
	struct idle_timer idle;
	struct command sent; /* since the last scene */
	struct picture picture;
};

/* The remote has asked for a seat. All three must outlive the screen. */
void arena_screen_open(struct arena_screen *arena, struct remote *remote,
                       const struct settings *settings, struct controls *controls);
void arena_screen_take_settings(struct arena_screen *arena);

/* Takes in every scene that has come, whether the screen is showing or not. Returns whether there
 * was any. */
bool arena_screen_receive(struct arena_screen *arena, usec now);
void arena_screen_cover(struct arena_screen *arena, bool covered);
void arena_screen_note_link(struct arena_screen *arena, bool stalled);
/* Hands the ship over, for a cause that is not the player's doing. */
void arena_screen_interrupt(struct arena_screen *arena, enum pause_cause cause);

/* Over any screen, if the seat is about to be given up. */
void arena_screen_draw_warning(const struct arena_screen *arena, struct canvas *canvas);

#endif
