/* A stream to the terminal for ncurses, whose writes block and are retried through any signal.
 *
 * The only way out of such a write is to point its descriptor somewhere else. So the stream leads
 * to /dev/null except while it is connected, and a timer disconnects it if a write takes too long
 * or the game is told to end. */
#ifndef TERM_OUTLET_H
#define TERM_OUTLET_H

#include <stdbool.h>
#include <stdio.h>

/* There is one to a process, and it uses SIGALRM; an alarm that is not its own still ends the game.
 * Returns NULL on failure. */
FILE *outlet_open(int terminal);
void outlet_close(void);

void outlet_connect(void);
/* Returns whether all that was written since outlet_connect has gone to the terminal. */
bool outlet_disconnect(void);

#endif
