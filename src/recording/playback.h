/* Reads a recording, which may be anyone's and may still be growing, in a fixed amount of memory.
 * Every scene that it gives is safe to draw. */
#ifndef RECORDING_PLAYBACK_H
#define RECORDING_PLAYBACK_H

#include "recording/recording.h"

enum {
	PLAYBACK_MOST_MARKS = 1024
};

struct mark {
	enum {
		MARK_WAVE,
		MARK_DEATH
	} kind;
	int32_t tick;
	int32_t wave;
};

/* Ticks are the scenes' own. A game that was begun unrecorded does not start at 0. */
struct contents {
	struct recording_label label;
	char release[16]; /* that began it; safe to show */
	enum mode mode;
	struct setup setup;
	int32_t first_tick, last_tick;
	int32_t score, wave; /* at the last tick */
	bool complete;       /* it runs to the game's end */
	bool private;        /* at the last tick */
	/* In order. The first scene's wave has one. */
	struct mark marks[PLAYBACK_MOST_MARKS];
	int mark_count;
};

struct playback;

/* NULL, with an error that names the cause, for a file that is missing, foreign, newer, oversized
 * or damaged. One that has only been cut short opens. */
struct playback *playback_open(const char *path, struct error *error);
/* The same, but only the owner gets the private scenes. */
struct playback *playback_open_for(enum audience audience, const char *path, struct error *error);
/* NULL is ignored. */
void playback_close(struct playback *playback);
/* It opens nothing but a regular file, and never waits. */
bool playback_can_open(const char *path);

const struct contents *playback_contents(const struct playback *playback);
/* Takes in whatever has been written since. Cheap when nothing has. If the file has been cut back
 * past the caller's scene, the next scene is the last one that is left. */
void playback_refresh(struct playback *playback);

/* These two must always be given the same scene, unchanged in between. On damage they return false
 * with an error, and leave a scene that is still safe to draw if it was before. */

/* Goes to the last scene at or before a tick, or else to the first. */
bool playback_seek(struct playback *playback, int32_t tick, struct scene *scene,
                   struct error *error);
/* Goes on by one scene, which after a gap is more than one tick. At the end it returns false with
 * no error. */
bool playback_next(struct playback *playback, struct scene *scene, struct error *error);

#endif
