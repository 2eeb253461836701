/* Finished games that the ledger has yet to take, one file each in the folder `waiting`. A round
 * has one for each pilot.
 *
 * The figures are the file's name, so that keeping one needs no lock and no room for data. Only
 * the player's name is inside, and it can be spared. docs/ledger.md has the format. */
#ifndef LEDGER_WAITING_H
#define LEDGER_WAITING_H

#include <dirent.h>

#include "ledger/waiter.h"

enum {
	WAITING_MOST = 10000 /* files of games, and as many of rounds */
};

/* If no file can be made, the one at `spare`, which may be NULL, is moved there instead. On
 * failure the cause is in errno. */
bool waiting_add(const char *folder, const struct result *result, const char *spare);
bool waiting_add_round(const char *folder, const struct round_part *parts, int count);
/* A game, or any part of a round. */
bool waiting_has(const char *folder, int64_t game);

/* A walk through them all, which passes over any other file. */
struct waiting {
	DIR *listing; /* NULL if there is no folder */
	struct path folder, latest;
};

struct waiting waiting_open(const char *folder);
bool waiting_next(struct waiting *waiting, struct waiter *waiter);
/* The one that waiting_next last gave. */
void waiting_remove(const struct waiting *waiting);
void waiting_close(struct waiting *waiting);

#endif
