/* What the terminal's description says. Apart from the rest because <term.h> makes macros of
 * words such as "lines" and "bell". */
#ifndef TERM_TERMINFO_H
#define TERM_TERMINFO_H

#include <stdbool.h>
#include <stddef.h>

enum {
	TERMINFO_LONGEST_SEQUENCE = 256
};

struct terminfo_traits {
	bool addressable; /* it can move its cursor; without that the rest means nothing */
	bool ansi;        /* it can be sent private modes and queries */
	bool repeats;     /* it claims the repeat-character sequence */
	char enter[TERMINFO_LONGEST_SEQUENCE];
	char mend[TERMINFO_LONGEST_SEQUENCE]; /* undoes what another program, or half a frame, left
	                                         set */
	char leave[TERMINFO_LONGEST_SEQUENCE];
};

/* Returns the name to go by: this one or, if it is NULL or unknown on this machine, a common
 * terminal's. Returns NULL if there is none of those either. */
const char *terminfo_choose(const char *name, struct terminfo_traits *traits);

/* Makes a description the one that the functions below read, until terminfo_unload. It needs no
 * terminal, and does not disturb curses. Otherwise they read the one that curses has loaded. */
bool terminfo_load(const char *name);
void terminfo_unload(void);

bool terminfo_flag(const char *capability);
/* 0 if there is none. */
int terminfo_number(const char *capability);
bool terminfo_has(const char *capability);
/* Adds a string to `text`, as far as it fits: with its parameters filled in, and less the padding
 * that only hardware terminals of the 1980s need. */
void terminfo_append(char *text, size_t size, const char *capability, int first, int second);

#endif
