/* The half of the terminal that reads: it acts on replies, and passes keys to the listener. */
#ifndef TERM_INTAKE_H
#define TERM_INTAKE_H

#include "term/terminal.h"

/* Call when there is input. */
void intake_read(struct terminal *terminal);
/* Call when there is none, for a key that silence completes. */
void intake_expire(struct terminal *terminal, usec now);

#endif
