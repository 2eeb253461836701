/* The half of the terminal that reads: it acts on replies, and passes keys to the listener. */
#ifndef TERM_INPUT_H
#define TERM_INPUT_H

#include "term/terminal.h"

/* Call when there is input. */
void input_read(struct terminal *terminal);
/* Call when there is none, for a key that silence completes. */
void input_expire(struct terminal *terminal, usec now);

#endif
