#include "term/spool.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

enum {
	CHUNK = 4096,
	RELIEF_INTERVAL = 2000, /* microseconds */
};

static struct {
	FILE *in;
	int out;
	size_t pipe_size;
	/* Fixed in size, so that a signal handler can fill it. Pages never used cost nothing. */
	char *held;
	size_t capacity;
	volatile size_t length;
	volatile sig_atomic_t overflowed;
} spool;

static void drain(void)
{
	char waste[CHUNK];
	ssize_t got;

	do {
		const bool room = spool.length + CHUNK <= spool.capacity;

		got = read(spool.out, room ? spool.held + spool.length : waste, CHUNK);
		if (got > 0 && room)
			spool.length += (size_t)got;
		else if (got > 0)
			spool.overflowed = true;
	} while (got == CHUNK);
}

/* The writer is this very thread, so only a signal can empty the pipe while it is blocked. */
static void relieve(int number)
{
	const int saved_errno = errno;

	(void)number;
	drain();
	errno = saved_errno;
}

static size_t measure_pipe(int in)
{
	static const char filler[CHUNK];
	size_t size = 0;

	fcntl(in, F_SETFL, O_NONBLOCK);
	while (write(in, filler, sizeof filler) == sizeof filler)
		size += sizeof filler;
	fcntl(in, F_SETFL, 0);
	drain();
	return size;
}

FILE *spool_open(void)
{
	struct sigaction action = {.sa_handler = relieve, .sa_flags = SA_RESTART};
	int ends[2];

	if (pipe(ends) != 0)
		return NULL;
	spool.out = ends[0];
	fcntl(spool.out, F_SETFL, O_NONBLOCK);
	spool.pipe_size = measure_pipe(ends[1]);
	sigemptyset(&action.sa_mask);
	sigaction(SIGALRM, &action, NULL);
	spool.in = fdopen(ends[1], "w");
	return spool.in;
}

void spool_close(void)
{
	fclose(spool.in);
	close(spool.out);
	free(spool.held);
	spool.held = NULL;
	spool.capacity = 0;
}

bool spool_reserve(size_t most)
{
	free(spool.held);
	spool.held = malloc(most + CHUNK);
	spool.capacity = spool.held ? most + CHUNK : 0;
	return spool.held != NULL;
}

void spool_collect(void (*writer)(void), struct bytes *output)
{
	const bool might_fill = spool.capacity > spool.pipe_size;
	const struct itimerval often = {{0, RELIEF_INTERVAL}, {0, RELIEF_INTERVAL}};

	spool.length = 0;
	spool.overflowed = false;
	if (might_fill)
		setitimer(ITIMER_REAL, &often, NULL);
	writer();
	fflush(spool.in);
	if (might_fill)
		setitimer(ITIMER_REAL, &(struct itimerval){{0, 0}, {0, 0}}, NULL);
	drain();
	bytes_add(output, spool.held, spool.length);
	output->incomplete |= spool.overflowed;
}
