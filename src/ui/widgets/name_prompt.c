#include "ui/widgets/name_prompt.h"

#include <string.h>

#include "presence/slots.h"
#include "ui/widgets/labels.h"

void name_prompt_open(struct name_prompt *prompt, struct store *store, int64_t game,
                      struct name standing, struct name offer)
{
	*prompt = (struct name_prompt){.state = PROMPT_ASKING,
	                               .store = store,
	                               .game = game,
	                               .standing = standing,
	                               .name = offer};
}

static void give_up(struct name_prompt *prompt)
{
	if (prompt->refusal == NAMING_FAILED)
		prompt->store->error = prompt->error;
	prompt->state = PROMPT_CLOSED;
}

void name_prompt_sign(struct name_prompt *prompt)
{
	struct store *store = prompt->store;
	const enum role role = store->role;
	struct name typed = prompt->name;

	if (prompt->edited)
		(void)name_typed(prompt->name.text, &typed);
	prompt->name = typed.text[0] ? typed : prompt->standing;
	prompt->refusal = NAMING_DONE;
	/* A host would refuse the names that it gives to guests and to the nameless. */
	if (!prompt->name.text[0] ||
	    (store->role != ROLE_LOCAL && strcmp(prompt->name.text, prompt->standing.text) == 0)) {
		give_up(prompt);
		return;
	}
	prompt->refusal = ledger_sign(store, prompt->game, prompt->name, &store->error);
	prompt->edited = false;
	if (prompt->refusal == NAMING_DONE) {
		prompt->state = PROMPT_SIGNED;
		slots_note_name(store);
	} else {
		prompt->error = store->error;
		store->error.text[0] = '\0';
	}
	/* The host had no room for another player, so no other name would do either. */
	if (store->role != role)
		give_up(prompt);
}

void name_prompt_close(struct name_prompt *prompt)
{
	if (prompt->state == PROMPT_ASKING && (prompt->edited || prompt->refusal == NAMING_FAILED))
		name_prompt_sign(prompt);
	if (prompt->state == PROMPT_ASKING)
		give_up(prompt);
}

static void erase_last(char *text)
{
	size_t length = strlen(text);

	while (length > 0 && text_character_size((unsigned char)text[--length]) == 0)
		continue;
	text[length] = '\0';
}

/* Takes no more than a table will show. */
static void type(struct name *name, uint32_t character)
{
	char longer[sizeof name->text + TEXT_LONGEST_CHARACTER];
	char composed[2 * sizeof longer];

	memcpy(longer, name->text, sizeof name->text);
	text_encode(character, longer + strlen(longer));
	text_compose(composed, sizeof composed, longer);
	if (text_length(composed) <= NAME_LENGTH && text_width(composed) <= NAME_LENGTH)
		text_copy_safe(name->text, sizeof name->text, composed);
}

/* A local high score is signed by either key: nobody else has a claim on the name. */
static bool escape_signs(const struct name_prompt *prompt)
{
	return prompt->store->role == ROLE_LOCAL && prompt->game != 0 &&
	       prompt->refusal == NAMING_DONE;
}

void name_prompt_key(struct name_prompt *prompt, struct key key)
{
	char *text = prompt->name.text;

	if (key.code == K_ENTER || (key.code == K_ESCAPE && escape_signs(prompt))) {
		name_prompt_sign(prompt);
	} else if (key.code == K_ESCAPE) {
		give_up(prompt);
	} else if (key.code == K_BACKSPACE) {
		erase_last(text);
		prompt->edited = true;
	} else if (text_printable(key.code) && (key.code != ' ' || (prompt->edited && text[0]))) {
		if (!prompt->edited)
			text[0] = '\0';
		type(&prompt->name, key.code);
		prompt->edited = true;
	}
}

void name_prompt_edit(struct name *name, struct key key)
{
	if (key.code == K_BACKSPACE)
		erase_last(name->text);
	else if (text_printable(key.code))
		type(name, key.code);
}

void name_prompt_add_field(struct panel *panel, const char *label, struct name name)
{
	const struct short_name shown = labels_name(name.text, NAME_LENGTH);
	const int width = text_width(shown.text);

	PANEL_ADD(panel, INK_BOLD, "%s%s_%*s", label, shown.text, NAME_LENGTH - width, "");
	panel_rest_cursor(panel, text_width(label) + width);
}

void name_prompt_add_question(struct panel *panel, const struct name_prompt *prompt)
{
	if (prompt->refusal == NAMING_REFUSED)
		panel_wrap(panel, INK_ORANGE, "", prompt->error.text);
	else if (prompt->refusal == NAMING_FAILED)
		panel_wrap(panel, INK_ORANGE, "Not kept: ", labels_cause(&prompt->error).text);
	else if (prompt->store->role == ROLE_GUEST)
		PANEL_ADD(panel, INK_PLAIN, "You are a guest, marked " GUEST_MARK " in tables");
	else if (prompt->store->role == ROLE_PLAYER)
		PANEL_ADD(panel, INK_PLAIN, "Pick a name that is yours alone");
	name_prompt_add_field(panel, "Your name: ", prompt->name);
}

void name_prompt_add(struct panel *panel, const struct name_prompt *prompt)
{
	name_prompt_add_question(panel, prompt);
	if (escape_signs(prompt))
		PANEL_ADD(panel, INK_PLAIN, "Type it, then press Enter");
	else if (prompt->standing.text[0])
		PANEL_ADD(panel, INK_PLAIN, "Enter sign   Esc stay %s",
		          labels_name(prompt->standing.text, NAME_LENGTH).text);
	else
		PANEL_ADD(panel, INK_PLAIN, "Enter sign   Esc not now");
}
