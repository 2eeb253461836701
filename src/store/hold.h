/* One process's hold on a save file, which another may take from it.
 *
 * The holder keeps the file open, and the taker marks that file by removing its owner's right to
 * write. This needs no room on the disk and outlasts the file's name. While the game is ahead of
 * its file the holder also locks a byte, and a taker must first ask it to save. */
#ifndef STORE_HOLD_H
#define STORE_HOLD_H

#include <signal.h>

#include "store/file.h"

/* Asks a process to see whether its game or its visit is wanted. Harmless to any other program. */
#define HOLD_SIGNAL SIGURG

/* Zeroed, it holds nothing. */
struct hold {
	enum {
		HOLD_NONE,
		HOLD_WRITTEN,
		HOLD_MARKED, /* taken, but not yet written again */
	} state;
	struct path path;
	int file;
	int lock; /* -1 if the lock file could not be opened */
	off_t byte;
	bool ahead;
};

/* Waits for any holder of the file at `path` to save. The file has `byte` to itself among those in
 * its folder. Returns false at the deadline. `holder` is the process that was asked, or 0. */
bool hold_ask(struct hold *hold, struct path path, off_t byte, usec deadline, pid_t *holder);
/* Then takes it. Call this with the file's lock, so that the mark cannot miss a new file. */
void hold_mark(struct hold *hold);
/* Holds a file that this process has just written. */
void hold_written(struct hold *hold, struct path path, off_t byte);
/* Notes that the game has moved on from what the file has. */
void hold_run_ahead(struct hold *hold);
void hold_release(struct hold *hold);

/* Whether the file at the path is still the one that is held. */
bool hold_is_current(const struct hold *hold);
/* Whether another process has taken it. */
bool hold_is_lost(const struct hold *hold);

#endif
