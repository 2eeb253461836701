/* One process's hold on a save file, which another may take from it.
 *
 * The holder keeps the file open, and the taker marks that file by removing its owner's right to
 * write and setting its time back, which no chmod or touch does both of. This needs no room on the
 * disk and outlasts the file's name. While the game is ahead of its file the holder also locks a
 * byte, and a taker must first ask it to save. */
#ifndef SAVES_SAVE_LOCK_H
#define SAVES_SAVE_LOCK_H

#include <signal.h>

#include "base/file.h"

/* Asks a process to see whether its game or its visit is wanted. Harmless to any other program. */
#define SAVE_LOCK_SIGNAL SIGURG

/* Zeroed, it holds nothing. */
struct save_lock {
	enum {
		SAVE_LOCK_NONE,
		SAVE_LOCK_WRITTEN,
		SAVE_LOCK_MARKED, /* taken, but not yet written again */
	} state;
	struct path path;
	int file;
	int lock; /* -1 if the lock file could not be opened */
	off_t byte;
	bool ahead;
	time_t written; /* the file's time, as this process left it */
};

/* Waits for any holder of the file at `path` to save. The file has `byte` to itself among those in
 * its folder. Returns false at the deadline. `holder` is the process that was asked, or 0. */
bool save_lock_ask(struct save_lock *hold, struct path path, off_t byte, usec deadline,
                   pid_t *holder);
/* Then takes it. Call this with the file's lock, so that the mark cannot miss a new file. */
void save_lock_mark(struct save_lock *hold);
/* Holds a file that this process has just written. */
void save_lock_written(struct save_lock *hold, struct path path, off_t byte);
/* Notes that the game has moved on from what the file has. */
void save_lock_run_ahead(struct save_lock *hold);
void save_lock_release(struct save_lock *hold);

/* Whether the file at the path is still the one that is held. */
bool save_lock_is_current(const struct save_lock *hold);
/* Whether another process has taken it. */
bool save_lock_is_lost(const struct save_lock *hold);

#endif
