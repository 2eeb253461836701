/* The operator's commands. Only the command line leads here, never a visitor's command. */
#ifndef CLI_ADMIN_H
#define CLI_ADMIN_H

#include <stdbool.h>
#include <stdio.h>

enum {
	ADMIN_MOST_WORDS = 3
};

/* A command and its operands; NULL past the last. */
struct admin_words {
	const char *list[ADMIN_MOST_WORDS];
};

/* Whether it is a command with the right operands. If not, it has said why. */
bool admin_check(struct admin_words words);
/* For words that have been checked. On failure it has said why. */
bool admin_run(FILE *out, const char *folder, struct admin_words words);

void admin_print_help(FILE *out);
/* If not, it has said so. A slip in the folder's name must not start a new arcade there. */
bool admin_is_arcade(const char *folder);

#endif
