/* A host's bans. They are files in `bans`, named for keys, so they hold whatever state the
 * ledger is in, and need no player. A player is banned if any of their keys is.
 *
 * A key has one file named by its digest, and one by bans_name; either is a ban. */
#ifndef LEDGER_BANS_H
#define LEDGER_BANS_H

#include "ledger/keys.h"

#define BANS_FOLDER "bans"

/* What a key's ban is filed under. Unlike the key's digest, it can be had from the log. */
struct digest bans_name(const char *fingerprint);

bool bans_has_key(const char *folder, const struct visitor *visitor);
bool bans_has_player(struct ledger *ledger, int64_t player);

/* These two leave the cause of a failure in errno. */
bool bans_add(const char *folder, const struct key_rows *keys);
/* Call bans_forget_old first, and commit it. A fingerprint alone will do, or any key from
 * bans_list in its place. */
bool bans_remove(const char *folder, const struct key_rows *keys);

/* One of the files. A key has two, unless only its fingerprint or its digest was known. */
struct ban {
	struct digest file;
	char key[FINGERPRINT_SIZE]; /* the fingerprint, or else the file's name; safe to show */
};

struct bans {
	struct ban *list; /* in the order of their keys; free it */
	size_t count;
};

/* False sets errno, and leaves nothing to free. */
bool bans_list(const char *folder, struct bans *bans);
/* Whether bans_list would give this key. */
bool bans_lists(const char *folder, const char *key);

/* A ledger may have bans in `players.banned`. This gives each of those its files, and then makes
 * `bans/complete`, so that it is done once. */
void bans_take_old(struct ledger *ledger);
void bans_forget_old(struct ledger *ledger, int64_t player);
/* Whether every ban can be seen, with or without the ledger's help. If not, errno has the cause. */
bool bans_are_known(const char *folder, bool with_ledger);

#endif
