#include "ledger/ledger.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "ledger/intake.h"
#include "ledger/layout.h"

/* 1 GiB, in SQLite's usual pages. */
#define SIZE_LIMIT "PRAGMA max_page_count = 262144"
/* One screen can use the ledger several times. If it is held, only the first of them waits. */
#define SULK MSEC(500)

enum {
	RETRY_MSEC = 2
};

static usec found_held_at = -SULK;

static struct path file_of(const struct ledger *ledger, const char *ending)
{
	return file_path(ledger->folder.text, "/" LEDGER_FILE, ending);
}

static void fail(struct ledger *ledger, const char *cause)
{
	if (!ledger->failed)
		text_format(ledger->error->text, sizeof ledger->error->text,
		            "Could not use the high scores: %s (%s)", cause,
		            file_of(ledger, "").text);
	ledger->failed = true;
}

static void check(struct ledger *ledger, int status)
{
	if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE)
		return;
	const int system = sqlite3_system_errno(ledger->db);

	if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR)
		ledger->damaged = true;
	if (status == SQLITE_BUSY) {
		if (ledger->patient)
			found_held_at = clock_now();
		fail(ledger, "another program has the file locked");
	} else if ((status == SQLITE_IOERR || status == SQLITE_CANTOPEN) && system != 0) {
		fail(ledger, strerror(system));
	} else {
		fail(ledger, sqlite3_errmsg(ledger->db));
	}
}

static void run_script(struct ledger *ledger, const char *sql)
{
	if (!ledger->failed)
		check(ledger, sqlite3_exec(ledger->db, sql, NULL, NULL, NULL));
}

sqlite3_stmt *ledger_query(struct ledger *ledger, const char *sql, const struct value *values,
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

bool ledger_next(struct ledger *ledger, sqlite3_stmt *query)
{
	const int status = ledger->failed ? SQLITE_DONE : sqlite3_step(query);

	if (status == SQLITE_ROW)
		return true;
	check(ledger, status);
	sqlite3_finalize(query);
	return false;
}

const char *ledger_text(sqlite3_stmt *query, int column)
{
	const unsigned char *text = sqlite3_column_text(query, column);

	return text ? (const char *)text : "";
}

int ledger_run(struct ledger *ledger, const char *sql, const struct value *values, size_t count)
{
	sqlite3_stmt *query = ledger_query(ledger, sql, values, count);

	while (ledger_next(ledger, query))
		continue;
	return ledger->failed ? 0 : sqlite3_changes(ledger->db);
}

int64_t ledger_number(struct ledger *ledger, const char *sql, const struct value *values,
                      size_t count)
{
	sqlite3_stmt *query = ledger_query(ledger, sql, values, count);

	if (!ledger_next(ledger, query))
		return 0;
	const int64_t number = sqlite3_column_int64(query, 0);
	sqlite3_finalize(query);
	return number;
}

static int keep_waiting(void *ledger, int attempts)
{
	(void)attempts;
	if (clock_now() >= ((const struct ledger *)ledger)->deadline)
		return 0;
	poll(NULL, 0, RETRY_MSEC);
	return 1;
}

static void connect_to(struct ledger *ledger, const char *path)
{
	if (ledger->failed)
		return;
	check(ledger,
	      database_open(path, SQLITE_OPEN_READWRITE, &ledger->db, &ledger->open_folder));
	if (!ledger->failed)
		sqlite3_busy_handler(ledger->db, keep_waiting, ledger);
}

/* SQLite would wait for ever on a named pipe. */
static bool find_plain_file(struct ledger *ledger, const char *ending)
{
	struct stat status;

	if (stat(file_of(ledger, ending).text, &status) != 0) {
		if (errno != ENOENT && errno != ENOTDIR)
			fail(ledger, strerror(errno));
		return false;
	}
	if (!S_ISREG(status.st_mode))
		fail(ledger,
		     *ending ? "its journal is not a plain file" : "it is not a plain file");
	return true;
}

/* SQLite would make one that everybody can read. */
static void make_file(struct ledger *ledger)
{
	if (!ledger->folder.text[0]) {
		text_format(ledger->error->text, sizeof ledger->error->text,
		            "Could not keep the high scores: HOME is not set");
		ledger->failed = true;
		return;
	}
	const int file = file_make_folder(ledger->folder.text)
	                         ? file_open_or_create(file_of(ledger, "").text)
	                         : -1;
	if (file < 0)
		fail(ledger, strerror(errno));
	else
		close(file);
}

static int64_t version_of(struct ledger *ledger)
{
	const int64_t version = ledger_number(ledger, "PRAGMA user_version", NO_VALUES);

	if (version < 0 || version > layout_newest())
		fail(ledger, "the file is from a newer version of Starshrike");
	return version;
}

static void begin_writing(struct ledger *ledger)
{
	/* A waiting game's file goes after the commit, which must outlast a power cut by then. */
	run_script(ledger, "PRAGMA synchronous = EXTRA; BEGIN IMMEDIATE; " SIZE_LIMIT);
	const int64_t found = version_of(ledger);

	for (int64_t version = found; !ledger->failed && version < layout_newest(); version++) {
		char mark[48];

		run_script(ledger, layout_step((int)version));
		text_format(mark, sizeof mark, "PRAGMA user_version = %d", (int)version + 1);
		run_script(ledger, mark);
	}
	if (found == 0)
		intake_players(ledger);
	intake_games(ledger);
	ledger->writing = true;
}

static void commit(struct ledger *ledger)
{
	run_script(ledger, "COMMIT");
	if (ledger->failed || !ledger->writing || !ledger->lasting)
		return;
	/* What is committed stays so, even if this fails. */
	struct error unheard;
	struct ledger after = *ledger;
	after.error = &unheard;
	intake_tidy(&after);
}

/* A reader that may not write, or cannot just now, still reads what is in. */
static void try_to_catch_up(struct ledger *ledger, usec patience)
{
	const usec deadline = ledger->deadline;
	struct error *error = ledger->error;
	struct error said = *error;

	ledger->error = &said;
	ledger->deadline = clock_now() + patience / 2;
	begin_writing(ledger);
	commit(ledger);
	if (ledger->failed)
		sqlite3_exec(ledger->db, "ROLLBACK", NULL, NULL, NULL);
	else
		*error = said;
	ledger->error = error;
	ledger->deadline = deadline;
	ledger->failed = ledger->writing = false;
}

/* The version is read again within the transaction, so that no stand-in hides a real table. */
static void stand_in_for_steps(struct ledger *ledger)
{
	for (int64_t version = version_of(ledger);
	     !ledger->failed && version > 0 && version < layout_newest(); version++)
		run_script(ledger, layout_stand_in((int)version));
}

/* False if the file has no tables yet, because its maker has not finished or never did. */
static bool begin_reading(struct ledger *ledger, usec patience)
{
	const int64_t version = version_of(ledger);

	if (version == 0)
		return ledger->failed;
	if ((version < layout_newest() || intake_due(ledger)) && !ledger->failed)
		try_to_catch_up(ledger, patience);
	run_script(ledger, "BEGIN");
	if (version < layout_newest())
		stand_in_for_steps(ledger);
	return true;
}

void ledger_open(struct ledger *ledger, const char *folder, enum ledger_use use, usec patience,
                 struct error *error)
{
	const usec now = clock_now();
	const bool patient = patience >= LEDGER_MOMENT;

	if (patience <= LEDGER_MOMENT && now < found_held_at + SULK)
		patience = 0;
	*ledger = (struct ledger){.folder = file_path(folder, "", ""),
	                          .error = error,
	                          .deadline = now + patience,
	                          .patient = patient};
	find_plain_file(ledger, "-journal");

	const bool found = find_plain_file(ledger, "");
	if (!found && use == LEDGER_WRITE && !ledger->failed)
		make_file(ledger);
	if (found || use == LEDGER_WRITE) {
		ledger->lasting = true;
		connect_to(ledger, file_of(ledger, "").text);
		if (use == LEDGER_WRITE)
			begin_writing(ledger);
		if (use == LEDGER_WRITE || begin_reading(ledger, patience))
			return;
		database_close(&ledger->db, &ledger->open_folder);
	}
	ledger->lasting = false;
	connect_to(ledger, ":memory:");
	begin_writing(ledger);
}

bool ledger_close(struct ledger *ledger)
{
	commit(ledger);
	database_close(&ledger->db, &ledger->open_folder);
	return !ledger->failed;
}
