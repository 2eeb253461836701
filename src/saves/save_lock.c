#include "saves/save_lock.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static int open_lock(struct path path)
{
	return file_open_lock(file_path(file_folder(path.text).text, "/", "play.lock").text);
}

static int open_file(struct path path)
{
	return open(path.text, O_RDONLY | O_NONBLOCK | O_NOCTTY);
}

enum {
	MARK_SECONDS = 2 /* the coarsest that a file system keeps */
};

bool save_lock_ask(struct save_lock *hold, struct path path, off_t byte, usec deadline,
                   pid_t *holder)
{
	save_lock_release(hold);
	const int lock = open_lock(path);
	const bool in_play = lock >= 0 && file_is_locked(lock, byte, 1, holder);

	if (!in_play)
		*holder = 0;
	if (*holder > 0)
		kill(*holder, SAVE_LOCK_SIGNAL);
	const bool locked = lock >= 0 && file_lock_byte(lock, byte, deadline);
	if (in_play && !locked) {
		close(lock);
		return false;
	}
	*hold = (struct save_lock){SAVE_LOCK_MARKED, path, -1, lock, byte, false, 0};
	return true;
}

void save_lock_mark(struct save_lock *hold)
{
	struct stat status;

	hold->file = open_file(hold->path);
	if (fstat(hold->file, &status) == 0 && S_ISREG(status.st_mode)) {
		const struct timespec times[] = {{.tv_nsec = UTIME_OMIT},
		                                 {.tv_sec = status.st_mtime - MARK_SECONDS}};

		futimens(hold->file, times);
		fchmod(hold->file, status.st_mode & (S_IRUSR | S_IRWXG | S_IRWXO));
	}
	if (hold->lock >= 0)
		file_unlock_byte(hold->lock, hold->byte);
}

void save_lock_written(struct save_lock *hold, struct path path, off_t byte)
{
	struct stat status;

	save_lock_release(hold);
	*hold = (struct save_lock){
		SAVE_LOCK_WRITTEN, path, open_file(path), open_lock(path), byte, false, 0};
	if (fstat(hold->file, &status) == 0)
		hold->written = status.st_mtime;
}

void save_lock_run_ahead(struct save_lock *hold)
{
	if (hold->state != SAVE_LOCK_NONE && hold->lock >= 0 && !hold->ahead)
		hold->ahead = file_lock_byte(hold->lock, hold->byte, 0);
}

void save_lock_release(struct save_lock *hold)
{
	if (hold->state == SAVE_LOCK_NONE)
		return;
	if (hold->file >= 0)
		close(hold->file);
	if (hold->lock >= 0)
		close(hold->lock);
	hold->state = SAVE_LOCK_NONE;
}

bool save_lock_is_current(const struct save_lock *hold)
{
	struct stat held;
	struct stat current;

	return hold->state != SAVE_LOCK_NONE && fstat(hold->file, &held) == 0 &&
	       stat(hold->path.text, &current) == 0 && file_same(&held, &current);
}

bool save_lock_is_lost(const struct save_lock *hold)
{
	struct stat held;

	/* The mark is this process's own, so only a new file says that yet another has taken over.
	 */
	if (hold->state == SAVE_LOCK_MARKED)
		return !save_lock_is_current(hold);
	return hold->state == SAVE_LOCK_WRITTEN && fstat(hold->file, &held) == 0 &&
	       !(held.st_mode & S_IWUSR) && held.st_mtime < hold->written;
}
