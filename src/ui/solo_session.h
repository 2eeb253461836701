/* A game that runs in this process, the player's or the demo, with what goes along with it: its
 * save, its recordings and its ghost. */
#ifndef UI_SOLO_SESSION_H
#define UI_SOLO_SESSION_H

#include "feed/ghost.h"
#include "ui/session.h"

/* It starts zeroed, but for `session`. */
struct solo_session {
	struct session *session;
	struct feed *feed;      /* NULL until a game has started */
	struct name shown_name; /* to watchers, and in the recording */
	struct ghost ghost;
	/* Of a daily game, as last checked. */
	struct message deadline;
	bool late;
};

/* `may_replace` is as for solo_start. */
void solo_session_start(struct solo_session *game, struct plan plan, bool may_replace);
/* False if there is no such save to be had. */
bool solo_session_continue(struct solo_session *game, enum mode mode);
void solo_session_take_settings(struct solo_session *game);
void solo_session_step(struct solo_session *game, const struct command *command);
/* Returns whether a daily game has become late since the last call. */
bool solo_session_check_deadline(struct solo_session *game);
/* Brings the disk up to date. */
enum keeping solo_session_keep(struct solo_session *game);

/* Whether it has points that belong in a table. */
bool solo_session_has_score(const struct solo_session *game);
/* Ends it, and starts the session's entry. False if another process has taken it over. */
bool solo_session_finish(struct solo_session *game);
/* The session keeps hold of the save, and of the recording until the score is entered. */
void solo_session_close(struct solo_session *game);

#endif
