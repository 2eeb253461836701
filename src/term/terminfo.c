#include "term/terminfo.h"

#include <curses.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "base/text.h"

/* Few descriptions name these: the end of any string that is open, ANSI mode rather than VT52,
 * addresses from the corner, no side margins, and ASCII as the character set in use. */
#define ANSI_MEND "\033\\\033<\033[?6l\033[?69l\033(B\017"

static TERMINAL *set_aside;

bool terminfo_load(const char *name)
{
	int problem;

	set_aside = set_curterm(NULL);
	if (setupterm(name, STDOUT_FILENO, &problem) == OK)
		return true;
	terminfo_unload();
	return false;
}

void terminfo_unload(void)
{
	del_curterm(set_curterm(set_aside));
}

bool terminfo_flag(const char *capability)
{
	return tigetflag(capability) > 0;
}

int terminfo_number(const char *capability)
{
	const int number = tigetnum(capability);

	return number > 0 ? number : 0;
}

bool terminfo_has(const char *capability)
{
	return tigetstr(capability) != NULL;
}

void terminfo_append(char *text, size_t size, const char *capability, int first, int second)
{
	const char *from = tigetstr(capability);
	size_t length = strlen(text);

	/* tiparm is too new for macOS. */
	if (from && strstr(from, "%p"))
		from = tparm(from, (long)first, (long)second, 0L, 0L, 0L, 0L, 0L, 0L, 0L);
	for (; from && *from && length + 1 < size; from++) {
		if (strncmp(from, "$<", 2) == 0 && strchr(from, '>'))
			from = strchr(from, '>');
		else
			text[length++] = *from;
	}
	text[length] = '\0';
}

static void add(char sequence[TERMINFO_LONGEST_SEQUENCE], const char *capability)
{
	terminfo_append(sequence, TERMINFO_LONGEST_SEQUENCE, capability, 0, 0);
}

static void describe(struct terminfo_traits *traits)
{
	const char *address = tigetstr("cup");

	*traits = (struct terminfo_traits){.addressable = address != NULL,
	                                   .ansi = address && strncmp(address, "\033[", 2) == 0,
	                                   .repeats = terminfo_has("rep")};
	add(traits->enter, "smcup");
	add(traits->enter, "sgr0");
	add(traits->enter, "civis");

	if (traits->ansi)
		strcpy(traits->mend, ANSI_MEND);
	/* No capability means a scrolling region of the whole screen, whatever its size. */
	if (traits->ansi && terminfo_has("csr"))
		strcpy(traits->mend, ANSI_MEND "\033[r");
	add(traits->mend, "rmacs");
	add(traits->mend, "sgr0");
	add(traits->mend, "rmir");
	/* Only here does a painter count on wrapping. Neither counts on what a line feed does. */
	if (terminfo_flag("am") && !terminfo_flag("xenl"))
		add(traits->mend, "smam");

	memcpy(traits->leave, traits->mend, sizeof traits->leave);
	add(traits->mend, "civis");
	add(traits->leave, "cnorm");
	/* The home and erase come first for terminals whose second screen is switched off. */
	add(traits->leave, "home");
	add(traits->leave, "ed");
	add(traits->leave, "rmcup");
}

const char *terminfo_choose(const char *name, struct terminfo_traits *traits)
{
	const char *const names[] = {name, "xterm-256color", "xterm", "vt100"};

	*traits = (struct terminfo_traits){.addressable = false};
	/* Even where there is no description of it, this one must not be taken for an xterm. */
	if (name && strcmp(name, "dumb") == 0)
		return name;
	for (size_t i = 0; i < COUNT_OF(names); i++) {
		if (names[i] && *names[i] && terminfo_load(names[i])) {
			describe(traits);
			terminfo_unload();
			return names[i];
		}
	}
	return NULL;
}
