/* Linked into a build with AddressSanitizer, as .ci/builds does.
 *
 * The leak check at exit stops the program with SIGSTOP. A hang-up sends SIGCONT, which can cancel
 * that, and the check then spins for ever. So there is none once the terminal has gone. */
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the sanitizer's name */
int __lsan_is_turned_off(void);

int __lsan_is_turned_off(void)
{
	struct pollfd input = {STDIN_FILENO, POLLIN, 0};
	struct stat status;

	/* isatty() no longer knows it. */
	return fstat(STDIN_FILENO, &status) == 0 && S_ISCHR(status.st_mode) &&
	       poll(&input, 1, 0) > 0 && (input.revents & POLLHUP);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
