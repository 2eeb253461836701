/* The player's own game, run in this process and kept in their store. */
#ifndef FEED_SOLO_H
#define FEED_SOLO_H

#include "feed/broadcast.h"
#include "feed/feed.h"
#include "ledger/ledger.h"
#include "saves/saves.h"

/* It must start zeroed. */
struct solo {
	struct feed feed;
	struct store *store;
	struct save save;
	struct save_lock hold;
	struct broadcast broadcast;
	bool changed;                 /* since it was last written */
	struct save_summary replaced; /* a saved game that has yet to make way for this one */
	struct error failure;         /* why a save last failed */
	bool result_kept;             /* the last finished game's, so that it can yet be entered */
	bool mended;                  /* whether a later one has worked */
};

/* `may_replace`: the player has agreed to end the saved game of this mode. Unless it is practice,
 * its score is entered. */
void solo_start(struct solo *solo, struct store *store, struct setup setup, enum mode mode,
                bool may_replace);
/* Takes up the saved game, with the newest progress of any process that is playing it. False if
 * there is none, or, with an error, if that process will not save. */
bool solo_continue(struct solo *solo, struct store *store, enum mode mode);

/* Whether to record, whether others may watch, and the name that they see. Call before the first
 * game and whenever one of them changes; it takes effect at once. */
void solo_share(struct solo *solo, bool record, bool watchable, struct name name);
/* For the recording of a game that has been signed since it ended. */
void solo_sign(struct solo *solo, int64_t game, struct name name);

void solo_note_pause(struct solo *solo);
/* Whether the save on disk is the one that this process last wrote or took. */
bool solo_is_saved(const struct solo *solo);
/* Whether this error was a failure to save that has since been put right. */
bool solo_has_mended(const struct solo *solo, const struct error *error);
/* Saves for a process that wants the game. Returns whether it has now taken it. */
bool solo_offer(struct solo *solo);

/* Ends the game, and removes its save once the result is safe. The caller then calls ledger_enter,
 * which gives the cause if it was not. False, with an error, if another process has taken the game
 * over. */
bool solo_finish(struct solo *solo, struct name name, struct result *result);
/* Lets go of the save, if there is one, and of the recording, which the store may then drop. So for
 * a finished game call it once that has been entered. Starting another game calls it too. */
void solo_stop(struct solo *solo);

#endif
