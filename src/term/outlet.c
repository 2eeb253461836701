#include "term/outlet.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

#include "term/signals.h"
#include "term/watch.h"

enum {
	LOOK_EVERY = 100000, /* microseconds */
	/* In looks. It doubles after each cut, so that a slow reader gets a whole frame in the end.
	 */
	LEAST_PATIENCE = 10,
	MOST_PATIENCE = 160,
};

static struct {
	FILE *stream;
	int descriptor, terminal, nowhere;
	int patience;
	struct sigaction found;
	volatile sig_atomic_t connected, looks, cut;
} outlet;

/* It may be Ctrl-C, which does nothing until it is read. */
static bool key_is_waiting(void)
{
	struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};

	return watch_wait(&input, 1, 0) > 0;
}

static void look(int number, siginfo_t *about, void *context)
{
	const int saved_errno = errno;

	(void)context;
	if (!outlet.connected || about->si_code == SI_USER || about->si_code == SI_QUEUE) {
		signals_end(number, false);
	} else if (++outlet.looks >= outlet.patience || signals_ending() ||
	           (outlet.looks >= LEAST_PATIENCE && key_is_waiting())) {
		dup2(outlet.nowhere, outlet.descriptor);
		outlet.cut = true;
	}
	errno = saved_errno;
}

FILE *outlet_open(int terminal)
{
	struct sigaction action = {.sa_sigaction = look, .sa_flags = SA_RESTART | SA_SIGINFO};

	outlet.stream = fopen("/dev/null", "w");
	if (!outlet.stream)
		return NULL;
	outlet.descriptor = fileno(outlet.stream);
	outlet.nowhere = dup(outlet.descriptor);
	if (outlet.nowhere < 0) {
		fclose(outlet.stream);
		return NULL;
	}
	outlet.terminal = terminal;
	outlet.patience = LEAST_PATIENCE;
	sigemptyset(&action.sa_mask);
	sigaction(SIGALRM, &action, &outlet.found);
	/* A parent can pass it on blocked. */
	sigaddset(&action.sa_mask, SIGALRM);
	sigprocmask(SIG_UNBLOCK, &action.sa_mask, NULL);
	return outlet.stream;
}

void outlet_close(void)
{
	sigaction(SIGALRM, &outlet.found, NULL);
	fclose(outlet.stream);
	close(outlet.nowhere);
}

void outlet_connect(void)
{
	outlet.looks = 0;
	outlet.connected = true;
	outlet.cut = false;
	dup2(outlet.terminal, outlet.descriptor);
	setitimer(ITIMER_REAL, &(struct itimerval){{0, LOOK_EVERY}, {0, LOOK_EVERY}}, NULL);
}

bool outlet_disconnect(void)
{
	setitimer(ITIMER_REAL, &(struct itimerval){{0, 0}, {0, 0}}, NULL);
	outlet.connected = false;
	dup2(outlet.nowhere, outlet.descriptor);
	if (!outlet.cut)
		outlet.patience = LEAST_PATIENCE;
	else if (outlet.patience < MOST_PATIENCE)
		outlet.patience *= 2;
	return !outlet.cut;
}
