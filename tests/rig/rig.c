#include "rig/rig.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define QUERY "\033[6n"
/* An exit wakes no descriptor, so waiting for one has to look this often. */
#define LOOK_EVERY MSEC(5)

enum {
	MOST_RIGS = 128,
	MOST_SIGNALS = 128,
	MOST_CPU_SECONDS = 60, /* ends a program that spins after its test has gone */
};

static void set_size(const struct rig *rig, int width, int height)
{
	const struct winsize size = {.ws_row = (unsigned short)height,
	                             .ws_col = (unsigned short)width};

	ioctl(rig->master, TIOCSWINSZ, &size);
}

static void become(const struct rig *rig, const char *command)
{
	setsid();
	ioctl(rig->slave, TIOCSCTTY, 0);
	for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++)
		dup2(rig->slave, descriptor);
	for (int number = 1; number < MOST_SIGNALS; number++)
		signal(number, SIG_DFL);
	setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
	setrlimit(RLIMIT_CPU, &(struct rlimit){MOST_CPU_SECONDS, MOST_CPU_SECONDS});
	execl("/bin/sh", "sh", "-c", command, (char *)NULL);
	_exit(127);
}

void rig_start(struct rig *rig, const char *command, struct rig_options options)
{
	const int width = options.width > 0 ? options.width : 80;
	const int height = options.height > 0 ? options.height : 24;

	*rig = (struct rig){.options = options, .down.link = options.link, .up.link = options.link};
	rig->master = posix_openpt(O_RDWR | O_NOCTTY);
	if (rig->master < 0 || grantpt(rig->master) != 0 || unlockpt(rig->master) != 0) {
		perror("cannot open a pty");
		exit(EXIT_FAILURE);
	}
	fcntl(rig->master, F_SETFD, FD_CLOEXEC);
	fcntl(rig->master, F_SETFL, O_NONBLOCK);
	/* Kept open, to see afterwards what a shell would find. */
	rig->slave = open(ptsname(rig->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
	tcgetattr(rig->slave, &rig->found);
	set_size(rig, width, height);
	emulator_start(&rig->emulator, width, height);
	bytes_add(&rig->transcript, "", 1);
	rig->transcript.length = 0;
	rig->pid = fork();
	if (rig->pid == 0)
		become(rig, command);
}

void rig_hang_up(struct rig *rig)
{
	if (rig->master >= 0)
		close(rig->master);
	rig->master = -1;
}

void rig_free(struct rig *rig)
{
	if (!rig->exited && rig->pid > 0) {
		kill(rig->pid, SIGKILL);
		waitpid(rig->pid, NULL, 0);
	}
	rig_hang_up(rig);
	close(rig->slave);
	emulator_free(&rig->emulator);
	bytes_free(&rig->down.queue);
	bytes_free(&rig->up.queue);
	bytes_free(&rig->transcript);
	bytes_free(&rig->unsent);
}

void rig_type(struct rig *rig, const char *keys)
{
	wire_put(&rig->up, keys, strlen(keys), clock_now());
}

void rig_resize(struct rig *rig, int width, int height)
{
	emulator_resize(&rig->emulator, width, height);
	set_size(rig, width, height);
}

/* Acts on the sequence that ends with the u at this offset of the transcript. */
static void obey_kitty(struct rig *rig, size_t end, struct bytes *replies)
{
	const char *data = rig->transcript.data;
	size_t start = end;
	char reply[16];

	while (start > 0 && data[start - 1] >= '0' && data[start - 1] <= '9')
		start--;
	if (start < 3 || memcmp(data + start - 3, "\033[", 2) != 0)
		return;
	if (data[start - 1] == '?') {
		snprintf(reply, sizeof reply, "\033[?%du", rig->kitty_flags);
		bytes_add_text(replies, reply);
	} else {
		/* A pop has no number, and so clears them. */
		rig->kitty_flags = (int)strtol(data + start, NULL, 10) & ~rig->options.lacks;
	}
}

static void show(struct rig *rig, const char *data, size_t length, usec now)
{
	const size_t from = rig->transcript.length;
	struct bytes replies = {0};

	bytes_add(&rig->transcript, data, length);
	bytes_add(&rig->transcript, "", 1);
	rig->transcript.length--;
	for (size_t i = 0; rig->options.kitty && i < length; i++)
		if (data[i] == 'u')
			obey_kitty(rig, from + i, &replies);
	emulator_feed(&rig->emulator, data, length, &replies);
	if (!rig->options.mute)
		wire_put(&rig->up, replies.data, replies.length, now);
	bytes_free(&replies);
}

static bool is_only_queries(const char *data, size_t length)
{
	const size_t size = strlen(QUERY);

	for (; length >= size && memcmp(data, QUERY, size) == 0; length -= size)
		data += size;
	return length == 0;
}

static void move(struct rig *rig, bool readable)
{
	const usec now = clock_now();
	char piece[WIRE_PIECE];
	ssize_t got;
	size_t length;
	bool drawn = false;

	while (readable && (got = read(rig->master, piece, sizeof piece)) > 0) {
		drawn |= !is_only_queries(piece, (size_t)got);
		wire_put(&rig->down, piece, (size_t)got, now);
	}
	rig->frames += drawn;
	while (!rig->stalled && (length = wire_take(&rig->down, piece, now)) > 0)
		show(rig, piece, length, now);
	while (!rig->stalled && (length = wire_take(&rig->up, piece, now)) > 0)
		bytes_add(&rig->unsent, piece, length);
	if (rig->unsent.length > 0 &&
	    (got = write(rig->master, rig->unsent.data, rig->unsent.length)) > 0)
		bytes_drop_front(&rig->unsent, (size_t)got);
}

void rig_pump(struct rig *rigs, size_t count, usec deadline)
{
	struct pollfd watch[MOST_RIGS];

	for (size_t i = 0; i < count; i++) {
		const struct rig *rig = &rigs[i];

		watch[i] = (struct pollfd){rig->master,
		                           (short)((rig->unread ? 0 : POLLIN) |
		                                   (rig->unsent.length > 0 ? POLLOUT : 0)),
		                           0};
		if (!rig->stalled)
			deadline = clock_earlier(deadline, clock_earlier(wire_next(&rig->down),
			                                                 wire_next(&rig->up)));
	}
	poll(watch, count, clock_timeout(deadline));
	for (size_t i = 0; i < count; i++)
		move(&rigs[i], watch[i].revents & POLLIN);
}

void rig_run_for(struct rig *rig, usec span)
{
	for (const usec deadline = clock_now() + span; clock_now() < deadline;)
		rig_pump(rig, 1, deadline);
}

const char *rig_screen(struct rig *rig)
{
	return emulator_text(&rig->emulator);
}

static bool await_text(struct rig *rig, const char *text, bool wanted, usec patience)
{
	const usec deadline = clock_now() + patience;

	while ((strstr(rig_screen(rig), text) != NULL) != wanted) {
		if (clock_now() >= deadline)
			return false;
		rig_pump(rig, 1, deadline);
	}
	return true;
}

bool rig_await_text(struct rig *rig, const char *text, usec patience)
{
	return await_text(rig, text, true, patience);
}

bool rig_await_no_text(struct rig *rig, const char *text, usec patience)
{
	return await_text(rig, text, false, patience);
}

bool rig_await_exit(struct rig *rig, usec patience)
{
	const usec deadline = clock_now() + patience;
	int status = 0;

	while (!rig->exited && waitpid(rig->pid, &status, WNOHANG) == 0) {
		if (clock_now() >= deadline)
			return false;
		rig_pump(rig, 1, clock_now() + LOOK_EVERY);
	}
	if (!rig->exited)
		rig->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
	rig->exited = true;
	return true;
}

bool rig_await_quiet(struct rig *rig, usec span, usec patience)
{
	const usec deadline = clock_now() + patience;
	usec quiet_until = clock_now() + span;

	while (clock_now() < quiet_until) {
		const size_t before = rig->transcript.length;

		if (clock_now() >= deadline)
			return false;
		rig_pump(rig, 1, quiet_until);
		if (rig->transcript.length != before || wire_next(&rig->down) != NEVER ||
		    wire_next(&rig->up) != NEVER || rig->unsent.length > 0)
			quiet_until = clock_now() + span;
	}
	return true;
}

int rig_column_of(struct rig *rig, const char *text)
{
	const char *screen = rig_screen(rig);
	const char *found = strstr(screen, text);
	int column = 0;

	while (found && found - column > screen && found[-column - 1] != '\n')
		column++;
	return found ? column : -1;
}

int rig_count(const struct rig *rig, size_t from, const char *text)
{
	int count = 0;

	for (const char *at = rig->transcript.data + from; (at = strstr(at, text)); at++)
		count++;
	return count;
}
