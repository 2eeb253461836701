/* One short use of the ledger, a SQLite file, as one transaction. docs/ledger.md has its tables.
 *
 * The first failure is reported as an error and remembered. Every later call then does nothing, and
 * ledger_close undoes the rest, so that callers need check only that. */
#ifndef LEDGER_LEDGER_H
#define LEDGER_LEDGER_H

#include "base/document.h"
#include "ledger/database.h"

#define LEDGER_FILE "ledger.db"
/* How long to wait for another process: behind a screen, and for a command that only prints. */
#define LEDGER_MOMENT MSEC(150)
#define LEDGER_WHILE MSEC(5000)

enum ledger_use {
	LEDGER_READ, /* makes no file: with no ledger, it reads what a new one would hold */
	LEDGER_WRITE,
};

struct ledger {
	sqlite3 *db;
	DIR *open_folder; /* as database_open gave it */
	struct path folder;
	struct error *error;
	usec deadline; /* for all waiting */
	bool lasting;  /* it is a file, not a stand-in in memory */
	bool writing, failed;
	bool damaged; /* SQLite cannot make sense of the file */
	bool patient; /* it was asked to wait at least a moment */
	bool lacking; /* there are old scores that could not be read, as the error says */
};

/* A value for one `?`. */
struct value {
	const char *text; /* NULL for a number */
	int64_t number;
};

#define NUMBER(n) ((struct value){NULL, (n)})
#define TEXT(t) ((struct value){(t), 0})
/* The last two arguments of the functions below. */
#define VALUES(...) (const struct value[]){__VA_ARGS__}, COUNT_OF(((struct value[]){__VA_ARGS__}))
#define NO_VALUES NULL, 0

/* Takes in what waits outside first (intake.h). Close it whatever happens. */
void ledger_open(struct ledger *ledger, const char *folder, enum ledger_use use, usec patience,
                 struct error *error);
/* Commits. False if anything has failed, and then nothing has changed. */
bool ledger_close(struct ledger *ledger);

/* Returns how many rows it changed. */
int ledger_run(struct ledger *ledger, const char *sql, const struct value *values, size_t count);
/* The first column of the first row; 0 if there is none. */
int64_t ledger_number(struct ledger *ledger, const char *sql, const struct value *values,
                      size_t count);

/* Call ledger_next until it is false, or stop early with sqlite3_finalize. */
sqlite3_stmt *ledger_query(struct ledger *ledger, const char *sql, const struct value *values,
                           size_t count);
bool ledger_next(struct ledger *ledger, sqlite3_stmt *query);
/* Never NULL. It is a file's text, and so not yet safe to show. */
const char *ledger_text(sqlite3_stmt *query, int column);

#endif
