#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/key.h"

/* Bracketed paste and focus reports. */
#define MODES_ON "\033[?2004h\033[?1004h"
#define MODES_OFF "\033[?1004l\033[?2004l"
/* Flags 31: every key as a sequence, with its release, its place in the US layout and its text. */
#define KITTY_PUSH "\033[>31u"
#define KITTY_SET "\033[=31u"
#define KITTY_POP "\033[<u"
#define KITTY_QUERY "\033[?u"

#define FENCE "\033[c"

#define ROOM_WAIT MSEC(150)
#define FENCE_WAIT MSEC(800)

/* Static, because a crash handler needs it. */
static struct {
	volatile sig_atomic_t entered, kitty;
	struct termios found, raw;
	struct terminfo_traits traits;
	usec replies_until, round_trip;
	int open_fences;
	int unblocked; /* the terminal opened again with O_NONBLOCK, or -1 */
} tty = {.unblocked = -1};

bool tty_enter(const struct terminfo_traits *traits, struct bytes *output)
{
	/* In the background this stops until `fg`, so the modes read next are not the shell's own.
	 */
	if (tcgetpgrp(STDIN_FILENO) != getpgrp() && tcdrain(STDIN_FILENO) != 0 && errno == EINTR)
		return false;
	if (tcgetattr(STDIN_FILENO, &tty.found) != 0)
		return false;
	tty.raw = tty.found;
	tty.raw.c_iflag &= ~(tcflag_t)(IXON | ICRNL | INLCR | IGNCR | ISTRIP);
	tty.raw.c_oflag &= ~(tcflag_t)OPOST;
	/* Ctrl-C and its kin come as keys. As signals they would act from inside a paste, and on a
	 * wrapper script at once, so that the shell took the terminal back before it was restored.
	 */
	tty.raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ECHONL | IEXTEN | ISIG);
	tty.raw.c_cc[VMIN] = 1;
	tty.raw.c_cc[VTIME] = 0;
	tty.traits = *traits;
	const char *device = ttyname(STDOUT_FILENO);
	if (device)
		tty.unblocked = open(device, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
	tty.entered = true;
	tty_reassert();
	bytes_add_text(output, traits->enter);
	if (traits->ansi)
		bytes_add_text(output, MODES_ON);
	return true;
}

void tty_reassert(void)
{
	if (tty.entered)
		tcsetattr(STDIN_FILENO, TCSANOW, &tty.raw);
}

void tty_ask_kitty(struct bytes *output)
{
	if (tty.traits.ansi)
		bytes_add_text(output, KITTY_QUERY);
}

void tty_push_kitty(struct bytes *output)
{
	tty.kitty = true;
	bytes_add_text(output, KITTY_PUSH KITTY_QUERY);
}

bool tty_kitty_pushed(void)
{
	return tty.kitty;
}

void tty_pop_kitty(struct bytes *output)
{
	if (tty.kitty)
		bytes_add_text(output, KITTY_POP);
	tty.kitty = false;
}

void tty_mend(struct bytes *output)
{
	bytes_add_text(output, tty.traits.mend);
	if (tty.traits.ansi)
		bytes_add_text(output, MODES_ON);
	if (tty.kitty)
		bytes_add_text(output, KITTY_SET);
}

int tty_signal_for(uint32_t code)
{
	if (code >= ' ')
		return 0;
	if (code == K_CONTROL('c') || code == tty.found.c_cc[VINTR])
		return SIGINT;
	return code == K_CONTROL('\\') || code == tty.found.c_cc[VQUIT] ? SIGQUIT : 0;
}

void tty_expect_replies(usec until, usec round_trip)
{
	tty.replies_until = until;
	tty.round_trip = round_trip;
}

void tty_add_fence(struct bytes *output)
{
	tty.open_fences++;
	bytes_add_text(output, FENCE);
}

void tty_fence_answered(void)
{
	tty.open_fences -= tty.open_fences > 0;
}

/* For a device that cannot be opened again, as under su. The flag is set only for the moment: the
 * shell shares it, and kill -9 would leave the shell with it. */
static ssize_t write_shared(const char *data, size_t length)
{
	const int flags = fcntl(STDOUT_FILENO, F_GETFL);

	fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
	const ssize_t written = write(STDOUT_FILENO, data, length);
	const int cause = errno;
	fcntl(STDOUT_FILENO, F_SETFL, flags);
	errno = cause;
	return written;
}

ssize_t tty_write(const char *data, size_t length)
{
	const ssize_t written = tty.unblocked >= 0 ? write(tty.unblocked, data, length)
	                                           : write_shared(data, length);

	return written < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : written;
}

static bool ready_by(int descriptor, short events, usec deadline)
{
	struct pollfd watch = {.fd = descriptor, .events = events};
	int ready;

	do
		ready = poll(&watch, 1, clock_timeout(deadline));
	while (ready < 0 && errno == EINTR);
	return ready > 0 && watch.revents == events && clock_now() < deadline;
}

static bool write_by(const char *text, usec deadline)
{
	for (size_t left = strlen(text); left > 0;) {
		const ssize_t written = tty_write(text, left);

		if (written < 0 || (written == 0 && !ready_by(STDOUT_FILENO, POLLOUT, deadline)))
			return false;
		text += written;
		left -= (size_t)written;
	}
	return true;
}

static bool write_farewell(bool fence)
{
	const usec deadline = clock_now() + ROOM_WAIT;

	return write_by(tty.kitty ? KITTY_POP : "", deadline) &&
	       write_by(tty.traits.ansi ? MODES_OFF : "", deadline) &&
	       write_by(tty.traits.leave, deadline) && write_by(fence ? FENCE : "", deadline);
}

/* Reads up to the last fence's reply, which is CSI ? digits-and-semicolons c. */
static void swallow_replies(void)
{
	const usec deadline = clock_now() + tty.round_trip + FENCE_WAIT;
	bool in_reply = false;
	char chunk[256];

	while (ready_by(STDIN_FILENO, POLLIN, deadline)) {
		const ssize_t got = read(STDIN_FILENO, chunk, sizeof chunk);

		if (got <= 0)
			return;
		for (ssize_t i = 0; i < got; i++) {
			if (in_reply && chunk[i] == 'c' && tty.open_fences-- == 0)
				return;
			in_reply =
				chunk[i] == '?' || (in_reply && chunk[i] >= '0' && chunk[i] <= ';');
		}
	}
}

void tty_leave(void)
{
	if (!tty.entered)
		return;
	tty.entered = false;

	const bool fence = tty.traits.ansi && clock_now() < tty.replies_until;
	if (!write_farewell(fence)) {
		/* Nobody is reading. Drop the old frames, so the modes are put back if somebody
		 * does. */
		tcflush(STDOUT_FILENO, TCOFLUSH);
		write_farewell(false);
	} else if (fence) {
		swallow_replies();
	}
	tty.kitty = false;
	tty.open_fences = 0;
	if (tty.unblocked >= 0)
		close(tty.unblocked);
	tty.unblocked = -1;
	tcflush(STDIN_FILENO, TCIFLUSH);
	tcsetattr(STDIN_FILENO, TCSANOW, &tty.found);
}
