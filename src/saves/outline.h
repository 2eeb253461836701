/* A file's sections and values, held in memory so that an upgrade can rearrange them. */
#ifndef SAVES_OUTLINE_H
#define SAVES_OUTLINE_H

#include "base/reader.h"

/* A section's heading, or one of the values that follow it. */
struct line {
	struct line *next;
	enum entry_kind kind;
	int number; /* in the file; a line that was added has its neighbour's */
	char name[sizeof((struct entry *)0)->name];
	char value[];
};

struct outline {
	struct line *start; /* a nameless section, for the values before the first heading */
	bool incomplete;    /* memory ran out, and something was left out */
};

/* Reads what is left of a file. Call outline_free whatever it returns. */
bool outline_read(struct outline *outline, struct reader *reader, struct parse_error *error);
void outline_free(struct outline *outline);

/* Each of the rest takes NULL for a section that is not there, and then does nothing. That leaves
 * a damaged file damaged, for the parser to report. */

/* The next section of this name after a line, or NULL. */
struct line *outline_section(const struct line *after, const char *name);
/* A section's value of this name, or NULL. */
const char *outline_value(const struct line *section, const char *name);
/* Whether that value is there and is this word. */
bool outline_is(const struct line *section, const char *name, const char *word);

/* Puts a new section just before another, and returns it. */
struct line *outline_add_section(struct outline *outline, struct line *before, const char *name);
/* Puts a value first in a section. A NULL value adds nothing. */
void outline_add(struct outline *outline, struct line *section, const char *name,
                 const char *value);
void outline_remove(struct line *section, const char *name);

#endif
