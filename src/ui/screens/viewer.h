/* The screen for a replay or for another player's live game. viewer_status.c draws it. */
#ifndef UI_SCREENS_VIEWER_H
#define UI_SCREENS_VIEWER_H

#include "settings/settings.h"
#include "ui/screen.h"
#include "ui/widgets/playhead.h"

/* It must start zeroed. */
struct viewer {
	struct screen screen;
	const struct settings *settings;
	struct store *store;
	struct playhead playhead;
	struct marked_name name; /* of a replay's pilot; empty to use the recording's */
	bool can_quit; /* set by the owner: the quit key leaves the program, not just this screen */
	bool moves_on; /* by itself at the end, since no key has been touched */
	int32_t still_ticks;   /* for which there has been no more to come */
	struct live_game next; /* on offer while a live game stands still; its `game` may be 0 */
	int32_t countdown;     /* in ticks, from the end until that is given */
};

/* Each closes what was open, and on failure says why in the store's error. */
bool viewer_replay(struct viewer *viewer, const struct settings *settings, struct store *store,
                   const char *path);
/* The process must have a watcher's pass. */
bool viewer_watch(struct viewer *viewer, const struct settings *settings, struct store *store,
                  int64_t game);
void viewer_close(struct viewer *viewer);

/* If a replay is a room's round, starts with that person's ship. */
void viewer_find_pilot(struct viewer *viewer, struct name name);
/* Shows a replay's last ten seconds, and then goes back by itself. */
void viewer_show_finish(struct viewer *viewer);

bool viewer_is_live(const struct viewer *viewer);
bool viewer_shows_room(const struct viewer *viewer);
/* Whether all has been shown, and no more is on its way. */
bool viewer_has_ended(const struct viewer *viewer);
/* Whether all has been shown up to its player's pause. */
bool viewer_awaits_player(const struct viewer *viewer);
/* At the end of a live round: the ticks until its room starts another, or 0. */
int32_t viewer_next_round_in(const struct viewer *viewer);
/* Whether someone who touches no key may well be watching. */
bool viewer_has_play(const struct viewer *viewer);

#endif
