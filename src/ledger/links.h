/* The codes by which a second key joins a player. Times are in Unix seconds. */
#ifndef LEDGER_LINKS_H
#define LEDGER_LINKS_H

#include "ledger/score.h"
#include "ledger/sql.h"

enum {
	LINKS_MINUTES = 10,        /* that a code lasts, and a wrong guess counts */
	LINKS_KEY_GUESSES = 5,     /* in that time */
	LINKS_HOST_GUESSES = 1000, /* from all keys together, since keys cost nothing */
	LINKS_MOST_KEYS = 16,      /* for a player */
};

/* Forty bits, as "ABCD-EFGH". */
struct link_code {
	char text[10];
};

enum link_verdict {
	LINK_GOOD,
	LINK_WRONG, /* or used, or too old, or a banned player's */
	LINK_KEY_GUESSED_OUT,
	LINK_HOST_GUESSED_OUT,
	LINK_SAME_PLAYER,
	LINK_TOO_MANY_KEYS,
};

/* Takes the place of any earlier code of the player's. */
struct link_code links_offer(struct ledger *ledger, int64_t player, int64_t now);
/* Forgives case, spaces, a missing dash, O for 0, and I or L for 1. False if it is no code. */
bool links_read_code(const char *typed, struct link_code *code);

/* Whether this key may join by this code, and whom. A wrong guess is counted. */
enum link_verdict links_try(struct ledger *ledger, struct digest key, struct link_code code,
                            int64_t now, int64_t *player);
/* Uses up the player's code. If the key has a player already, that one's games and keys come too,
 * and so does their name if `player` has none. */
void links_join(struct ledger *ledger, const struct visitor *visitor, int64_t player);

#endif
