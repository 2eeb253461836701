#include "ledger/recording_rows.h"

#include <sys/stat.h>
#include <unistd.h>

#include "ledger/profile.h"
#include "ledger/rounds.h"

#define OLD_INDEX "recordings.db"

/* CROSS JOIN makes SQLite start from the recordings, which are far fewer than the games. */
#define WITH_GAMES " FROM recordings CROSS JOIN games ON id = game"
#define WITH_PILOTS                                                                                \
	" FROM recordings CROSS JOIN rounds ON id = game CROSS JOIN pilots ON round = entry"
#define UNENTERED                                                                                  \
	" FROM recordings WHERE game NOT IN (SELECT id FROM games)"                                \
	" AND game NOT IN (SELECT id FROM rounds)"

void recording_rows_note(struct ledger *ledger, int64_t game, const char *owner, int64_t bytes)
{
	sql_run(ledger,
	        "REPLACE INTO recordings (game, owner, bytes, reviewed) VALUES (?1,"
	        " coalesce(nullif(?2, ''), (SELECT owner FROM recordings WHERE game = ?1), ''), ?3, 0)",
	        VALUES(NUMBER(game), TEXT(owner), NUMBER(bytes)));
}

void recording_rows_own(struct ledger *ledger, int64_t game, const char *owner)
{
	sql_run(ledger, "UPDATE recordings SET owner = ? WHERE game = ? AND owner = ''",
	        VALUES(TEXT(owner), NUMBER(game)));
}

void recording_rows_remove(struct ledger *ledger, int64_t game)
{
	sql_run(ledger, "DELETE FROM recordings WHERE game = ?", VALUES(NUMBER(game)));
}

void recording_rows_mark_reviewed(struct ledger *ledger)
{
	sql_run(ledger, "UPDATE recordings SET reviewed = 1 WHERE NOT reviewed", NO_VALUES);
}

struct recording_totals recording_rows_totals(struct ledger *ledger)
{
	sqlite3_stmt *query = sql_query(
		ledger,
		"SELECT count(*), sum(NOT reviewed), sum(bytes), EXISTS (SELECT 1" WITH_PILOTS
		" WHERE NOT reviewed AND kind = 'removed') FROM recordings",
		NO_VALUES);
	struct recording_totals totals = {0};

	while (sql_next(ledger, query))
		totals = (struct recording_totals){
			sqlite3_column_int64(query, 0), sqlite3_column_int64(query, 1),
			sqlite3_column_int64(query, 2), sqlite3_column_int(query, 3) != 0};
	return totals;
}

bool recording_rows_lack_owners(struct ledger *ledger)
{
	return sql_number(ledger, "SELECT 1" UNENTERED " AND owner = ''", NO_VALUES);
}

int64_t recording_rows_ledger_made(struct ledger *ledger)
{
	return sql_number(ledger, "SELECT value FROM notes WHERE name = 'made'", NO_VALUES);
}

sqlite3_stmt *recording_rows_all(struct ledger *ledger)
{
	return sql_query(ledger, "SELECT game, bytes FROM recordings", NO_VALUES);
}

sqlite3_stmt *recording_rows_owned_by(struct ledger *ledger, const char *owner)
{
	return sql_query(ledger, "SELECT game FROM recordings WHERE owner = ?",
	                 VALUES(TEXT(owner)));
}

sqlite3_stmt *recording_rows_unentered(struct ledger *ledger)
{
	return sql_query(ledger, "SELECT game, owner" UNENTERED, NO_VALUES);
}

sqlite3_stmt *recording_rows_bests(struct ledger *ledger, int32_t today)
{
	return sql_query(
		ledger,
		"SELECT game, points FROM (SELECT game, points, player, listed, day,"
		" row_number() OVER (PARTITION BY player ORDER BY points DESC, date, entry)"
		" AS place" WITH_GAMES
		" WHERE kind != 'guest' AND board != 'practice' AND points > 0)"
		" WHERE place = 1 OR (player != 0 AND listed AND day IN (0, ?))",
		VALUES(NUMBER(today)));
}

sqlite3_stmt *recording_rows_recent(struct ledger *ledger)
{
	return sql_query(
		ledger,
		"SELECT game, 0 FROM (SELECT game, kind, row_number() OVER"
		" (PARTITION BY player, kind ORDER BY date DESC, entry DESC) AS age" WITH_GAMES
		" UNION ALL SELECT game, kind, dense_rank() OVER"
		" (PARTITION BY player, kind ORDER BY entry DESC)" WITH_PILOTS
		" WHERE kind NOT IN ('computer', 'removed'))"
		" WHERE age <= CASE kind WHEN 'guest' THEN ? ELSE ? END",
		VALUES(NUMBER(RECORDING_ROWS_GUESTS_RECENT), NUMBER(PROFILE_RECENT)));
}

sqlite3_stmt *recording_rows_crew_table(struct ledger *ledger)
{
	return sql_query(ledger,
	                 "SELECT id, -row_number() OVER (ORDER BY points DESC, entry)"
	                 " FROM (SELECT id, points, entry" CREWS_IN_ORDER " LIMIT ?)",
	                 VALUES(NUMBER(SCORES_PLACES)));
}

sqlite3_stmt *recording_rows_of_removed(struct ledger *ledger)
{
	return sql_query(ledger, "SELECT game" WITH_PILOTS " WHERE kind = 'removed'", NO_VALUES);
}

void recording_rows_migrate(struct ledger *ledger, const char *folder)
{
	const struct path path = file_path(folder, "/", OLD_INDEX);
	struct ledger index = {.folder = ledger->folder};
	struct stat status;

	if (stat(path.text, &status) != 0 || !S_ISREG(status.st_mode))
		return;
	index.failed = database_open(path.text, SQLITE_OPEN_READWRITE, &index.db,
	                             &index.open_folder) != SQLITE_OK;

	sqlite3_stmt *query =
		sql_query(&index, "SELECT game, owner FROM kept WHERE owner != ''", NO_VALUES);
	while (sql_next(&index, query))
		recording_rows_own(ledger, sqlite3_column_int64(query, 0), sql_text(query, 1));
	database_close(&index.db, &index.open_folder);
}

void recording_rows_remove_migrated(const char *folder)
{
	static const char *const files[] = {OLD_INDEX, (OLD_INDEX "-journal"), "recordings.lock",
	                                    "recordings.full"};

	for (size_t i = 0; i < COUNT_OF(files); i++)
		unlink(file_path(folder, "/", files[i]).text);
}
