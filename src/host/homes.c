#include "host/homes.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "saves/saves.h"

#define SAVE_PREFIX "save"

struct path homes_path(const char *folder, const char *home)
{
	struct digest digest;

	return sha256_read(home, &digest) ? visitor_home(folder, digest) : file_path("", "", "");
}

static bool exists(struct path path)
{
	struct stat status;

	return lstat(path.text, &status) == 0;
}

/* A lock, a draft or a damaged file has a dot in its name. */
static bool is_save(const char *file)
{
	return strncmp(file, SAVE_PREFIX, strlen(SAVE_PREFIX)) == 0 && !strchr(file, '.');
}

/* Stops at the first file for which `act` is false. A missing folder has no files. */
static bool for_each_file(const char *folder, const char *other,
                          bool (*act)(const char *folder, const char *file, const char *other))
{
	DIR *files = opendir(folder);
	bool sound = true;

	if (!files)
		return errno == ENOENT;
	for (const struct dirent *entry; sound && (entry = readdir(files));)
		if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
			sound = act(folder, entry->d_name, other);

	const int cause = errno;
	closedir(files);
	errno = cause;
	return sound;
}

static bool has_room(const char *folder, const char *file, const char *other)
{
	(void)folder;
	return !is_save(file) || !exists(file_path(other, "/", file));
}

static bool has_save(const char *folder, struct digest home, enum mode mode)
{
	struct store store;

	store_start_hosted(&store, file_path(folder, "", ""), &(struct visitor){.key = home}, home,
	                   0);
	return saves_peek(&store, mode).exists;
}

bool homes_clash(const char *folder, struct digest a, struct digest b)
{
	for (int mode = 0; mode < SAVES_MOST; mode++)
		if (has_save(folder, a, (enum mode)mode) && has_save(folder, b, (enum mode)mode))
			return true;
	return !for_each_file(homes_path(folder, a.hex).text, homes_path(folder, b.hex).text,
	                      has_room);
}

static bool move_file(const char *folder, const char *file, const char *other)
{
	const struct path to = file_path(other, "/", file);

	if (!is_save(file) && strcmp(file, "config") != 0)
		return true;
	if (exists(to)) {
		errno = EEXIST;
		return !is_save(file);
	}
	return file_make_folder(other) && rename(file_path(folder, "/", file).text, to.text) == 0;
}

bool homes_move(const char *folder, struct digest from, struct digest to)
{
	return for_each_file(homes_path(folder, from.hex).text, homes_path(folder, to.hex).text,
	                     move_file);
}

static bool remove_file(const char *folder, const char *file, const char *other)
{
	(void)other;
	return remove(file_path(folder, "/", file).text) == 0 || errno == ENOENT;
}

bool homes_remove(const char *folder, const char *home)
{
	const struct path path = homes_path(folder, home);
	struct stat status;

	if (lstat(path.text, &status) != 0)
		return errno == ENOENT;
	/* Of a link, only the link goes. */
	if (S_ISDIR(status.st_mode) && !for_each_file(path.text, NULL, remove_file))
		return false;
	return remove(path.text) == 0;
}
