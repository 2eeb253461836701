/* What the terminal's description says. Apart from the rest because <term.h> makes macros of
 * words such as "lines" and "bell". */
#ifndef TERM_TERMINFO_H
#define TERM_TERMINFO_H

#include <stdbool.h>

enum {
	TERMINFO_LONGEST_SEQUENCE = 256
};

struct terminfo_traits {
	bool addressable; /* it can move its cursor; without that the rest means nothing */
	bool ansi;        /* it can be sent private modes and queries */
	char enter[TERMINFO_LONGEST_SEQUENCE];
	char leave[TERMINFO_LONGEST_SEQUENCE];
};

/* Returns the name to go by: this one or, if it is NULL or unknown on this machine, a common
 * terminal's. Returns NULL if there is none of those either. */
const char *terminfo_choose(const char *name, struct terminfo_traits *traits);

#endif
