/* Finished games for tests of the ledger, all in the folder `data`. */
#ifndef TESTS_ENTRIES_H
#define TESTS_ENTRIES_H

#include "ledger/ledger.h"
#include "saves/fixture.h"

/* A digest made of one number. */
struct digest entries_key(int number);
struct store entries_local(void);
/* A host's visitor with that key, or a guest for 0. */
struct store entries_visitor(int number);

/* On normal, with an identity of its own. */
struct result entries_result(const struct store *store, int32_t points, const char *name);
/* These two fail the test if the ledger refuses. */
struct standing entries_enter(struct store *store, struct result result);
struct standing entries_finish(struct store *store, int32_t points, const char *name);

/* Every row of the tables, as "Ann 300, ~Bob 200". Valid until the next call. */
const char *entries_tables(void);
/* Runs SQL behind the game's back, and gives the first number that it returns. */
int64_t entries_sql(const char *sql);

#endif
