#include "arena/clerk.h"

#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "arena/child.h"

/* How long the server, once the room has closed, gives the clerk to finish. */
#define PATIENCE MSEC(5000)

enum {
	REAP_MSEC = 5
};

struct report {
	int64_t entered; /* the last round that is in the ledger, or 0 */
	int64_t watchers;
};

_Static_assert(sizeof(struct order) <= _POSIX_PIPE_BUF, "an order is written whole or not at all");

static void enter_remaining_rounds(const struct clerk *clerk)
{
	for (int i = 0; i < clerk->unentered_count; i++)
		rounds_enter(&clerk->storage->store, &clerk->unentered[i]);
}

/* The child. It ends only when its orders do, so that it finishes even if the server is killed. */
static _Noreturn void work(const struct clerk *clerk, int orders, int reports)
{
	int kept[] = {orders, reports, clerk->storage->cards};
	struct room_files files = {.storage = clerk->storage, .state = clerk->state};
	struct report report = {0};
	struct report sent = {0};
	struct order order;

	child_reset(kept, COUNT_OF(kept), SIG_IGN);
	enter_remaining_rounds(clerk);
	if (clerk->unentered_count > 0)
		report.entered = clerk->unentered[clerk->unentered_count - 1].game;
	while (read(orders, &order, sizeof order) == sizeof order) {
		room_files_follow(&files, &order);
		if (files.state->just_ended)
			report.entered = room_state_game(files.state);
		report.watchers = files.watchers;
		if (memcmp(&report, &sent, sizeof report) != 0 &&
		    write(reports, &report, sizeof report) == sizeof report)
			sent = report;
	}
	room_files_close(&files);
	_exit(0);
}

static void close_pipes(struct clerk *clerk)
{
	close(clerk->orders);
	close(clerk->reports);
	clerk->working = false;
	clerk->watchers = 0;
}

static void start_clerk(struct clerk *clerk)
{
	int orders[2];
	int reports[2];

	clerk->pause = SECONDS(1);
	if (pipe(orders) != 0)
		return;
	if (pipe(reports) != 0) {
		close(orders[0]);
		close(orders[1]);
		return;
	}
	clerk->orders = orders[1];
	clerk->reports = reports[0];
	fcntl(clerk->orders, F_SETFL, O_NONBLOCK);
	fcntl(clerk->reports, F_SETFL, O_NONBLOCK);

	const pid_t child = child_fork();
	if (child == 0)
		work(clerk, orders[0], reports[1]);
	close(orders[0]);
	close(reports[1]);
	clerk->working = child > 0;
	if (clerk->working)
		clerk->process = child;
	else
		close_pipes(clerk);
}

void clerk_hear(void *context, const struct order *order)
{
	struct clerk *clerk = context;

	if (!clerk->working || write(clerk->orders, order, sizeof *order) == sizeof *order)
		return;
	/* Left to reach the end of its orders, it would enter a round that is not over. */
	kill(clerk->process, SIGKILL);
	close_pipes(clerk);
}

static void forget_unentered(struct clerk *clerk, int count)
{
	clerk->unentered_count -= count;
	memmove(clerk->unentered, clerk->unentered + count,
	        (size_t)clerk->unentered_count * sizeof clerk->unentered[0]);
}

static void note_round(struct clerk *clerk)
{
	if (clerk->unentered_count == CLERK_MOST_UNENTERED)
		forget_unentered(clerk, 1);
	room_state_result(clerk->state, clock_date(), &clerk->unentered[clerk->unentered_count++]);
}

static void read_report(struct clerk *clerk)
{
	struct report report;

	if (read(clerk->reports, &report, sizeof report) != sizeof report)
		return;
	clerk->watchers = (int32_t)report.watchers;
	for (int i = 0; i < clerk->unentered_count; i++)
		if (clerk->unentered[i].game == report.entered)
			forget_unentered(clerk, i + 1);
}

/* Returns whether there is no child now. `status` is left alone until there is one to give. */
static bool reap(struct clerk *clerk, int *status)
{
	if (clerk->process != 0 && waitpid(clerk->process, status, WNOHANG) != 0)
		clerk->process = 0;
	return clerk->process == 0;
}

void clerk_attend(struct clerk *clerk)
{
	if (clerk->state->just_ended)
		note_round(clerk);
	count_down(&clerk->pause);
	if (clerk->working)
		read_report(clerk);
	/* One that is stuck in the kernel is waited out, or they would pile up. */
	else if (reap(clerk, NULL) && clerk->pause == 0)
		start_clerk(clerk);
}

void clerk_finish(struct clerk *clerk)
{
	const usec deadline = clock_now() + PATIENCE;
	int status = -1;

	if (clerk->working) {
		close_pipes(clerk);
		while (!reap(clerk, &status) && clock_now() < deadline)
			poll(NULL, 0, REAP_MSEC);
	}
	if (status == 0)
		return;
	if (clerk->process != 0)
		kill(clerk->process, SIGKILL);
	if (room_state_in_round(clerk->state))
		note_round(clerk);
	enter_remaining_rounds(clerk);
}
