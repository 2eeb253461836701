/* The keys of a host's player. */
#ifndef LEDGER_KEYS_H
#define LEDGER_KEYS_H

#include "ledger/sql.h"
#include "ledger/visitor.h"

/* Stands for the fingerprint of a key that is known only by its folder, until it visits. */
#define KEYS_UNKNOWN "-"

enum {
	KEYS_MOST = 16
};

struct key_row {
	struct digest digest;
	char fingerprint[FINGERPRINT_SIZE]; /* safe to show */
};

struct key_rows {
	/* A key has a second row if it was first known by a whole certificate. */
	struct key_row list[2 * KEYS_MOST];
	int count;
};

/* In the order of their fingerprints. */
struct key_rows keys_of(struct ledger *ledger, int64_t player);
/* The same, with one row for each fingerprint. */
struct key_rows keys_to_show(struct ledger *ledger, int64_t player);

/* Gives the key to this player, whoever had it. */
void keys_put(struct ledger *ledger, const struct visitor *visitor, int64_t player);
/* The player's link code goes too, since that key may have seen it. */
void keys_remove(struct ledger *ledger, int64_t player, const char *fingerprint);
/* Notes that the player's folder, which their unfinished recordings follow, has this name. */
void keys_set_home(struct ledger *ledger, int64_t player, struct digest home);

#endif
