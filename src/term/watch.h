/* poll(), for terminals too: macOS's refuses /dev/tty, which its select() accepts. */
#ifndef TERM_WATCH_H
#define TERM_WATCH_H

#include <poll.h>

#include "base/clock.h"

/* As poll(), for POLLIN and POLLOUT. Safe in a signal handler. */
int watch_wait(struct pollfd *watches, nfds_t count, usec deadline);
/* What that falls back on. A hang-up shows only as readiness, and an error leaves `watches` as it
 * was. */
int watch_select(struct pollfd *watches, nfds_t count, usec deadline);

#endif
