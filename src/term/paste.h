/* Keeps pasted text from being taken for keys, however long the paste stalls.
 *
 * A paste's end can be lost, and no time limit tells that from a stall. But the rest of a paste
 * comes in a rush, and a player's key comes alone. So once the rush is long over, a key is held
 * back for a moment: if nothing follows, it was typed, and the paste is at an end. */
#ifndef TERM_PASTE_H
#define TERM_PASTE_H

#include "base/clock.h"
#include "base/key.h"

/* Starts zeroed. */
struct paste {
	bool open;
	usec last_key, last_rush;
	struct key held; /* K_NONE if there is none */
};

void paste_begin(struct paste *paste, usec now);
void paste_end(struct paste *paste);
/* Whether this key is to be ignored, at least for now. */
bool paste_swallows(struct paste *paste, struct key key, usec now);

/* When the key that is held back will have proved to be typed, or NEVER. */
usec paste_deadline(const struct paste *paste);
/* For that time: ends the paste, and returns the key. */
struct key paste_give_up(struct paste *paste);

#endif
