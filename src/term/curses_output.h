/* A stream to the terminal for ncurses, whose writes block and are retried through any signal.
 *
 * The only way out of such a write is to point its descriptor somewhere else. So the stream leads
 * to /dev/null except while it is connected, and a timer disconnects it if a write takes too long
 * or the game is told to end. */
#ifndef TERM_CURSES_OUTPUT_H
#define TERM_CURSES_OUTPUT_H

#include <stdbool.h>
#include <stdio.h>

/* There is one to a process, and it uses SIGALRM; an alarm that is not its own still ends the game.
 * Returns NULL on failure. */
FILE *curses_output_open(int terminal);
void curses_output_close(void);

void curses_output_connect(void);
/* Returns whether all that was written since curses_output_connect has gone to the terminal. */
bool curses_output_disconnect(void);

#endif
