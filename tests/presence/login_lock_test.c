#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "presence/login_lock.h"
#include "saves/fixture.h"

enum manner {
	OBLIGING,
	WEDGED,
};

/* How a visit's process exits. */
enum {
	RECONNECTED = 10,
	SENT_AWAY,
	REFUSED,
};

static _Noreturn void stay(enum manner manner)
{
	for (;;) {
		const char *farewell = manner == OBLIGING ? login_lock_farewell() : NULL;

		if (farewell)
			_exit(strstr(farewell, "operator") ? SENT_AWAY : RECONNECTED);
		poll(NULL, 0, 2);
	}
}

/* Writes a byte to `news` once it is in. */
static pid_t knock(char key, enum manner manner, int news)
{
	const struct store store = fixture_player(key, 1);
	const pid_t child = fixture_fork();

	if (child != 0)
		return child;
	close(STDERR_FILENO);
	if (!login_lock_claim(&store) || write(news, "", 1) != 1)
		_exit(REFUSED);
	stay(manner);
}

static pid_t visit(char key, enum manner manner)
{
	int news[2];

	ck_assert_int_eq(pipe(news), 0);
	const pid_t child = knock(key, manner, news[1]);
	fixture_await_byte(news);
	return child;
}

static int end_of(pid_t child)
{
	int status;

	ck_assert_int_eq(waitpid(child, &status, 0), child);
	return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

TEST_EACH(a_visit_ends_the_same_players_last_even_if_stopped_and_nobody_elses, 2)
{
	const pid_t first = visit('a', OBLIGING);
	const pid_t stranger = visit('b', OBLIGING);

	if (nth)
		kill(first, SIGSTOP);
	const pid_t second = visit('a', OBLIGING);
	ck_assert_int_eq(end_of(first), RECONNECTED);
	ck_assert_int_eq(waitpid(-1, NULL, WNOHANG), 0);
	ck_assert_str_eq(scratch_run("ls host")->out, "visits.lock\n");
	fixture_kill(second);
	fixture_kill(stranger);
}

TEST(a_wedged_visit_is_killed)
{
	const pid_t first = visit('a', WEDGED);

	fixture_kill(visit('a', OBLIGING));
	ck_assert_int_eq(end_of(first), 128 + SIGKILL);
}

TEST(of_many_at_once_exactly_one_stays)
{
	const struct store store = fixture_player('a', 1);
	int news[2];
	int status;

	ck_assert_int_eq(pipe(news), 0);
	for (int i = 0; i < 20; i++)
		knock('a', OBLIGING, news[1]);
	for (int i = 0; i < 19; i++)
		ck_assert(wait(&status) > 0 && WIFEXITED(status));
	ck_assert_int_eq(waitpid(-1, NULL, WNOHANG), 0);
	ck_assert(login_lock_end("host", store.visitor.key));
	ck_assert(wait(&status) > 0 && WIFEXITED(status));
}

TEST(the_operator_ends_a_visit_and_creates_nothing_if_there_is_none)
{
	const struct digest home = fixture_player('a', 1).visitor.key;

	ck_assert(login_lock_end("host", home) && !scratch_exists("host"));
	const pid_t child = visit('a', OBLIGING);
	ck_assert(login_lock_end("host", home));
	ck_assert_int_eq(end_of(child), SENT_AWAY);
}
