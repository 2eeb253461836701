/* Children that go on running this very program, so that an upgrade on the disk cannot mix two
 * releases in a room. Each must end with _exit, as the buffers of stdio are its parent's. */
#ifndef ARENA_CHILD_H
#define ARENA_CHILD_H

#include <stddef.h>
#include <sys/types.h>

/* fork, but the child starts with every signal blocked, so no handler of the parent's runs in it.
 */
pid_t child_fork(void);
/* Waits for a child. Returns its exit status; 0 if that is not to be had, and EINTR for a signal.
 */
int child_wait(pid_t child);

/* In a child: closes all but the given descriptors, which it may renumber, and puts /dev/null in
 * the standard three. Then it gives each signal its default, but for those that only report a
 * failed write, and `on_ending` to those that ask a process to end. */
void child_reset(int *kept, size_t count, void (*on_ending)(int));

#endif
