/* Keeps a held key from answering the question that it has just raised.
 *
 * Most terminals send a held key as taps, and its first repeat looks just like a second tap. So
 * that one is held back for a moment: if more follow at once, the key is down. */
#ifndef UI_APP_REPEATS_H
#define UI_APP_REPEATS_H

#include "base/clock.h"
#include "base/key.h"

enum repeat_state {
	REPEAT_NONE,
	REPEAT_WATCHING, /* the last key changed the screen */
	REPEAT_DOUBTED,  /* it has come again, and is being held back */
	REPEAT_HELD,
};

/* Starts zeroed. */
struct repeats {
	enum repeat_state state;
	struct key key;
	usec at;
};

/* Call when a key has changed the screen. */
void repeats_watch(struct repeats *repeats, struct key key, usec now);
/* Whether a key that is not a release is to be acted on now. Call repeats_due first. */
bool repeats_admit(struct repeats *repeats, struct key key, usec now);
/* Whether the key that was held back has proved to be a tap. `next` has just come, or is NULL. */
bool repeats_due(struct repeats *repeats, const struct key *next, usec now);

#endif
