#include "store/hold.h"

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

bool hold_ask(struct hold *hold, struct path path, off_t byte, usec deadline, pid_t *holder)
{
	hold_release(hold);
	const int lock = open_lock(path);
	const bool in_play = lock >= 0 && file_is_locked(lock, byte, 1, holder);

	if (!in_play)
		*holder = 0;
	if (*holder > 0)
		kill(*holder, HOLD_SIGNAL);
	const bool locked = lock >= 0 && file_lock_byte(lock, byte, deadline);
	if (in_play && !locked) {
		close(lock);
		return false;
	}
	*hold = (struct hold){HOLD_MARKED, path, -1, lock, byte, false};
	return true;
}

void hold_mark(struct hold *hold)
{
	struct stat status;

	hold->file = open_file(hold->path);
	if (fstat(hold->file, &status) == 0 && S_ISREG(status.st_mode))
		fchmod(hold->file, status.st_mode & (S_IRUSR | S_IRWXG | S_IRWXO));
	if (hold->lock >= 0)
		file_unlock_byte(hold->lock, hold->byte);
}

void hold_written(struct hold *hold, struct path path, off_t byte)
{
	hold_release(hold);
	*hold = (struct hold){HOLD_WRITTEN, path, open_file(path), open_lock(path), byte, false};
}

void hold_run_ahead(struct hold *hold)
{
	if (hold->state != HOLD_NONE && hold->lock >= 0 && !hold->ahead)
		hold->ahead = file_lock_byte(hold->lock, hold->byte, 0);
}

void hold_release(struct hold *hold)
{
	if (hold->state == HOLD_NONE)
		return;
	if (hold->file >= 0)
		close(hold->file);
	if (hold->lock >= 0)
		close(hold->lock);
	hold->state = HOLD_NONE;
}

bool hold_is_current(const struct hold *hold)
{
	struct stat held;
	struct stat current;

	return hold->state != HOLD_NONE && fstat(hold->file, &held) == 0 &&
	       stat(hold->path.text, &current) == 0 && file_same(&held, &current);
}

bool hold_is_lost(const struct hold *hold)
{
	struct stat held;

	/* The mark is this process's own, so only a new file says that yet another has taken over.
	 */
	if (hold->state == HOLD_MARKED)
		return !hold_is_current(hold);
	return hold->state == HOLD_WRITTEN && fstat(hold->file, &held) == 0 &&
	       !(held.st_mode & S_IWUSR);
}
