/* The feats that a profile shows. They are worked out from ranked and daily games. */
#ifndef LEDGER_MEDALS_H
#define LEDGER_MEDALS_H

#include "ledger/records.h"

struct medal_rule {
	const char *title; /* at most 12 columns */
	const char *feat;  /* at most 36 */
	/* Gives the medal if it is true of all a player's games together. NULL for the streak. */
	const char *sql;
};

extern const struct medal_rule medal_rules[MEDAL_COUNT];

#endif
