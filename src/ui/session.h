/* What lasts from screen to screen in one run of the program: who is playing, their settings, the
 * games that the process can hold, and what is left to say. */
#ifndef UI_SESSION_H
#define UI_SESSION_H

#include "draw/picture.h"
#include "feed/demo.h"
#include "feed/launch.h"
#include "feed/remote.h"
#include "settings/settings.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look_allowance.h"
#include "ui/widgets/score_entry.h"

struct session {
	struct settings settings;
	struct launch launch;
	struct store *store;
	uint32_t (*fresh_seed)(void); /* for each world that nothing else decides */

	struct controls controls; /* so that auto-fire lasts from game to game */
	struct solo solo;
	struct look_allowance looks; /* kept here, so that going by the title earns none */
	struct demo demo;
	int64_t demos; /* shown so far */
	struct remote remote;
	struct score_entry entry; /* of the last game to end */
	bool entry_unseen;        /* it ended with the program */
	bool name_skipped;        /* at a room's entrance, which then asks no more */

	struct error notice;  /* the latest error, to print once the terminal is given back */
	bool notice_of_score; /* so that entering the score withdraws it */
	bool notice_shown;    /* until the next key */
	char result[160];     /* to print after that; may be empty */
	bool bell;            /* is due */
	bool failed;          /* to show what the command line asked for */
};

/* Whether the player has a seat in a room, or has asked for one. */
static inline bool session_in_room(const struct session *session)
{
	return session->remote.state != REMOTE_OUT;
}

/* The name that a game is entered under, until the player gives another. */
struct name session_name(const struct session *session);
/* What others see, in a room, a list or a recording. It is never empty. */
struct name session_pilot_name(const struct session *session);
/* Whether they have one of their own choosing. */
bool session_has_name(const struct session *session);
/* Whether the settings give the name, which comes before any that is signed. */
bool session_name_is_set(const struct session *session);

/* False too if the ledger cannot say, which is then the store's error. */
bool session_has_earned(const struct session *session, enum hull hull);
/* For a new game: the command line's, earned or not; or else the settings', if it is earned. */
enum hull session_hull(const struct session *session);

/* A new game, as the command line and the settings describe it. A hull that has not been earned
 * makes it practice. */
struct plan session_plan(const struct session *session, bool daily);
/* Another of the same sort as this. */
struct plan session_plan_again(const struct session *session, const struct scene *last);

/* Takes effect, and is written to the player's file. Says nothing if that worked. */
struct message session_change_settings(struct session *session, const struct settings *changed);
/* Lets them in, or shuts them out, as the settings page would. */
void session_switch_watchers(struct session *session);

/* Starts a picture as the settings would have it, and brings one up to date with them. */
void session_start_picture(const struct session *session, struct picture *picture,
                           struct viewpoint from);
void session_update_picture(const struct session *session, struct picture *picture);
/* Call when a picture has followed a scene. It rings only for one who is `flying` the ship. */
void session_take_bell(struct session *session, struct picture *picture, bool flying);

/* Makes the store's error the notice. Returns whether there was any. */
bool session_take_error(struct session *session);
/* The last try to enter a finished game, as its last page is left. */
void session_close_entry(struct session *session);
/* Call once the screens have closed. A seat in a room is kept for the player to come back to. */
void session_stop(struct session *session);

#endif
