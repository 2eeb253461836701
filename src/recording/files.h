/* Files that are named after a game. `folder` is a store's shared one, unless it says otherwise. */
#ifndef RECORDING_FILES_H
#define RECORDING_FILES_H

#include <dirent.h>

#include "base/file.h"

#define FILES_ENDING ".ssr"

enum {
	FILES_BLOCK = 4096 /* bytes that a disk usually gives the smallest file */
};

/* Directly inside `within`. */
struct path files_numbered(const char *within, int64_t game, const char *ending);
/* The game of the next such file; 0 after the last, and it then closes the listing. */
int64_t files_next(DIR *listing, const char *ending);

struct path files_folder(const char *folder);
struct path files_recording(const char *folder, int64_t game);
/* The room that a recording takes, in bytes; 0 if there is none. */
int64_t files_size(const char *folder, int64_t game);
int64_t files_total(const char *folder);

struct recording_file {
	int64_t game, bytes;
	time_t written;
};

/* As files_next, for a listing of files_folder. */
bool files_next_recording(DIR *listing, struct recording_file *file);

/* How much of a disk one more recording may take. It leaves room for saves, and as much again for
 * each of those who are playing and for the next to start. */
int64_t files_share(int64_t free_bytes, int playing);

#endif
