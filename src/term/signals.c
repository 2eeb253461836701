#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "base/text.h"
#include "term/tty.h"

/* With the real-time signals, these and the crashes are all that end a process and can be caught,
 * but for two that signals_install ignores. */
static const int endings[] = {
	SIGHUP,    SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU, SIGALRM, SIGVTALRM, SIGPROF,
#ifdef SIGPOLL
	SIGPOLL,
#endif
#if defined SIGPWR && defined __linux__
	SIGPWR,
#endif
#ifdef SIGSTKFLT
	SIGSTKFLT,
#endif
};
static const int crashes[] = {
	SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS,
#ifdef SIGEMT
	SIGEMT,
#endif
};
static const int notices[] = {SIGWINCH, SIGTSTP, SIGCONT, SIGURG};

static volatile sig_atomic_t ending;
static volatile sig_atomic_t noticed[COUNT_OF(notices)];
static int wake[2];
static sigset_t caught;
static volatile sig_atomic_t ends_job;

static void note(int number)
{
	const int saved_errno = errno;
	bool notice = false;

	for (size_t i = 0; i < COUNT_OF(notices); i++)
		if (notices[i] == number)
			noticed[i] = notice = true;
	if (!notice && !ending)
		ending = number;
	/* If the pipe is full, the loop is going to wake anyway. */
	const ssize_t written = write(wake[1], "", 1);
	(void)written;
	errno = saved_errno;
}

static void crash(int number)
{
	tty_leave();
	raise(number);
}

static void handle(int number, void (*handler)(int), int flags)
{
	struct sigaction action = {.sa_handler = handler, .sa_flags = flags};

	sigemptyset(&action.sa_mask);
	sigaction(number, &action, NULL);
}

/* A parent that has a signal ignored, as nohup does, means it to stay so. */
static void handle_unless_ignored(int number, void (*handler)(int), int flags)
{
	struct sigaction found;

	if (sigaction(number, NULL, &found) != 0 || found.sa_handler == SIG_IGN)
		return;
	sigaddset(&caught, number);
	handle(number, handler, flags);
}

static void handle_all(bool can_suspend)
{
	sigemptyset(&caught);
	for (size_t i = 0; i < COUNT_OF(endings); i++)
		handle_unless_ignored(endings[i], note, 0);
#ifdef SIGRTMIN
	for (int number = SIGRTMIN; number <= SIGRTMAX; number++)
		handle_unless_ignored(number, note, 0);
#endif
	for (size_t i = 0; i < COUNT_OF(crashes); i++)
		handle_unless_ignored(crashes[i], crash, (int)(SA_ONSTACK | SA_RESETHAND));
	if (!can_suspend)
		signal(SIGTSTP, SIG_IGN);
	handle_unless_ignored(SIGTSTP, note, SA_RESTART);
	/* These three are only news, so to catch them is still to ignore them. */
	handle(SIGWINCH, note, SA_RESTART);
	handle(SIGCONT, note, SA_RESTART);
	handle(SIGURG, note, SA_RESTART);
	/* These then fail as writes, which are all checked. */
	signal(SIGPIPE, SIG_IGN);
	signal(SIGXFSZ, SIG_IGN);
}

int signals_install(bool can_suspend)
{
	/* For a crash that is the stack overflowing. */
	static char spare_stack[1 << 16];
	const stack_t spare = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
	stack_t present;

	if (pipe(wake) != 0)
		return -1;
	fcntl(wake[0], F_SETFL, O_NONBLOCK);
	fcntl(wake[1], F_SETFL, O_NONBLOCK);
	if (sigaltstack(NULL, &present) == 0 && (present.ss_flags & SS_DISABLE))
		sigaltstack(&spare, NULL);
	handle_all(can_suspend);
	return wake[0];
}

void signals_acknowledge(void)
{
	char bytes[64];

	while (read(wake[0], bytes, sizeof bytes) > 0)
		continue;
}

bool signals_take(int number)
{
	for (size_t i = 0; i < COUNT_OF(notices); i++) {
		if (notices[i] == number && noticed[i]) {
			noticed[i] = false;
			return true;
		}
	}
	return false;
}

int signals_ending(void)
{
	return ending;
}

bool signals_heeded(int number)
{
	return sigismember(&caught, number) == 1;
}

void signals_end(int number, bool whole_job)
{
	if (ending || !signals_heeded(number))
		return;
	ends_job = whole_job;
	note(number);
}

void signals_die(void)
{
	if (ending)
		signals_obey(ends_job ? 0 : getpid(), ending);
}

void signals_obey(pid_t whom, int number)
{
	struct sigaction ours;

	sigaction(number, NULL, &ours);
	handle(number, SIG_DFL, 0);
	kill(whom, number);
	sigaction(number, &ours, NULL);
}
