/* Records the player's own game, and lists it for watchers. Nothing here waits, or leaves an error.
 */
#ifndef FEED_BROADCAST_H
#define FEED_BROADCAST_H

#include "feed/feed.h"
#include "ledger/store.h"
#include "presence/live.h"
#include "recording/recorder.h"
#include "saves/save.h"

struct sharing {
	bool record;
	bool watchable; /* on a host, what is recorded while it is not stays private */
	struct name name;
};

/* Zeroed, it has no game and would record none. */
struct broadcast {
	struct sharing sharing;
	enum {
		BROADCAST_IDLE,
		BROADCAST_LIVE,
		BROADCAST_ENDED, /* but retention has yet to be told */
	} state;
	struct store *store;
	struct feed *feed;
	int64_t game;
	int32_t tick;    /* of the latest scene */
	int32_t flushed; /* the tick at which the file was last brought up to date */
	bool paused;
	struct recorder *recorder; /* NULL while nothing is being written */
	enum audience audience;    /* the recorder's */
	struct live_crowd crowd;
};

/* Takes effect at once, and lasts from game to game. */
void broadcast_share(struct broadcast *broadcast, struct sharing sharing);

/* For a new or a continued game, whose feed's `watchers` it then keeps up to date. */
void broadcast_begin(struct broadcast *broadcast, struct store *store, struct feed *feed,
                     int64_t game, bool paused);
/* Call after each of the feed's steps. */
void broadcast_tick(struct broadcast *broadcast);
void broadcast_flush(struct broadcast *broadcast);
/* Until the next tick. A recording that could not be begun is tried again. */
void broadcast_pause(struct broadcast *broadcast);
bool broadcast_may_be_watched(const struct broadcast *broadcast);
/* For while the game stands still, with the time since the last call. Returns whether the feed's
 * `watchers` has changed. */
bool broadcast_count_watchers(struct broadcast *broadcast, int32_t ticks);
/* If a save of about `needed` bytes has failed for lack of room, stops recording and gives it the
 * end of the file. False, with nothing lost, if that would not help. */
bool broadcast_make_room(struct broadcast *broadcast, const struct error *failure, off_t needed);

void broadcast_end(struct broadcast *broadcast, enum recorder_end end);
/* Lets the store decide whether to keep the recording that has ended. */
void broadcast_finish(struct broadcast *broadcast);

/* Completes the recording of a saved game that has been replaced. */
void broadcast_give_up(struct store *store, const struct save *save);

#endif
