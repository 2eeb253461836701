/* Asks for a name, in a panel, and signs with it. */
#ifndef UI_WIDGETS_NAME_PROMPT_H
#define UI_WIDGETS_NAME_PROMPT_H

#include "base/key.h"
#include "draw/text/panel.h"
#include "ledger/ledger.h"

enum name_prompt_state {
	PROMPT_CLOSED, /* never opened, or left with the name as it was */
	PROMPT_ASKING,
	PROMPT_SIGNED,
};

/* Starts zeroed. */
struct name_prompt {
	enum name_prompt_state state;
	struct store *store;
	int64_t game;
	struct name standing; /* what they are called if they give no other */
	struct name name;
	bool edited;
	enum naming refusal; /* of the last name given; NAMING_DONE for none */
	struct error error;  /* its cause; a failure is reported only if the player gives up */
};

/* `game` is as for ledger_sign. The first letter typed replaces `offer`. */
void name_prompt_open(struct name_prompt *prompt, struct store *store, int64_t game,
                      struct name standing, struct name offer);
void name_prompt_key(struct name_prompt *prompt, struct key key);
/* As Enter does. */
void name_prompt_sign(struct name_prompt *prompt);
/* Signs with whatever has been typed, if anything has, and asks no more. */
void name_prompt_close(struct name_prompt *prompt);

void name_prompt_add(struct panel *panel, const struct name_prompt *prompt);
/* The same without its keys. */
void name_prompt_add_question(struct panel *panel, const struct name_prompt *prompt);

/* For a name that is not a player's: takes a letter or a backspace, and shows the result. */
void name_prompt_edit(struct name *name, struct key key);
void name_prompt_add_field(struct panel *panel, const char *label, struct name name);

#endif
