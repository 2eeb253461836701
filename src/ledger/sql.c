#include "ledger/sql.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum {
	RETRY_MSEC = 2
};

struct path sql_path(const struct ledger *ledger, const char *ending)
{
	return file_path(ledger->folder.text, "/" LEDGER_FILE, ending);
}

void sql_fail(struct ledger *ledger, const char *cause)
{
	if (!ledger->failed)
		error_set(&ledger->error, "Could not use the high scores: %s (%s)", cause,
		          sql_path(ledger, "").text);
	ledger->failed = true;
}

void sql_fail_as_damaged(struct ledger *ledger, const char *cause)
{
	if (ledger->failed)
		return;
	error_set(&ledger->error,
	          "Could not use the high scores: the file is damaged: %s (%s). "
	          "Leave it in place, and see RECOVERY in starshrike-arcade(8)",
	          cause, sql_path(ledger, "").text);
	ledger->failed = ledger->damaged = true;
}

static void check_on(struct ledger *ledger, sqlite3 *db, int status)
{
	if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
		return;
	const int system = sqlite3_system_errno(db);

	ledger->locked_out |= status == SQLITE_BUSY;
	if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR)
		sql_fail_as_damaged(ledger, sqlite3_errmsg(db));
	else if (status == SQLITE_BUSY)
		sql_fail(ledger, "another program has the file locked");
	else if ((status == SQLITE_IOERR || status == SQLITE_CANTOPEN) && system != 0)
		sql_fail(ledger, strerror(system));
	else
		sql_fail(ledger, sqlite3_errmsg(db));
}

static void check(struct ledger *ledger, int status)
{
	check_on(ledger, ledger->db, status);
}

void sql_script(struct ledger *ledger, const char *sql)
{
	if (!ledger->failed)
		check(ledger, sqlite3_exec(ledger->db, sql, NULL, NULL, NULL));
}

void sql_begin_writing(struct ledger *ledger, bool bounded)
{
	/* A pending file goes after the commit, which must outlast a power cut by then. */
	sql_script(ledger, "PRAGMA synchronous = EXTRA; BEGIN IMMEDIATE");
	if (bounded)
		sql_script(ledger, "PRAGMA max_page_count = 262144");
}

sqlite3_stmt *sql_query(struct ledger *ledger, const char *sql, const struct value *values,
                        size_t count)
{
	sqlite3_stmt *query = NULL;

	if (!ledger->failed)
		check(ledger, sqlite3_prepare_v2(ledger->db, sql, -1, &query, NULL));
	for (int i = 0; i < (int)count && !ledger->failed; i++)
		check(ledger, values[i].text ? sqlite3_bind_text(query, i + 1, values[i].text, -1,
		                                                 SQLITE_TRANSIENT)
		                             : sqlite3_bind_int64(query, i + 1, values[i].number));
	return query;
}

bool sql_next(struct ledger *ledger, sqlite3_stmt *query)
{
	const int status = ledger->failed ? SQLITE_DONE : sqlite3_step(query);

	if (status == SQLITE_ROW)
		return true;
	check(ledger, status);
	sqlite3_finalize(query);
	return false;
}

const char *sql_text(sqlite3_stmt *query, int column)
{
	const unsigned char *text = sqlite3_column_text(query, column);

	return text ? (const char *)text : "";
}

int sql_run(struct ledger *ledger, const char *sql, const struct value *values, size_t count)
{
	sqlite3_stmt *query = sql_query(ledger, sql, values, count);

	while (sql_next(ledger, query))
		continue;
	return ledger->failed ? 0 : sqlite3_changes(ledger->db);
}

int64_t sql_number(struct ledger *ledger, const char *sql, const struct value *values, size_t count)
{
	sqlite3_stmt *query = sql_query(ledger, sql, values, count);

	if (!sql_next(ledger, query))
		return 0;
	const int64_t number = sqlite3_column_int64(query, 0);
	sqlite3_finalize(query);
	return number;
}

static int keep_waiting(void *context, int attempts)
{
	struct ledger *ledger = context;
	const usec start = clock_now();

	(void)attempts;
	if (ledger->patience <= 0)
		return 0;
	poll(NULL, 0, RETRY_MSEC);
	ledger->patience -= clock_now() - start;
	return 1;
}

/* SQLite would wait for ever on a named pipe. */
static bool find_plain_file(struct ledger *ledger, const char *ending)
{
	struct stat status;

	if (stat(sql_path(ledger, ending).text, &status) != 0) {
		if (errno != ENOENT && errno != ENOTDIR)
			sql_fail(ledger, strerror(errno));
		return false;
	}
	if (!S_ISREG(status.st_mode))
		sql_fail(ledger,
		         *ending ? "its journal is not a plain file" : "it is not a plain file");
	return true;
}

/* SQLite keeps a nameless database in memory, and what passes 256 MiB in a temporary file. */
static void open_private(struct ledger *ledger, sqlite3 **db)
{
	if (sqlite3_open("", db) != SQLITE_OK ||
	    sqlite3_exec(*db, "PRAGMA cache_size = -262144; PRAGMA journal_mode = MEMORY", NULL,
	                 NULL, NULL) != SQLITE_OK)
		sql_fail(ledger, sqlite3_errmsg(*db));
}

void sql_open(struct ledger *ledger, const char *folder, usec patience)
{
	*ledger = (struct ledger){.folder = file_path(folder, "", ""), .patience = patience};
	find_plain_file(ledger, "-journal");
	ledger->lasting = find_plain_file(ledger, "");
	if (ledger->failed)
		return;
	if (!ledger->lasting) {
		open_private(ledger, &ledger->db);
		return;
	}
	const int status = database_open(sql_path(ledger, "").text, SQLITE_OPEN_READWRITE,
	                                 &ledger->db, &ledger->open_folder);
	check(ledger, status);
	if (!ledger->failed)
		sqlite3_busy_handler(ledger->db, keep_waiting, ledger);
}

void sql_close(struct ledger *ledger)
{
	database_close(&ledger->db, &ledger->open_folder);
}

static void copy_into(struct ledger *ledger, sqlite3 *copy)
{
	/* The first read is what waits for a writer, and fixes the moment. */
	sql_script(ledger, "BEGIN; PRAGMA schema_version");
	if (ledger->failed)
		return;
	sqlite3_backup *backup = sqlite3_backup_init(copy, "main", ledger->db, "main");
	const int status = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(copy);

	/* SQLite does not note the system's cause here. */
	if ((status & 0xff) == SQLITE_IOERR)
		sql_fail(ledger, strerror(errno));
	sqlite3_backup_finish(backup);
	check_on(ledger, copy, status);
	sql_script(ledger, "COMMIT");
}

void sql_go_private(struct ledger *ledger)
{
	sqlite3 *copy = NULL;

	open_private(ledger, &copy);
	copy_into(ledger, copy);
	sql_close(ledger);
	ledger->db = copy;
	ledger->lasting = false;
}

void sql_copy(struct ledger *ledger, const char *path)
{
	sqlite3 *copy = NULL;
	DIR *folder = NULL;

	if (ledger->failed)
		return;
	/* SQLite would make one that everybody can read. */
	const int file = file_open_or_create(path);
	if (file < 0) {
		sql_fail(ledger, strerror(errno));
		return;
	}
	close(file);

	const int status = database_open(path, SQLITE_OPEN_READWRITE, &copy, &folder);
	check_on(ledger, copy, status);
	sqlite3_exec(copy, "PRAGMA journal_mode = OFF", NULL, NULL, NULL);
	copy_into(ledger, copy);
	database_close(&copy, &folder);
}
