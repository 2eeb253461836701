/* What a visitor's ssh command asks for. Its first word is only ever compared with a fixed list. */
#ifndef HOST_REQUEST_H
#define HOST_REQUEST_H

#include <stdio.h>

#include "ledger/score.h"

/* Stands between a link code and its token. */
#define REQUEST_CONFIRM "confirm"

enum request_kind {
	REQUEST_TITLE,
	REQUEST_DAILY,
	REQUEST_CREW,
	REQUEST_ARENA,
	REQUEST_RIVALS,
	REQUEST_JOIN,
	REQUEST_WATCH,
	REQUEST_SCORES,
	REQUEST_WHO,
	REQUEST_RECORDING,
	REQUEST_LINK,
	REQUEST_LINK_CODE,
	REQUEST_KEYS,
	REQUEST_UNLINK,
	REQUEST_HELP,
	REQUEST_UNKNOWN,
};

struct scores_request {
	enum mode mode; /* MODE_RANKED for all the solo tables */
	bool month;     /* this one's, and not those of all time */
	bool json;
};

struct request {
	enum request_kind kind;
	char operand[128];       /* a link code or a fingerprint, as it was typed */
	char token[16];          /* what came after REQUEST_CONFIRM */
	struct marked_name name; /* of the player to join, watch or fetch; may be empty */
	struct name room;        /* empty for a public one */
	bool bad_room;           /* what was given for that cannot be a room's name */
	struct scores_request scores;
};

static inline bool request_is_for_room(enum request_kind kind)
{
	return kind == REQUEST_CREW || kind == REQUEST_ARENA || kind == REQUEST_RIVALS;
}

/* The command may be NULL. */
struct request request_parse(const char *command);
/* A name as someone typed it, with or without a guest's mark. False if it is too long to be one. */
bool request_read_name(const char *text, struct marked_name *name);
/* A room's name, which is empty for a public room. False if it would not be kept as it was typed,
 * since two parties who chose different names must not meet. */
bool request_read_room(const char *text, struct name *name);
/* Says what a room's name must be, without repeating the one that was given. Always false. */
bool request_refuse_room(void);
/* For the log. */
const char *request_name(enum request_kind kind);
void request_print_list(FILE *out);

#endif
