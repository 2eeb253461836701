/* A recording as it is played: its speed, its place, and the picture that has built up there. */
#ifndef UI_WIDGETS_PLAYHEAD_H
#define UI_WIDGETS_PLAYHEAD_H

#include "draw/picture.h"
#include "feed/replay.h"

/* A speed is a power of two. */
enum {
	PLAYHEAD_SLOWEST = -2,
	PLAYHEAD_FASTEST = 4,
};

/* It must start zeroed. */
struct playhead {
	struct replay replay;
	struct picture picture;
	int speed;
	int32_t owed; /* of a tick, in steps of the slowest speed */
	bool paused;
	bool following; /* it keeps up with a live game */
	bool damaged;   /* it can go no further from here */
};

/* Call once `replay` has been opened. */
void playhead_start(struct playhead *playhead, bool calm);
/* Call 30 times a second. */
void playhead_tick(struct playhead *playhead);

int32_t playhead_now(const struct playhead *playhead);
/* Whether there is nothing more to show, for now. */
bool playhead_at_end(const struct playhead *playhead);
bool playhead_is_live(const struct playhead *playhead);
bool playhead_shows_room(const struct playhead *playhead);
/* Whether all has been shown, and no more is on its way. */
bool playhead_has_ended(const struct playhead *playhead);
/* Whether all has been shown up to its player's pause. */
bool playhead_awaits_player(const struct playhead *playhead);

/* Goes to a tick, or to the nearest that there is. */
void playhead_seek(struct playhead *playhead, int32_t tick);
/* Goes to the end; in a live game, stays with the player from there. */
void playhead_catch_up(struct playhead *playhead);
/* Goes to the next wave or death, or with a negative direction to the last. */
void playhead_skip(struct playhead *playhead, int direction);
/* Pauses, a tick on or back. */
void playhead_step(struct playhead *playhead, int direction);
void playhead_pause(struct playhead *playhead, bool paused);
/* In a room's round. */
void playhead_follow_next(struct playhead *playhead);
void playhead_change_speed(struct playhead *playhead, int change);

#endif
