#include "ledger/database.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/text.h"

static int leave_path_as_it_is(sqlite3_vfs *system, const char *path, int size, char *full)
{
	(void)system;
	sqlite3_snprintf(size, full, "%s", path);
	return SQLITE_OK;
}

/* The usual one would follow the link in /proc back to the long path. */
static const char *literal_file_system(void)
{
	static sqlite3_vfs literal;

	if (!literal.zName) {
		literal = *sqlite3_vfs_find(NULL);
		literal.zName = "literal";
		literal.xFullPathname = leave_path_as_it_is;
		sqlite3_vfs_register(&literal, 0);
	}
	return literal.zName;
}

static bool is_too_long(const char *folder, const char *name)
{
	char *real = realpath(folder, NULL);
	const bool too_long = real && strlen(real) + strlen(name) + sizeof "-journal" >
	                                      (size_t)sqlite3_vfs_find(NULL)->mxPathname;

	free(real);
	return too_long;
}

int database_open(const char *path, int flags, sqlite3 **db, DIR **folder)
{
	const int status = sqlite3_open_v2(path, db, flags, NULL);
	const char *name = strrchr(path, '/');
	const struct path around = file_folder(path);
	struct path shortcut;

	*folder = status == SQLITE_CANTOPEN && name && is_too_long(around.text, name)
	                  ? opendir(around.text)
	                  : NULL;
	if (!*folder)
		return status;
	sqlite3_close(*db);
	text_format(shortcut.text, sizeof shortcut.text, "/proc/self/fd/%d%s", dirfd(*folder),
	            name);
	return sqlite3_open_v2(shortcut.text, db, flags, literal_file_system());
}

void database_close(sqlite3 **db, DIR **folder)
{
	sqlite3_close_v2(*db);
	if (*folder)
		closedir(*folder);
	*db = NULL;
	*folder = NULL;
}
