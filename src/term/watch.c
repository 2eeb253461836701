#include "term/watch.h"

#include <errno.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/select.h>

int watch_select(struct pollfd *watches, nfds_t count, usec deadline)
{
	const int timeout = clock_timeout(deadline);
	struct timeval span = {.tv_sec = timeout / 1000, .tv_usec = timeout % 1000 * 1000};
	fd_set readable;
	fd_set writable;
	int highest = -1;
	int ready = 0;

	FD_ZERO(&readable);
	FD_ZERO(&writable);
	for (const struct pollfd *watch = watches; watch < watches + count; watch++) {
		if (watch->fd >= FD_SETSIZE) {
			errno = EBADF;
			return -1;
		}
		if (watch->fd >= 0 && (watch->events & POLLIN))
			FD_SET(watch->fd, &readable);
		if (watch->fd >= 0 && (watch->events & POLLOUT))
			FD_SET(watch->fd, &writable);
		highest = watch->fd > highest ? watch->fd : highest;
	}
	if (select(highest + 1, &readable, &writable, NULL, timeout < 0 ? NULL : &span) < 0)
		return -1;
	for (struct pollfd *watch = watches; watch < watches + count; watch++) {
		const bool in = watch->fd >= 0 && FD_ISSET(watch->fd, &readable);
		const bool out = watch->fd >= 0 && FD_ISSET(watch->fd, &writable);

		watch->revents = (short)(watch->events & (in * POLLIN | out * POLLOUT));
		ready += watch->revents != 0;
	}
	return ready;
}

int watch_wait(struct pollfd *watches, nfds_t count, usec deadline)
{
	const int ready = poll(watches, count, clock_timeout(deadline));
	bool refused = false;

	for (nfds_t i = 0; ready > 0 && i < count; i++)
		refused |= (watches[i].revents & POLLNVAL) != 0;
	if (!refused)
		return ready;

	const int selected = watch_select(watches, count, deadline);
	if (selected < 0 && errno != EINTR)
		return ready;
	for (nfds_t i = 0; selected < 0 && i < count; i++)
		watches[i].revents = 0;
	return selected;
}
