/* Whole files, read and replaced. A function that fails leaves the cause in errno. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/stat.h>
#include <sys/types.h>

#include "base/clock.h"

/* The longest wait for a lock: short enough not to be seen as a frozen screen. */
#define FILE_LOCK_WAIT MSEC(150)

struct path {
	char text[1024];
};

struct file_text {
	char *data; /* the caller frees it */
	size_t length;
};

/* `start` followed by `middle` and `end`. A path too long to hold comes out empty, and so names
 * nothing, as does any path made from an empty one. */
struct path file_path(const char *start, const char *middle, const char *end);
/* The folder that holds a path. */
struct path file_folder(const char *path);
/* Starshrike's folder under an XDG variable, else under that part of HOME; empty without either. */
struct path file_xdg_folder(const char *variable, const char *under_home);

/* Where a chain of symbolic links ends, whether or not a file is there yet. */
struct path file_follow(const char *path);

/* strerror, but with words for the ways in which these functions use ENODEV and EBUSY. */
const char *file_cause(int error);

/* Fails with EFBIG, having read no further, past `limit` bytes. A pipe or a device might never
 * end, so it fails with ENODEV, but for /dev/null. */
bool file_read(const char *path, size_t limit, struct file_text *text);
/* The same for a path that the user has just given, which may be a pipe to wait for. */
bool file_read_stream(const char *path, size_t limit, struct file_text *text);

/* Whatever happens, the path holds all of its old contents or all of the new. Two processes must
 * not replace one file at once: hold its lock. A symbolic link is followed, and the file keeps its
 * permissions. */
bool file_replace(const char *path, struct file_text text);

/* Removes a file, and leaves any symbolic link to it for the next file_replace to follow. */
bool file_remove(const char *path);

/* Until then a crash could undo a rename in it. Some file systems cannot, and that is no fault. */
void file_sync_folder(const char *path);

static inline bool file_same(const struct stat *a, const struct stat *b)
{
	return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* Since 1970; 0 if there is no such file. */
usec file_written_at(const char *path);

/* Makes a folder and its parents, for the user alone. */
bool file_make_folder(const char *path);

/* Locks one byte of an open file against other processes, until the file is closed. Waits until
 * the deadline at most, since the holder may have been stopped. */
bool file_lock_byte(int descriptor, off_t byte, usec deadline);
/* A lock that any number of processes may hold at once. It does not wait. */
bool file_share_byte(int descriptor, off_t byte);
void file_unlock_byte(int descriptor, off_t byte);
/* Whether another process has locked any of `count` bytes. `holder` is 0 if it has no number here.
 */
bool file_is_locked(int descriptor, off_t first, off_t count, pid_t *holder);
/* Opens a file to read and write, making it empty if it is not there. -1 on failure. */
int file_open_or_create(const char *path);
/* The same for a lock file, which is made anew if it is another user's. */
int file_open_lock(const char *path);
/* Opens a lock file and locks it. Returns the descriptor to close, or -1. */
int file_lock(const char *path);

#endif
