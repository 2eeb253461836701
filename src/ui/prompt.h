/* Asks for a name, in a panel, and signs with it. */
#ifndef UI_PROMPT_H
#define UI_PROMPT_H

#include "base/key.h"
#include "draw/panel.h"
#include "ledger/records.h"

enum prompt_state {
	PROMPT_CLOSED, /* never opened, or left with the name as it was */
	PROMPT_ASKING,
	PROMPT_SIGNED,
};

/* Starts zeroed. */
struct prompt {
	enum prompt_state state;
	struct store *store;
	int64_t game;
	struct name standing; /* what they are called if they give no other */
	struct name name;
	bool edited;
	enum naming refusal; /* of the last name given; NAMING_DONE for none */
	struct error error;  /* reported only if the player gives up */
};

/* `game` is as for records_sign. The first letter typed replaces `offer`. */
void prompt_open(struct prompt *prompt, struct store *store, int64_t game, struct name standing,
                 struct name offer);
void prompt_key(struct prompt *prompt, struct key key);
/* Signs with whatever has been typed, if anything has, and asks no more. */
void prompt_close(struct prompt *prompt);

void prompt_add(struct panel *panel, const struct prompt *prompt);

/* For a name that is not a player's: takes a letter or a backspace, and shows the result. */
void prompt_edit(struct name *name, struct key key);
void prompt_add_field(struct panel *panel, const char *label, struct name name);

#endif
