#include "recording/shelf/index.h"

#include <sys/stat.h>
#include <unistd.h>

#include "ledger/transaction.h"
#include "recording/shelf/claims.h"
#include "recording/shelf/files.h"
#include "saves/saves.h"

#define COUNT_IN " UPDATE sizes SET bytes = bytes + new.bytes WHERE reason = new.reason;"
#define COUNT_OUT " UPDATE sizes SET bytes = bytes - old.bytes WHERE reason = old.reason;"

enum {
	INDEX_VERSION = 1
};

/* A row has an `owner` until its game is entered, and the last three columns from then on. It is
 * `due` to be judged if any of it may be out of date. */
static const char *const layout[] = {
	("CREATE TABLE kept (game INTEGER PRIMARY KEY, owner TEXT NOT NULL DEFAULT '',"
         " due INTEGER NOT NULL DEFAULT 1, bytes INTEGER NOT NULL DEFAULT 0,"
         " reason INTEGER NOT NULL DEFAULT 0, weight INTEGER NOT NULL DEFAULT 0,"
         " player INTEGER, finished INTEGER, points INTEGER)"),
	"CREATE INDEX to_judge ON kept (due) WHERE due",
	"CREATE INDEX to_remove ON kept (reason, weight)",
	"CREATE INDEX unfinished ON kept (owner, reason)",
	"CREATE INDEX of_player ON kept (player, finished)",
	"CREATE TABLE sizes (reason INTEGER PRIMARY KEY, bytes INTEGER NOT NULL)",
	"CREATE TABLE rota (game INTEGER NOT NULL)",
	"INSERT INTO rota VALUES (0)",
	("CREATE TRIGGER added AFTER INSERT ON kept BEGIN" COUNT_IN " END"),
	("CREATE TRIGGER removed AFTER DELETE ON kept BEGIN" COUNT_OUT " END"),
	("CREATE TRIGGER changed AFTER UPDATE OF bytes, reason ON kept BEGIN" COUNT_OUT COUNT_IN
         " END"),
	"PRAGMA user_version = 1",
};

static struct path file_of(const struct index *index, const char *ending)
{
	return file_path(index->sql.folder.text, "/recordings.db", ending);
}

/* SQLite would wait for ever on a named pipe. */
static bool is_strange(struct path path)
{
	struct stat status;

	return stat(path.text, &status) == 0 && !S_ISREG(status.st_mode);
}

static void remove_files(const struct index *index)
{
	unlink(file_of(index, "").text);
	unlink(file_of(index, "-journal").text);
}

static void begin(struct index *index)
{
	struct ledger *sql = &index->sql;
	const struct path path = file_of(index, "");

	sql->failed = false;
	sql->damaged = is_strange(path) || is_strange(file_of(index, "-journal"));

	/* SQLite would make one that everybody can read. */
	const int file = sql->damaged ? -1 : file_open_lock(path.text);
	if (file >= 0)
		close(file);
	if (file < 0 || database_open(path.text, SQLITE_OPEN_READWRITE, &sql->db,
	                              &sql->open_folder) != SQLITE_OK)
		sql->failed = true;
	sql_run(sql, "PRAGMA synchronous = OFF", NO_VALUES);
	sql_run(sql, "BEGIN IMMEDIATE", NO_VALUES);

	const int64_t version = sql_number(sql, "PRAGMA user_version", NO_VALUES);
	if (version == 0 && !sql->failed) {
		for (size_t i = 0; i < COUNT_OF(layout); i++)
			sql_run(sql, layout[i], NO_VALUES);
		for (int reason = REASON_NONE; reason <= REASON_TABLE; reason++)
			sql_run(sql, "INSERT INTO sizes VALUES (?, 0)", VALUES(NUMBER(reason)));
		index_restock(index);
	} else if (version != INDEX_VERSION && !sql->failed) {
		sql->failed = sql->damaged = true;
	}
}

bool index_open(struct index *index, const char *folder, usec patience)
{

	*index = (struct index){
		.sql = {.folder = file_path(folder, "", "")},
		.lock = file_open_lock(file_path(folder, "/", "recordings.lock").text)};
	if (index->lock < 0)
		return false;
	if (!file_lock_byte(index->lock, 0, clock_now() + patience)) {
		close(index->lock);
		return false;
	}
	begin(index);
	if (index->sql.damaged) {
		transaction_end(&index->sql, NULL);
		remove_files(index);
		begin(index);
	}
	return true;
}

bool index_commit(struct index *index)
{
	sql_run(&index->sql, "COMMIT", NO_VALUES);
	sql_run(&index->sql, "BEGIN IMMEDIATE", NO_VALUES);
	return !index->sql.failed;
}

bool index_close(struct index *index)
{
	const bool sound = transaction_end(&index->sql, NULL);

	if (index->sql.damaged)
		remove_files(index);
	close(index->lock);
	return sound;
}

static void note_saves(struct ledger *sql, const char *folder, const char *owner)
{
	const struct saved_games saved = saves_glance(folder);

	for (int i = 0; i < saved.count; i++)
		sql_run(sql, "UPDATE kept SET owner = ? WHERE game = ?",
		        VALUES(TEXT(owner), NUMBER(saved.list[i])));
}

static void note_owners(struct ledger *sql)
{
	const char *folder = sql->folder.text;
	DIR *homes = opendir(file_path(folder, "/", "players").text);
	struct digest home;

	note_saves(sql, folder, OWNER_LOCAL);
	if (!homes)
		return;
	for (const struct dirent *entry; (entry = readdir(homes));)
		if (sha256_read(entry->d_name, &home))
			note_saves(sql, visitor_home(folder, home).text, home.hex);
	closedir(homes);
}

void index_restock(struct index *index)
{
	struct ledger *sql = &index->sql;
	DIR *listing = opendir(files_folder(sql->folder.text).text);
	/* Preparing it for each would take longer than all the rest. */
	sqlite3_stmt *add =
		sql_query(sql, "INSERT OR IGNORE INTO kept (game, bytes) VALUES (?, ?)", NO_VALUES);

	sql_run(sql, "UPDATE kept SET due = 1", NO_VALUES);
	for (int64_t game; (game = files_next(listing, FILES_ENDING));) {
		if (sql->failed)
			continue;
		sqlite3_bind_int64(add, 1, game);
		sqlite3_bind_int64(add, 2, files_size(sql->folder.text, game));
		sqlite3_step(add);
		sql->failed = sqlite3_reset(add) != SQLITE_OK;
	}
	sqlite3_finalize(add);
	note_owners(sql);
}

void index_make_due(struct index *index, int64_t game)
{
	sql_run(&index->sql, "UPDATE kept SET due = 1 WHERE game = ?", VALUES(NUMBER(game)));
}

int64_t index_size_of(struct index *index, enum reason reason)
{
	return sql_number(&index->sql, "SELECT bytes FROM sizes WHERE reason = ?",
	                  VALUES(NUMBER(reason)));
}

int64_t index_size(struct index *index)
{
	return sql_number(&index->sql, "SELECT sum(bytes) FROM sizes", NO_VALUES);
}
