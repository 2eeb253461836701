/* What a visitor's ssh command asks for. Its first word is only ever compared with a fixed list. */
#ifndef HOST_REQUEST_H
#define HOST_REQUEST_H

#include <stdio.h>

#include "base/name.h"

/* Stands between a link code and its token. */
#define REQUEST_CONFIRM "confirm"

enum request_kind {
	REQUEST_TITLE,
	REQUEST_DAILY,
	REQUEST_ARENA,
	REQUEST_RIVALS,
	REQUEST_WATCH,
	REQUEST_SCORES,
	REQUEST_SCORES_JSON,
	REQUEST_CREWS,
	REQUEST_CREWS_JSON,
	REQUEST_WHO,
	REQUEST_RECORDING,
	REQUEST_LINK,
	REQUEST_JOIN,
	REQUEST_KEYS,
	REQUEST_UNLINK,
	REQUEST_HELP,
	REQUEST_UNKNOWN,
};

struct request {
	enum request_kind kind;
	char operand[128]; /* a link code or a fingerprint, as it was typed */
	char token[16];    /* what came after REQUEST_CONFIRM */
	struct name name;  /* a player's or a room's; empty if none was given */
	bool guest;        /* the name came with a guest's mark */
	bool bad_room;     /* what came after `arena` or `rivals` cannot be a room's name */
};

/* The command may be NULL. */
struct request request_parse(const char *command);
/* A name as someone typed it, with or without a guest's mark. False if it is too long to be one. */
bool request_read_name(const char *text, struct name *name);
/* A room's name, which is empty for a public room. False if it would not be kept as it was typed,
 * since two parties who chose different names must not meet. */
bool request_read_room(const char *text, struct name *name);
/* Says what a room's name must be, without repeating the one that was given. Always false. */
bool request_refuse_room(void);
/* For the log. */
const char *request_name(enum request_kind kind);
void request_print_list(FILE *out);

#endif
