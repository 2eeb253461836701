/* The table of recordings, and what the other tables say of their games. recording/retention.h has
 * the rule that these serve. */
#ifndef LEDGER_RECORDING_ROWS_H
#define LEDGER_RECORDING_ROWS_H

#include "ledger/sql.h"

enum {
	RECORDING_ROWS_GUESTS_RECENT = 20 /* games of all guests together, and as many rounds */
};

/* Adds or changes a row, which is then unreviewed. An empty owner leaves any that it had. */
void recording_rows_note(struct ledger *ledger, int64_t game, const char *owner, int64_t bytes);
/* Only if it has a row. */
void recording_rows_own(struct ledger *ledger, int64_t game, const char *owner);
void recording_rows_remove(struct ledger *ledger, int64_t game);
void recording_rows_mark_reviewed(struct ledger *ledger);

struct recording_totals {
	int64_t count, unreviewed, bytes;
	bool urgent; /* an unreviewed round has a pilot who has been removed */
};

struct recording_totals recording_rows_totals(struct ledger *ledger);
/* Whether any game that has not been entered has no owner. */
bool recording_rows_lack_owners(struct ledger *ledger);
/* In Unix seconds; 0 if it had games before it reached version 3. */
int64_t recording_rows_ledger_made(struct ledger *ledger);

/* These are for sql_next. Each row is a game, and then what the comment says. */

/* Its bytes. */
sqlite3_stmt *recording_rows_all(struct ledger *ledger);
/* Nothing more. */
sqlite3_stmt *recording_rows_owned_by(struct ledger *ledger, const char *owner);
/* Its owner. The ledger has no such game or round. */
sqlite3_stmt *recording_rows_unentered(struct ledger *ledger);
/* Its points. It is a player's best in a table that their profile shows, or the best recorded. */
sqlite3_stmt *recording_rows_bests(struct ledger *ledger, int32_t today);
/* 0. It is among someone's last few recorded games, or rounds. */
sqlite3_stmt *recording_rows_recent(struct ledger *ledger);
/* Its place in the crew table, negated. */
sqlite3_stmt *recording_rows_crew_table(struct ledger *ledger);
/* Nothing more. It is a round with a pilot who has been removed. */
sqlite3_stmt *recording_rows_of_removed(struct ledger *ledger);

/* Gives the rows the owners that a `recordings.db` beside the ledger has, if it can be read. */
void recording_rows_migrate(struct ledger *ledger, const char *folder);
/* Call once that has been committed. */
void recording_rows_remove_migrated(const char *folder);

#endif
