/* A player's name, and a file that holds one. */
#ifndef BASE_NAME_H
#define BASE_NAME_H

#include "base/document.h"

enum {
	/* The most characters that a name holds, and the most columns that it has on screen. Wide
	 * characters can need more, so it is drawn through text_fit. */
	NAME_LENGTH = 12,
	NAME_MOST_PARTS = NAME_LENGTH * 18, /* Unicode takes no character apart into more than 18 */
};

/* Always printable UTF-8 without a double quote, so it can be shown or quoted as it is. */
struct name {
	char text[NAME_LENGTH * TEXT_LONGEST_CHARACTER + 1];
};

struct folded_name {
	char text[NAME_MOST_PARTS * TEXT_LONGEST_CHARACTER + 1];
};

/* Makes a name of any text, by trimming it, cutting it short and replacing what it may not hold.
 * A stored name comes through unchanged. */
struct name name_from(const char *text);
/* The same for what a person has just typed, whose accents and spaces are first put in their usual
 * form. False if it had to be cut, or something had to be replaced. */
bool name_typed(const char *text, struct name *name);

/* Whether a character leaves nothing to see. */
bool name_is_blank(uint32_t character);
/* The same for all the ways to write a name that differ in case, spaces, unseen characters, the
 * coding of accents or letters that look alike. The ledger keeps it: that of an ASCII name must
 * never change, and that of any other may, with the release or with Unicode. */
struct folded_name name_fold(struct name name);
/* Whether they fold alike. */
bool name_same(struct name a, struct name b);

/* The name in a file; empty if there is none to be read. */
struct name name_read(const char *path);
/* For a struct name. */
extern const struct format name_format;

#endif
