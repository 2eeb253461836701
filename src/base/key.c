#include "base/key.h"

#include <string.h>

#include "base/text.h"

/* A code's first name is the one shown. The punctuation here means something else in a file. */
static const struct {
	const char *name;
	uint32_t code;
} names[] = {
	{"Up", K_UP},
	{"Down", K_DOWN},
	{"Left", K_LEFT},
	{"Right", K_RIGHT},
	{"Home", K_HOME},
	{"End", K_END},
	{"PgUp", K_PAGE_UP},
	{"PageUp", K_PAGE_UP},
	{"PgDn", K_PAGE_DOWN},
	{"PageDown", K_PAGE_DOWN},
	{"Insert", K_INSERT},
	{"Delete", K_DELETE},
	{"Centre", K_CENTRE},
	{"Center", K_CENTRE},
	{"Space", ' '},
	{"Tab", K_TAB},
	{"Enter", K_ENTER},
	{"Return", K_ENTER},
	{"Esc", K_ESCAPE},
	{"Escape", K_ESCAPE},
	{"Backspace", K_BACKSPACE},
	{"Comma", ','},
	{"Semicolon", ';'},
	{"Hash", '#'},
	{"Quote", '"'},
	{"Apostrophe", '\''},
};

static uint32_t control_from_name(const char *name)
{
	char prefix[sizeof "ctrl"];

	text_copy_safe(prefix, sizeof prefix, name);
	if (strlen(name) != strlen("ctrl-x") || !text_same_word(prefix, "ctrl") ||
	    !strchr("-+", name[4]))
		return K_NONE;
	/* The terminal keeps Ctrl-C and Ctrl-Z; the others arrive as Backspace, Tab and Enter. */
	const uint32_t letter = text_fold((unsigned char)name[5]);
	return letter >= 'a' && letter <= 'z' && !strchr("czhijm", (int)letter) ? K_CONTROL(letter)
	                                                                        : K_NONE;
}

uint32_t key_from_name(const char *name)
{
	for (size_t i = 0; i < COUNT_OF(names); i++)
		if (text_same_word(name, names[i].name))
			return names[i].code;
	if (text_length(name) != 1)
		return control_from_name(name);
	const uint32_t character = text_next(&name);
	return text_printable(character) ? text_fold(character) : K_NONE;
}

struct key_label key_label(uint32_t code)
{
	struct key_label name;

	for (size_t i = 0; i < COUNT_OF(names); i++) {
		if (names[i].code == code) {
			text_copy_safe(name.text, sizeof name.text, names[i].name);
			return name;
		}
	}
	if (code < ' ')
		text_format(name.text, sizeof name.text, "Ctrl-%c", (char)(code + '@'));
	else
		text_encode(code, name.text);
	return name;
}

bool key_is(struct key key, uint32_t letter)
{
	return text_fold(key.code) == letter || key.latin == letter;
}
