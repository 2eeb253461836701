/* Turns the bytes that a terminal sends into keys and replies. It does no I/O, so it can be fed
 * anything, split anywhere. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include <stddef.h>

#include "base/clock.h"
#include "term/keycode.h"

enum input_kind {
	INPUT_KEY,
	INPUT_FOCUS_LOST,
	INPUT_CURSOR_REPORT,  /* answers CSI 6 n */
	INPUT_ATTRIBUTES,     /* answers CSI c */
	INPUT_KITTY_KEYBOARD, /* answers CSI ? u */
};

struct input {
	enum input_kind kind;
	struct key key;
	int row, column; /* of a cursor report, from 1 */
	uint32_t flags;  /* of the kitty protocol, that are in force */
};

enum decoder_state {
	DECODER_GROUND,
	DECODER_CHARACTER,   /* inside a UTF-8 character */
	DECODER_ESCAPE,      /* after ESC */
	DECODER_LATE_ESCAPE, /* after an ESC that has timed out and been reported as a key */
	DECODER_CSI,
	DECODER_SS3,
	DECODER_SKIP_ONE, /* the Linux console's ESC [ [ A */
	DECODER_STRING,   /* OSC, DCS, APC and the like */
	DECODER_MOUSE,    /* the values after ESC [ M */
};

/* What is still to come, by each way of reading it. */
struct mouse_report {
	int bytes_left, characters_left;
	bool after_lead;
};

/* Pasted text is not taken for keys. A paste's end can be lost, and no time limit tells that from a
 * stall. But the rest of a paste comes in a rush, and a player's key comes alone. So once the rush
 * is long over, a key is held back for a moment: if nothing follows, it was typed, and the paste is
 * at an end. */
struct paste {
	bool open;
	usec last_key, last_rush;
	struct key held; /* K_NONE if there is none */
};

/* Starts zeroed. */
struct decoder {
	enum decoder_state state;
	char bytes[128]; /* of the sequence so far */
	size_t length;   /* reaches sizeof bytes when it is too long to mean anything */
	usec last_byte;
	bool after_return; /* so a line feed is the rest of the same Enter */
	struct mouse_report mouse;
	struct paste paste;
	bool kitty; /* set by the owner while every key comes as a sequence, with its release */
};

enum {
	DECODER_MOST_INPUTS = KEYCODE_PARTS
};

/* Returns how many inputs the byte completes. */
int decoder_feed(struct decoder *decoder, unsigned char byte, usec now,
                 struct input inputs[DECODER_MOST_INPUTS]);

/* When decoder_expire would next have something to say, or NEVER. */
usec decoder_deadline(const struct decoder *decoder);
/* Returns true when an ESC has waited long enough to be the Esc key, or a key in a paste to be the
 * player's own. */
bool decoder_expire(struct decoder *decoder, usec now, struct input *input);

#endif
