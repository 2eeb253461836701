/* Whole files, read and replaced. A function that fails leaves the cause in errno. */
#ifndef STORE_FILE_H
#define STORE_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#include "base/clock.h"

struct path {
	char text[1024];
};

struct file_text {
	char *data; /* the caller frees it */
	size_t length;
};

/* The system calls that change the disk, so that tests can make each of them fail. */
struct file_calls {
	int (*create)(const char *path);
	ssize_t (*write)(int descriptor, const void *data, size_t length);
	int (*sync)(int descriptor);
	int (*close)(int descriptor);
	int (*rename)(const char *from, const char *to);
};

extern const struct file_calls file_system_calls;

/* `start` followed by `middle` and `end`. A path too long to hold comes out empty, and so names
 * nothing, as does any path made from an empty one. */
struct path file_path(const char *start, const char *middle, const char *end);
/* The folder that holds a path. */
struct path file_folder(const char *path);
/* Starshrike's folder under an XDG variable, else under that part of HOME; empty without either. */
struct path file_xdg_folder(const char *variable, const char *under_home);

/* Fails with EFBIG, having read no further, past `limit` bytes. */
bool file_read(const char *path, size_t limit, struct file_text *text);

/* Whatever happens, the path holds all of its old contents or all of the new. Two processes must
 * not replace one file at once: hold its lock. A symbolic link is followed, and the file keeps its
 * permissions. */
bool file_replace(const struct file_calls *calls, const char *path, struct file_text text);

/* Makes a folder and its parents, for the user alone. */
bool file_make_folder(const char *path);

/* Locks one byte of an open file against other processes, until the file is closed. Waits until
 * the deadline at most, since the holder may have been stopped. */
bool file_lock_byte(int descriptor, off_t byte, usec deadline);
/* Opens a lock file, making it if need be, and locks it. Returns the descriptor to close, or -1. */
int file_lock(const char *path);

#endif
