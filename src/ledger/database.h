/* Opens a SQLite file whose path may be longer than the 512 bytes that SQLite takes. Such a file is
 * reached through its open folder, which needs Linux's /proc; elsewhere it cannot be opened. */
#ifndef LEDGER_DATABASE_H
#define LEDGER_DATABASE_H

#include <dirent.h>
#include <sqlite3.h>

/* Returns SQLite's status. Close it whatever that is. `folder` is usually set to NULL. */
int database_open(const char *path, int flags, sqlite3 **db, DIR **folder);
/* Sets both to NULL. */
void database_close(sqlite3 **db, DIR **folder);

#endif
