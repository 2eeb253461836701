/* Finished games that the ledger has yet to take, one file each in the folder `waiting`. A round
 * has one for each pilot.
 *
 * The figures are the file's name, so that keeping one needs no lock and no room for data. Only
 * the player's name is inside, and it can be spared. docs/ledger.md has the format. */
#ifndef LEDGER_PENDING_H
#define LEDGER_PENDING_H

#include "ledger/score.h"
#include "ledger/sql.h"

enum {
	PENDING_MOST = 10000 /* files of games, and as many of rounds */
};

/* If no file can be made, the one at `spare`, which may be NULL, is moved there instead. On
 * failure the cause is in errno. */
bool pending_add(const char *folder, const struct result *result, const char *spare);
bool pending_add_round(const char *folder, const struct round_part *parts, int count);

/* A game, or any part of a round. */
bool pending_has(const char *folder, int64_t game);
bool pending_any(const char *folder);
/* Visits a round once for each of its parts. */
void pending_each(const char *folder, void (*visit)(void *context, int64_t game), void *context);

/* Enters them all, the oldest first, in transactions of its own. Their files go once they are in,
 * unless the ledger is a private copy. `bounded` is as for sql_begin_writing. */
void pending_enter(struct ledger *ledger, bool bounded);

#endif
