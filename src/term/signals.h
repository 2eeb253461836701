/* Turns signals into flags for the main loop. Only a crash is handled on the spot. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <stdbool.h>
#include <sys/types.h>

/* Call before starting curses, which would install handlers of its own. Returns a descriptor that
 * is readable when a signal has come, or -1. */
int signals_install(bool can_suspend);
/* Empties that descriptor. */
void signals_acknowledge(void);

/* Whether this signal has come since the last call for it: SIGWINCH, SIGTSTP, SIGCONT or SIGURG. */
bool signals_take(int number);
/* The signal that has asked the game to end, or 0. */
int signals_ending(void);
/* False for a signal that is ignored, as any is that was ignored at the start. */
bool signals_heeded(int number);
/* Acts as if this signal had come. Safe in a signal handler. */
void signals_end(int number, bool whole_job);
/* Dies of the signal that has asked the game to end, if one has. The rest of the job gets it only
 * now, or a wrapper script would hand the shell a terminal that was not yet restored. */
void signals_die(void);

/* Sends a signal as kill() does, and takes it as a program with no handler would: stops, or ends.
 */
void signals_obey(pid_t whom, int number);

#endif
