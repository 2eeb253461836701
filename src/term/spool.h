/* The pipe that ncurses writes into, and the way to empty it. One to a process. */
#ifndef TERM_SPOOL_H
#define TERM_SPOOL_H

#include <stdio.h>

#include "base/bytes.h"

/* Returns the end to write to, or NULL. */
FILE *spool_open(void);
void spool_close(void);

/* Allows for this many bytes from one writer. */
bool spool_reserve(size_t most);

/* Calls the writer and adds what it wrote to `output`. It cannot block, however small this
 * system's pipes are. */
void spool_collect(void (*writer)(void), struct bytes *output);

#endif
