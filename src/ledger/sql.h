/* SQL on the ledger's file. docs/ledger.md has its tables, and transaction.h is the usual way in.
 *
 * The first failure is remembered, and every later call then does nothing, so that callers need
 * check only at the end. */
#ifndef LEDGER_SQL_H
#define LEDGER_SQL_H

#include "base/error.h"
#include "base/file.h"
#include "ledger/database.h"

#define LEDGER_FILE "ledger.db"

struct ledger {
	sqlite3 *db;
	DIR *open_folder; /* as database_open gave it */
	struct path folder;
	usec patience;   /* how much longer it may wait for other processes, in all */
	bool lasting;    /* it is the file itself, and not a private copy */
	bool patient;    /* it was asked to wait for at least a moment */
	bool locked_out; /* it has waited in vain */
	bool failed;
	bool damaged;       /* it failed because the file makes no sense */
	struct error error; /* the failure's cause, or else perhaps a remark */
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

/* Opens the file, and changes nothing. With no file it opens an empty, private database. Close it
 * whatever happens. */
void sql_open(struct ledger *ledger, const char *folder, usec patience);
/* Undoes what has not been committed. */
void sql_close(struct ledger *ledger);

/* Neither of these may be called within a transaction. */
/* Goes on with a private copy, which can be changed even if the file cannot. */
void sql_go_private(struct ledger *ledger);
/* Copies it as it stands to a new file, which a failure may leave incomplete. */
void sql_copy(struct ledger *ledger, const char *path);

struct path sql_path(const struct ledger *ledger, const char *ending);
void sql_fail(struct ledger *ledger, const char *cause);
void sql_fail_as_damaged(struct ledger *ledger, const char *cause);

/* Starts a transaction that writes. One that is `bounded` fails rather than pass 1 GiB. */
void sql_begin_writing(struct ledger *ledger, bool bounded);
/* Any number of statements. */
void sql_script(struct ledger *ledger, const char *sql);
/* Returns how many rows it changed. */
int sql_run(struct ledger *ledger, const char *sql, const struct value *values, size_t count);
/* The first column of the first row; 0 if there is none. */
int64_t sql_number(struct ledger *ledger, const char *sql, const struct value *values,
                   size_t count);

/* Call sql_next until it is false, or stop early with sqlite3_finalize. */
sqlite3_stmt *sql_query(struct ledger *ledger, const char *sql, const struct value *values,
                        size_t count);
bool sql_next(struct ledger *ledger, sqlite3_stmt *query);
/* Never NULL. It is a file's text, and so not yet safe to show. */
const char *sql_text(sqlite3_stmt *query, int column);

#endif
