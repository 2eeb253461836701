/* One short use of the ledger, brought up to date first. */
#ifndef LEDGER_TRANSACTION_H
#define LEDGER_TRANSACTION_H

#include "ledger/sql.h"

/* How long to wait for other processes: behind a screen, and for a command that only prints. */
#define LEDGER_MOMENT MSEC(150)
#define LEDGER_WHILE MSEC(5000)

enum ledger_use {
	LEDGER_READ,   /* makes no ledger: with none, it reads what a new one would hold */
	LEDGER_REPORT, /* the same, and pending games count even if they cannot be entered */
	LEDGER_WRITE,
	LEDGER_ADD,    /* writes games or rounds, which a full ledger refuses */
	LEDGER_REMOVE, /* pending games go in first even if it is full, so that none is missed */
};

/* First makes or migrates the ledger, and enters what is pending, as far as it can. End it whatever
 * happens. */
void transaction_begin(struct ledger *ledger, const char *folder, enum ledger_use use,
                       usec patience);
/* Commits. False if anything has failed, and then nothing has changed. `error`, which may be NULL,
 * gets the cause; or, on success, any remark on damage in an imported `scores` file. */
bool transaction_end(struct ledger *ledger, struct error *error);

#endif
