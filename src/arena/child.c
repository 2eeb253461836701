#include "arena/child.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"

enum {
	USUAL_DESCRIPTORS = 1024,
	MOST_SIGNALS = 128,
};

pid_t child_fork(void)
{
	sigset_t all;
	sigset_t before;

	sigfillset(&all);
	sigprocmask(SIG_SETMASK, &all, &before);

	const pid_t child = fork();
	if (child != 0)
		sigprocmask(SIG_SETMASK, &before, NULL);
	return child;
}

int child_wait(pid_t child)
{
	int status = 0;

	while (waitpid(child, &status, 0) < 0 && errno == EINTR)
		continue;
	return WIFEXITED(status) ? WEXITSTATUS(status) : EINTR;
}

static void close_unless_kept(int descriptor, const int *kept, size_t count)
{
	for (size_t i = 0; i < count; i++)
		if (kept[i] == descriptor)
			return;
	close(descriptor);
}

/* The limit on descriptors can be a billion, so the high ones are found by their listing. */
static void close_the_rest(const int *kept, size_t count)
{
	for (int descriptor = 0; descriptor < USUAL_DESCRIPTORS; descriptor++)
		close_unless_kept(descriptor, kept, count);

	DIR *listing = opendir("/dev/fd");
	int64_t number;

	if (!listing)
		return;
	for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing))
		if (text_to_number(entry->d_name, USUAL_DESCRIPTORS, INT_MAX, &number))
			close_unless_kept((int)number, kept, count);
	closedir(listing);
}

static void handle(int number, void (*handler)(int))
{
	struct sigaction action = {.sa_handler = handler};

	sigemptyset(&action.sa_mask);
	sigaction(number, &action, NULL);
}

static void reset_signals(void (*on_ending)(int))
{
	sigset_t none;

	for (int number = 1; number <= MOST_SIGNALS; number++)
		handle(number, SIG_DFL);
	handle(SIGPIPE, SIG_IGN);
	handle(SIGXFSZ, SIG_IGN);
	handle(SIGHUP, on_ending);
	handle(SIGINT, on_ending);
	handle(SIGTERM, on_ending);
	sigemptyset(&none);
	sigprocmask(SIG_SETMASK, &none, NULL);
}

void child_reset(int *kept, size_t count, void (*on_ending)(int))
{
	for (size_t i = 0; i < count; i++)
		if (kept[i] <= STDERR_FILENO)
			kept[i] = fcntl(kept[i], F_DUPFD, STDERR_FILENO + 1);
	close_the_rest(kept, count);
	for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++)
		if (open("/dev/null", O_RDWR) < 0)
			break;
	reset_signals(on_ending);
}
