/* A recorded game as a feed, whether it is over or is being played now. */
#ifndef FEED_REPLAY_H
#define FEED_REPLAY_H

#include "feed/feed.h"
#include "feed/following.h"
#include "presence/live.h"
#include "recording/playback.h"

enum airing {
	AIRING_STORED, /* not a live game */
	AIRING_FLYING,
	AIRING_PAUSED,  /* or nothing is coming, as when its process is stopped */
	AIRING_OVER,    /* what there is can still be played, as with the next */
	AIRING_LEFT,    /* its player has gone; it is live again if they continue it */
	AIRING_REFUSED, /* its player no longer lets others watch, so nothing more is shown */
};

/* It must start zeroed. At the end, or at damage, a step leaves the scene as it is. */
struct replay {
	struct feed feed;
	struct playback *playback;
	enum audience audience;
	struct error damage;        /* empty unless some has been met */
	struct following following; /* it sets the feed's player */
	enum airing airing;
	struct live_game live; /* as it was last listed */

	struct store *store; /* NULL unless it is live */
	ino_t file;          /* the one that is being read */
	enum airing listed;  /* what `airing` will be once the present has got there */
	int32_t present;
	int32_t starved;    /* ticks for which the present has had nowhere to go */
	int32_t until_look; /* at the list, in ticks */
};

/* Each closes what was open, and on failure says why in `error`. */

/* Opens at the first scene. */
bool replay_open(struct replay *replay, enum audience audience, const char *path,
                 struct error *error);
/* Opens at the present, on the pilot who was last chosen if they fly in it. The process must have a
 * watcher's seat. */
bool replay_watch(struct replay *replay, struct store *store, int64_t game, struct error *error);
void replay_close(struct replay *replay);

static inline const struct contents *replay_contents(const struct replay *replay)
{
	return playback_contents(replay->playback);
}

/* Goes on by a scene. False if there is none, for now. */
bool replay_step(struct replay *replay);
void replay_seek(struct replay *replay, int32_t tick);
/* In a room's round, goes on to the next ship. */
void replay_follow_next(struct replay *replay);
/* In a room's round, goes to about where that person joins and follows them; or to the start. */
void replay_find_pilot(struct replay *replay, struct name name);
/* Stays with a seat whenever anyone has it. */
void replay_follow_seat(struct replay *replay, int32_t seat);

/* For a live game, call 30 times a second, however it is being shown. It moves the scene only if
 * the recording no longer has that one. */
void replay_attend(struct replay *replay);
/* The tick to show to a watcher who has caught up. It moves smoothly, though the file grows in
 * steps, and is less than a second behind the player. For a stored game, the last tick. */
int32_t replay_present(const struct replay *replay);

#endif
