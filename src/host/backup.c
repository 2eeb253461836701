#include "host/backup.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "ledger/bans.h"
#include "ledger/migrate.h"
#include "ledger/transaction.h"
#include "recording/files.h"

enum {
	DEEPEST = 3 /* folders within one another */
};

typedef bool copier(const char *from, const char *to, struct error *error);

static bool fail(struct error *error, const char *verb, const char *path)
{
	return error_set(error, "Could not %s %s: %s", verb, path, strerror(errno));
}

static bool pour(int from, int to)
{
	char block[1 << 16];
	ssize_t got = 0;
	bool any = false;

	while ((got = read(from, block, sizeof block)) > 0) {
		for (ssize_t done = 0, put = 0; done < got; done += put)
			if ((put = write(to, block + done, (size_t)(got - done))) <= 0)
				return false;
		any = true;
	}
	return got == 0 && (!any || fsync(to) == 0);
}

/* The times come too: they say which save is the latest, and which folders are old. */
static void copy_times(const struct stat *status, const char *to)
{
#ifdef __APPLE__
	const struct timespec times[] = {status->st_atimespec, status->st_mtimespec};
#else
	const struct timespec times[] = {status->st_atim, status->st_mtim};
#endif
	utimensat(AT_FDCWD, to, times, 0);
}

/* The game replaces a file by renaming, so one that is open stays whole. A recording grows instead,
 * and plays however short it is cut. */
static bool copy_file(const char *from, const char *to, struct error *error)
{
	const int source = open(from, O_RDONLY | O_NONBLOCK);

	if (source < 0)
		return errno == ENOENT || fail(error, "read", from);

	const int target = open(to, O_WRONLY | O_CREAT | O_TRUNC, S_IRUSR | S_IWUSR);
	bool sound = (target >= 0 && pour(source, target)) || fail(error, "write", to);

	if (target >= 0 && close(target) != 0 && sound)
		sound = fail(error, "write", to);
	close(source);
	return sound;
}

static bool worth_copying(const char *name)
{
	const char *dot = strrchr(name, '.');

	return !dot || (dot[1] && strcmp(dot, ".lock") != 0 && strcmp(dot, ".new") != 0);
}

/* What has gone since it was listed has moved on to a later part. */
static bool copy_if_plain(const char *from, const char *to, struct error *error)
{
	struct stat status;

	if (stat(from, &status) != 0)
		return errno == ENOENT || fail(error, "read", from);
	if (S_ISREG(status.st_mode) && !copy_file(from, to, error))
		return false;
	copy_times(&status, to);
	return true;
}

static bool copy_each(const char *from, const char *to, copier *copy, struct error *error)
{
	struct stat status;
	DIR *entries = stat(from, &status) == 0 ? opendir(from) : NULL;

	if (!entries)
		return errno == ENOENT || errno == ENOTDIR || fail(error, "read", from);

	bool sound = file_make_folder(to) || fail(error, "make", to);
	for (const struct dirent *entry; sound && (entry = readdir(entries));)
		if (worth_copying(entry->d_name))
			sound = copy(file_path(from, "/", entry->d_name).text,
			             file_path(to, "/", entry->d_name).text, error);
	closedir(entries);
	copy_times(&status, to);
	file_sync_folder(to);
	return sound;
}

static bool copy_files(const char *from, const char *to, struct error *error)
{
	return copy_each(from, to, copy_if_plain, error);
}

static bool copy_folders(const char *from, const char *to, struct error *error)
{
	return copy_each(from, to, copy_files, error);
}

/* A finished game goes from its save, through `waiting`, to the ledger. Copied in that order, it is
 * caught at least once, and its identity keeps it from counting twice. */
static const struct {
	const char *name;
	copier *copy;
} parts[] = {
	{"config", copy_if_plain}, {"welcome", copy_if_plain}, {"players", copy_folders},
	{"waiting", copy_files},   {"scores", copy_if_plain},  {BANS_FOLDER, copy_files},
};

/* It is not migrated, and with none there is nothing to copy. One that SQLite cannot even copy is
 * written by nobody, so its bytes will do. */
static bool copy_ledger(const char *folder, const char *copy, struct error *error)
{
	const struct path file = file_path(copy, "/", LEDGER_FILE);
	struct ledger ledger;

	sql_open(&ledger, folder, LEDGER_WHILE);
	if (ledger.lasting)
		sql_copy(&ledger, file.text);
	sql_close(&ledger);
	if (ledger.damaged)
		return copy_file(sql_path(&ledger, "").text, file.text, error);
	return !ledger.failed || error_set(error, "No backup was made. %s", ledger.error.text);
}

static bool copy_all(const char *folder, const char *copy, struct error *error)
{
	for (size_t i = 0; i < COUNT_OF(parts); i++)
		if (!parts[i].copy(file_path(folder, "/", parts[i].name).text,
		                   file_path(copy, "/", parts[i].name).text, error))
			return false;
	/* Recordings come last, so that each of the ledger's games has been recorded to the end. */
	return copy_ledger(folder, copy, error) &&
	       copy_files(files_folder(folder).text, files_folder(copy).text, error);
}

static bool has_damaged_ledger(const char *folder)
{
	struct ledger ledger;

	sql_open(&ledger, folder, 0);
	migrate_is_due(&ledger);
	if (sql_number(&ledger, "SELECT 1 FROM pragma_quick_check WHERE quick_check != 'ok'",
	               NO_VALUES))
		ledger.damaged = true;
	sql_close(&ledger);
	return ledger.damaged;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
	(void)status;
	(void)kind;
	(void)place;
	return remove(path);
}

bool backup_make(const char *folder, const char *copy, struct error *error)
{
	struct path whole = file_path(copy, "", "");
	struct stat status;

	for (size_t end = strlen(whole.text); end > 1 && whole.text[end - 1] == '/'; end--)
		whole.text[end - 1] = '\0';
	if (lstat(whole.text, &status) == 0) {
		errno = EEXIST;
		return fail(error, "make", copy);
	}
	struct path draft = file_path(whole.text, "", ".partial-XXXXXX");
	if (!mkdtemp(draft.text))
		return fail(error, "make", copy);
	if (!copy_all(folder, draft.text, error) ||
	    (rename(draft.text, whole.text) != 0 && !fail(error, "make", copy))) {
		nftw(draft.text, remove_entry, DEEPEST, FTW_DEPTH | FTW_PHYS);
		return false;
	}
	file_sync_folder(whole.text);
	file_sync_folder(file_folder(whole.text).text);
	/* So that no script drops a sound backup in favour of this one. */
	return !has_damaged_ledger(whole.text) ||
	       error_set(
		       error,
		       "Copied the arcade to %s, but its ledger is damaged: see RECOVERY in starshrike-arcade(8)",
		       copy);
}
