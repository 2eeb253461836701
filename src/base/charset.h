/* Whether the player's terminal reads UTF-8, and printing for one that does not. There the bytes
 * of a character would be junk, and some of them control codes. */
#ifndef BASE_CHARSET_H
#define BASE_CHARSET_H

#include <stdbool.h>
#include <stdio.h>

/* By the environment's locale or, if this machine lacks that locale, by its name. */
bool charset_is_utf8(void);

/* Whether the stream is a terminal that does not read UTF-8. A pipe or a file takes any bytes. */
bool charset_wants_ascii(FILE *stream);
/* Prints UTF-8. Where ASCII is wanted, any other character becomes a '?' for each of its columns.
 */
void charset_print(FILE *stream, const char *text);
/* For a name among other columns. One that reads from right to left is put between marks that keep
 * it in its place. A pipe gets them too, since that is how ssh brings a table to a terminal. */
void charset_print_name(FILE *stream, const char *name);

#endif
