/* A program on a pty, seen through an emulator across a simulated link. Nothing moves except while
 * a rig_ function is waiting. */
#ifndef RIG_RIG_H
#define RIG_RIG_H

#include <sys/types.h>
#include <termios.h>

#include "rig/emulator.h"
#include "rig/wire.h"

struct rig_options {
	int width, height; /* 0 for 80x24 */
	struct link link;
	bool mute;  /* the terminal answers no query */
	bool kitty; /* it has the kitty keyboard protocol */
	int lacks;  /* but not these of its flags */
};

struct rig {
	struct rig_options options;
	struct emulator emulator;
	struct wire down, up;
	struct bytes transcript; /* all that has reached the terminal, with a NUL after it */
	struct bytes unsent;     /* input for which the pty has no room yet */
	/* Bursts of output that held more than queries. The game writes a frame at once, so these
	 * are its frames, less any that came too close together to be seen apart. */
	int frames;
	int kitty_flags; /* in force */
	int master, slave;
	struct termios found;
	pid_t pid;
	int status; /* as a shell gives it: 128 and the signal, for a death by one */
	bool exited;
	bool stalled; /* the link delivers nothing, either way */
	bool unread;  /* the pty is not even read */
};

/* Runs a shell command; begin it with "exec" for `pid` to be the program's. */
void rig_start(struct rig *rig, const char *command, struct rig_options options);
/* Kills the program if it is still running. */
void rig_free(struct rig *rig);

void rig_type(struct rig *rig, const char *keys);
void rig_resize(struct rig *rig, int width, int height);
void rig_hang_up(struct rig *rig);

/* Moves whatever is ready on these rigs, first waiting for something until the deadline. */
void rig_pump(struct rig *rigs, size_t count, usec deadline);
void rig_run_for(struct rig *rig, usec span);

/* Each waits for its condition, and returns false if it has not come within `patience`. */
bool rig_await_text(struct rig *rig, const char *text, usec patience);
bool rig_await_no_text(struct rig *rig, const char *text, usec patience);
bool rig_await_exit(struct rig *rig, usec patience);
/* Until nothing has been on its way for `span`. */
bool rig_await_quiet(struct rig *rig, usec span, usec patience);

const char *rig_screen(struct rig *rig);
/* In bytes from the start of its row; -1 if it is not on the screen. */
int rig_column_of(struct rig *rig, const char *text);
/* How often this stands in the transcript, from an offset on. */
int rig_count(const struct rig *rig, size_t from, const char *text);

#endif
