#include "recording/files.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"

enum {
	SAVES_ROOM = 4 << 20, /* bytes of the disk that are left for saves and the ledger */
};

struct file_name {
	char text[32];
};

static struct file_name name_of(int64_t game, const char *ending)
{
	struct file_name name;

	text_format(name.text, sizeof name.text, "%" PRId64 "%s", game, ending);
	return name;
}

struct path files_numbered(const char *within, int64_t game, const char *ending)
{
	return file_path(within, "/", name_of(game, ending).text);
}

int64_t files_next(DIR *listing, const char *ending)
{
	if (!listing)
		return 0;
	for (const struct dirent *entry; (entry = readdir(listing));) {
		const int64_t game = strtoll(entry->d_name, NULL, 10);

		if (game > 0 && strcmp(entry->d_name, name_of(game, ending).text) == 0)
			return game;
	}
	closedir(listing);
	return 0;
}

struct path files_folder(const char *folder)
{
	return file_path(folder, "/", "recordings");
}

struct path files_recording(const char *folder, int64_t game)
{
	return files_numbered(files_folder(folder).text, game, FILES_ENDING);
}

static int64_t room_taken(const struct stat *status)
{
	if (!S_ISREG(status->st_mode))
		return 0;
	if (status->st_size == 0)
		return FILES_BLOCK;
	return (status->st_size + FILES_BLOCK - 1) / FILES_BLOCK * FILES_BLOCK;
}

int64_t files_size(const char *folder, int64_t game)
{
	struct stat status;

	return stat(files_recording(folder, game).text, &status) == 0 ? room_taken(&status) : 0;
}

bool files_next_recording(DIR *listing, struct recording_file *file)
{
	struct stat status;

	for (int64_t game; (game = files_next(listing, FILES_ENDING));) {
		if (fstatat(dirfd(listing), name_of(game, FILES_ENDING).text, &status, 0) == 0 &&
		    room_taken(&status) > 0) {
			*file = (struct recording_file){game, room_taken(&status), status.st_mtime};
			return true;
		}
	}
	return false;
}

int64_t files_total(const char *folder)
{
	DIR *listing = opendir(files_folder(folder).text);
	int64_t bytes = 0;

	for (struct recording_file file; files_next_recording(listing, &file);)
		bytes += file.bytes;
	return bytes;
}

int64_t files_share(int64_t free_bytes, int playing)
{
	return (free_bytes - SAVES_ROOM) / (playing + 2);
}
