#include "term/curses_output.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

#include "term/signals.h"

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
} output;

/* It may be Ctrl-C, which does nothing until it is read. */
static bool key_is_waiting(void)
{
	struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};

	return poll(&input, 1, 0) > 0;
}

static void look(int number, siginfo_t *about, void *context)
{
	const int saved_errno = errno;

	(void)context;
	if (!output.connected || about->si_code == SI_USER || about->si_code == SI_QUEUE) {
		signals_end(number, false);
	} else if (++output.looks >= output.patience || signals_ending() ||
	           (output.looks >= LEAST_PATIENCE && key_is_waiting())) {
		dup2(output.nowhere, output.descriptor);
		output.cut = true;
	}
	errno = saved_errno;
}

FILE *curses_output_open(int terminal)
{
	struct sigaction action = {.sa_sigaction = look, .sa_flags = SA_RESTART | SA_SIGINFO};

	output.stream = fopen("/dev/null", "w");
	if (!output.stream)
		return NULL;
	output.descriptor = fileno(output.stream);
	output.nowhere = dup(output.descriptor);
	if (output.nowhere < 0) {
		fclose(output.stream);
		return NULL;
	}
	output.terminal = terminal;
	output.patience = LEAST_PATIENCE;
	sigemptyset(&action.sa_mask);
	sigaction(SIGALRM, &action, &output.found);
	/* A parent can pass it on blocked. */
	sigaddset(&action.sa_mask, SIGALRM);
	sigprocmask(SIG_UNBLOCK, &action.sa_mask, NULL);
	return output.stream;
}

void curses_output_close(void)
{
	sigaction(SIGALRM, &output.found, NULL);
	fclose(output.stream);
	close(output.nowhere);
}

void curses_output_connect(void)
{
	output.looks = 0;
	output.connected = true;
	output.cut = false;
	dup2(output.terminal, output.descriptor);
	setitimer(ITIMER_REAL, &(struct itimerval){{0, LOOK_EVERY}, {0, LOOK_EVERY}}, NULL);
}

bool curses_output_disconnect(void)
{
	setitimer(ITIMER_REAL, &(struct itimerval){{0, 0}, {0, 0}}, NULL);
	output.connected = false;
	dup2(output.nowhere, output.descriptor);
	if (!output.cut)
		output.patience = LEAST_PATIENCE;
	else if (output.patience < MOST_PATIENCE)
		output.patience *= 2;
	return !output.cut;
}
