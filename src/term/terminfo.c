#include "term/terminfo.h"

#include <curses.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "base/text.h"

/* Adds a terminfo string, less the padding that only hardware terminals of the 1980s need. */
static void add_capability(char sequence[TERMINFO_LONGEST_SEQUENCE], const char *text)
{
	size_t length = strlen(sequence);

	for (; text && *text && length + 1 < TERMINFO_LONGEST_SEQUENCE; text++) {
		if (strncmp(text, "$<", 2) == 0 && strchr(text, '>'))
			text = strchr(text, '>');
		else
			sequence[length++] = *text;
	}
	sequence[length] = '\0';
}

static void describe(struct terminfo_traits *traits)
{
	const char *address = tigetstr("cup");

	*traits = (struct terminfo_traits){.addressable = address != NULL,
	                                   .ansi = address && strncmp(address, "\033[", 2) == 0};
	add_capability(traits->enter, tigetstr("smcup"));
	add_capability(traits->enter, tigetstr("sgr0"));
	add_capability(traits->enter, tigetstr("civis"));
	add_capability(traits->leave, tigetstr("sgr0"));
	/* A frame cut short can leave a scrolling region set. */
	add_capability(traits->leave, traits->ansi ? "\033[r" : NULL);
	add_capability(traits->leave, tigetstr("cnorm"));
	/* The home and erase come first for terminals whose second screen is switched off. */
	add_capability(traits->leave, tigetstr("home"));
	add_capability(traits->leave, tigetstr("ed"));
	add_capability(traits->leave, tigetstr("rmcup"));
}

const char *terminfo_choose(const char *name, struct terminfo_traits *traits)
{
	const char *const names[] = {name, "xterm-256color", "xterm", "vt100"};
	int problem;

	*traits = (struct terminfo_traits){.addressable = false};
	/* Even where there is no description of it, this one must not be taken for an xterm. */
	if (name && strcmp(name, "dumb") == 0)
		return name;
	for (size_t i = 0; i < COUNT_OF(names); i++) {
		if (names[i] && *names[i] && setupterm(names[i], STDOUT_FILENO, &problem) == OK) {
			describe(traits);
			del_curterm(cur_term);
			return names[i];
		}
	}
	return NULL;
}
