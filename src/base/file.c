#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
	LOCK_RETRY_MSEC = 3,
	MOST_LINKS = 16,
};

static int create_new(const char *path)
{
	/* A file left by a crash is removed rather than reused: it could be a link to anything. */
	if (unlink(path) != 0 && errno != ENOENT)
		return -1;
	return open(path, O_RDWR | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
}

struct path file_path(const char *start, const char *middle, const char *end)
{
	struct path path;
	const int length = snprintf(path.text, sizeof path.text, "%s%s%s", start, middle, end);

	if (!*start || length < 0 || (size_t)length >= sizeof path.text)
		path.text[0] = '\0';
	return path;
}

struct path file_folder(const char *path)
{
	struct path folder = file_path(path, "", "");
	char *slash = strrchr(folder.text, '/');

	if (!slash)
		return file_path(".", "", "");
	slash[slash == folder.text] = '\0';
	return folder;
}

struct path file_xdg_folder(const char *variable, const char *under_home)
{
	const char *base = getenv(variable);
	const char *home = getenv("HOME");

	/* The XDG specification says to ignore a relative path. */
	if (base && base[0] == '/')
		return file_path(base, "", "/starshrike");
	return file_path(home ? home : "", under_home, "/starshrike");
}

const char *file_cause(int error)
{
	if (error == ENODEV)
		return "Not a regular file";
	return error == EBUSY ? "Locked by another process" : strerror(error);
}

static void close_keeping_errno(int descriptor)
{
	const int cause = errno;

	close(descriptor);
	errno = cause;
}

static bool read_all(int descriptor, size_t limit, struct file_text *text)
{
	for (;;) {
		const ssize_t got =
			read(descriptor, text->data + text->length, limit + 1 - text->length);

		if (got == 0)
			return true;
		if (got < 0 && errno != EINTR)
			return false;
		text->length += got > 0 ? (size_t)got : 0;
		if (text->length > limit) {
			errno = EFBIG;
			return false;
		}
	}
}

static bool read_file(const char *path, size_t limit, int flags, struct file_text *text)
{
	/* Opening a named pipe would otherwise wait for a writer. */
	const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY);

	*text = (struct file_text){0};
	if (descriptor < 0)
		return false;
	fcntl(descriptor, F_SETFL, flags);
	text->data = malloc(limit + 1);
	const bool whole = text->data && read_all(descriptor, limit, text);
	close_keeping_errno(descriptor);
	if (!whole) {
		const int cause = errno;

		free(text->data);
		*text = (struct file_text){0};
		errno = cause;
	}
	return whole;
}

/* Whether a pipe, a socket or a device is there. */
static bool is_special(const char *path, struct stat *status)
{
	return stat(path, status) == 0 && !S_ISREG(status->st_mode) && !S_ISDIR(status->st_mode);
}

static bool is_null_device(const struct stat *status)
{
	struct stat null;

	return S_ISCHR(status->st_mode) && stat("/dev/null", &null) == 0 &&
	       status->st_rdev == null.st_rdev;
}

bool file_read(const char *path, size_t limit, struct file_text *text)
{
	struct stat status;

	if (!is_special(path, &status) || is_null_device(&status))
		return read_file(path, limit, O_NONBLOCK, text);
	*text = (struct file_text){0};
	errno = ENODEV;
	return false;
}

bool file_read_stream(const char *path, size_t limit, struct file_text *text)
{
	return read_file(path, limit, 0, text);
}

static bool write_durably(const char *path, struct file_text text)
{
	const int descriptor = create_new(path);
	bool sound = descriptor >= 0;

	for (size_t done = 0; sound && done < text.length;) {
		const ssize_t written = write(descriptor, text.data + done, text.length - done);

		sound = written > 0 || (written < 0 && errno == EINTR);
		done += written > 0 ? (size_t)written : 0;
	}
	if (sound && fsync(descriptor) == 0)
		return close(descriptor) == 0;
	if (descriptor >= 0)
		close_keeping_errno(descriptor);
	return false;
}

struct path file_follow(const char *path)
{
	struct path end = file_path(path, "", "");
	struct path target;
	ssize_t length;

	for (int links = 0; links < MOST_LINKS &&
	                    (length = readlink(end.text, target.text, sizeof target.text - 1)) > 0;
	     links++) {
		target.text[length] = '\0';
		end = target.text[0] == '/'
		              ? target
		              : file_path(file_folder(end.text).text, "/", target.text);
	}
	return end;
}

/* The owner keeps the right to write, which the store uses as a mark. */
static void copy_permissions(const char *from, const char *to)
{
	struct stat status;

	if (stat(from, &status) == 0)
		chmod(to, (status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO)) | S_IWUSR);
}

void file_sync_folder(const char *path)
{
	const int folder = open(path, O_RDONLY | O_DIRECTORY);

	if (folder < 0)
		return;
	fsync(folder);
	close(folder);
}

bool file_replace(const char *path, struct file_text text)
{
	const struct path real = file_follow(path);
	const struct path draft = file_path(real.text, "", ".new");
	struct stat status;

	if (is_special(real.text, &status)) {
		errno = ENODEV;
		return false;
	}
	if (write_durably(draft.text, text)) {
		copy_permissions(real.text, draft.text);
		if (rename(draft.text, real.text) == 0) {
			file_sync_folder(file_folder(real.text).text);
			return true;
		}
	}
	const int cause = errno;
	unlink(draft.text);
	errno = cause;
	return false;
}

bool file_remove(const char *path)
{
	const struct path real = file_follow(path);
	struct stat status;

	if (is_special(real.text, &status)) {
		errno = ENODEV;
		return false;
	}
	if (unlink(real.text) != 0)
		return false;
	file_sync_folder(file_folder(real.text).text);
	return true;
}

usec file_written_at(const char *path)
{
	struct stat status;

	if (stat(path, &status) != 0)
		return 0;
#ifdef __APPLE__
	const struct timespec when = status.st_mtimespec;
#else
	const struct timespec when = status.st_mtim;
#endif
	return MSEC(1000) * when.tv_sec + when.tv_nsec / 1000;
}

static bool make_one_folder(const char *path)
{
	return mkdir(path, S_IRWXU) == 0 || errno == EEXIST;
}

bool file_make_folder(const char *path)
{
	struct path parent = file_path(path, "", "");

	if (make_one_folder(path))
		return true;
	if (errno != ENOENT || !parent.text[0])
		return false;
	for (char *slash = strchr(parent.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
		*slash = '\0';
		if (access(parent.text, F_OK) != 0 && !make_one_folder(parent.text))
			return false;
		*slash = '/';
	}
	return make_one_folder(path);
}

bool file_lock_byte(int descriptor, off_t byte, usec deadline)
{
	struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};

	while (fcntl(descriptor, F_SETLK, &lock) != 0) {
		if (errno != EACCES && errno != EAGAIN && errno != EINTR)
			return false;
		if (clock_now() >= deadline) {
			errno = EBUSY;
			return false;
		}
		poll(NULL, 0, LOCK_RETRY_MSEC);
	}
	return true;
}

bool file_share_byte(int descriptor, off_t byte)
{
	struct flock lock = {.l_type = F_RDLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};

	return fcntl(descriptor, F_SETLK, &lock) == 0;
}

void file_unlock_byte(int descriptor, off_t byte)
{
	struct flock lock = {.l_type = F_UNLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};

	fcntl(descriptor, F_SETLK, &lock);
}

bool file_is_locked(int descriptor, off_t first, off_t count, pid_t *holder)
{
	struct flock lock = {
		.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = first, .l_len = count};
	const bool locked = fcntl(descriptor, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;

	*holder = locked && lock.l_pid > 0 ? lock.l_pid : 0;
	return locked;
}

int file_open_or_create(const char *path)
{
	return open(path, O_RDWR | O_CREAT | O_NONBLOCK | O_NOCTTY, S_IRUSR | S_IWUSR);
}

int file_open_lock(const char *path)
{
	int descriptor = file_open_or_create(path);

	if (descriptor >= 0 || errno != EACCES)
		return descriptor;
	/* The folder is locked so that two processes cannot each remove the other's new file. */
	const int folder = open(file_folder(path).text, O_RDONLY | O_DIRECTORY);

	if (folder < 0)
		return -1;
	const bool alone = flock(folder, LOCK_EX | LOCK_NB) == 0;

	descriptor = file_open_or_create(path);
	if (descriptor < 0 && errno == EACCES && alone) {
		unlink(path);
		descriptor = file_open_or_create(path);
	}
	close_keeping_errno(folder);
	return descriptor;
}

int file_lock(const char *path)
{
	const int descriptor = file_open_lock(path);

	if (descriptor < 0 || file_lock_byte(descriptor, 0, clock_now() + FILE_LOCK_WAIT))
		return descriptor;
	close_keeping_errno(descriptor);
	return -1;
}
