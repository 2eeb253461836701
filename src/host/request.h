/* What a visitor's ssh command asks for. It is only ever compared with a fixed list. */
#ifndef HOST_REQUEST_H
#define HOST_REQUEST_H

#include <stdio.h>

enum request_kind {
	REQUEST_TITLE,
	REQUEST_DAILY,
	REQUEST_SCORES,
	REQUEST_SCORES_JSON,
	REQUEST_WHO,
	REQUEST_LINK,
	REQUEST_JOIN,
	REQUEST_HELP,
	REQUEST_UNKNOWN,
};

struct request {
	enum request_kind kind;
	char code[32]; /* for REQUEST_JOIN, as it was typed */
};

/* The command may be NULL. */
struct request request_parse(const char *command);
/* For the log. */
const char *request_name(enum request_kind kind);
void request_print_list(FILE *out);

#endif
