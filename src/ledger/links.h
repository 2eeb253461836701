/* The codes by which a second key joins a player. Times are in Unix seconds. */
#ifndef LEDGER_LINKS_H
#define LEDGER_LINKS_H

#include "ledger/keys.h"

enum {
	LINKS_MINUTES = 10 /* that a code lasts */
};

/* Eighty bits, so that guesses need no limit, which one visitor could use up for all. */
struct link_code {
	char text[sizeof "ABCD-EFGH-JKMN-PQRS"];
};

struct link_token {
	char text[sizeof "1a2b3c4d"];
};

enum link_verdict {
	LINK_GOOD,
	LINK_WRONG, /* or used, or too old, or a banned player's */
	LINK_SAME_PLAYER,
	LINK_TOO_MANY_KEYS,
};

/* Takes the place of any earlier code of the player's. */
struct link_code links_offer(struct ledger *ledger, int64_t player, int64_t now);
/* Forgives case, spaces, missing dashes, O for 0, and I or L for 1. False if it is no code. */
bool links_read_code(const char *typed, struct link_code *code);

/* Whether this key may join by this code, and whom. It writes nothing. */
enum link_verdict links_try(struct ledger *ledger, const struct visitor *visitor,
                            struct link_code code, int64_t now, int64_t *player);
/* What confirms this key's use of this code. The code's giver cannot work it out, and so cannot
 * dictate a command that skips the warning. */
struct link_token links_token(struct ledger *ledger, struct digest key, struct link_code code);
/* Uses up the player's code. If the key has a player already, that one's games and keys come too,
 * and so does their name if `player` has none. */
void links_join(struct ledger *ledger, const struct visitor *visitor, int64_t player);

#endif
