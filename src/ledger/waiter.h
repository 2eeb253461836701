/* What waits for the ledger, as the name of a file. docs/ledger.md has the formats. */
#ifndef LEDGER_WAITER_H
#define LEDGER_WAITER_H

#include "ledger/result.h"
#include "ledger/rounds.h"

struct waiter {
	bool of_round; /* it is the part, and not the result */
	struct result result;
	struct round_part part;
};

struct waiter_file {
	char text[256];
};

/* These hold all but the pilot's name. */
struct waiter_file waiter_game_file(const struct result *result);
struct waiter_file waiter_part_file(const struct round_part *part);
/* False for any other file. */
bool waiter_parse(const char *file, struct waiter *waiter);

#endif
