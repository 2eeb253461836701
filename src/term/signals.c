#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "base/text.h"
#include "term/tty.h"

static const int endings[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU};
static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS};
static const int notices[] = {SIGWINCH, SIGTSTP, SIGCONT};

static volatile sig_atomic_t ending;
static volatile sig_atomic_t noticed[COUNT_OF(notices)];
static int wake[2];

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
	const ssize_t ignored = write(wake[1], "", 1);
	(void)ignored;
	errno = saved_errno;
}

static void crash(int number)
{
	tty_leave();
	raise(number);
}

static void handle(const int *numbers, size_t count, void (*handler)(int), int flags)
{
	struct sigaction action = {.sa_handler = handler, .sa_flags = flags};

	sigemptyset(&action.sa_mask);
	for (size_t i = 0; i < count; i++)
		sigaction(numbers[i], &action, NULL);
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
	handle(endings, COUNT_OF(endings), note, 0);
	handle(notices, COUNT_OF(notices), note, SA_RESTART);
	handle(crashes, COUNT_OF(crashes), crash, (int)(SA_ONSTACK | SA_RESETHAND));
	if (!can_suspend)
		signal(SIGTSTP, SIG_IGN);
	/* These then fail as writes, which are all checked. */
	signal(SIGPIPE, SIG_IGN);
	signal(SIGXFSZ, SIG_IGN);
	/* Only the outlet has a use for it. */
	signal(SIGALRM, SIG_IGN);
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

void signals_obey(pid_t whom, int number)
{
	struct sigaction ours;

	sigaction(number, NULL, &ours);
	handle(&number, 1, SIG_DFL, 0);
	kill(whom, number);
	sigaction(number, &ours, NULL);
}
