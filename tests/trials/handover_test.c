/* One game or visit, and two terminals. */
#include <signal.h>

#include "saves/fixture.h"
#include "trials/trial.h"

#define CONTINUE "exec starshrike --play"
#define VISIT "exec starshrike --host host --player ann --play"

/* The ship turns after the game's first save, so only that process knows of it. It also stops,
 * since in a new world a rock may soon turn it again. */
static struct rig *start_and_turn(const char *command)
{
	struct rig *rig = trial_start(command, (struct rig_options){0});

	AWAIT(rig, "to fly");
	rig_type(rig, "az");
	AWAIT(rig, "<@=");
	/* A turn is drawn before the tick that makes it. */
	trial_await_frames(rig, 1, 3);
	return rig;
}

/* The countdown shows the field. */
static void assert_turned(struct rig *rig)
{
	AWAIT(rig, "PAUSED");
	rig_type(rig, "p");
	AWAIT(rig, "<@=");
}

/* A rig answers its program only while it is awaited, so the one that is leaving comes first. */
static void take_over(struct rig *first, const char *command, const char *farewell)
{
	struct rig *second = trial_start(command, (struct rig_options){0});

	AWAIT(first, farewell);
	assert_turned(second);
}

TRIAL(continue_gets_the_newest_progress_and_the_first_terminal_is_told)
{
	struct rig *first = start_and_turn(CONTINUE);

	take_over(first, CONTINUE, "continued in another terminal");
	ck_assert_int_eq(trial_await_exit(first), 0);
	ASSERT_RESTORED(first);
}

TRIAL(continue_is_refused_while_the_newest_progress_cannot_be_had)
{
	struct rig *first = start_and_turn(CONTINUE);

	kill(first->pid, SIGSTOP);
	struct rig *second = trial_start(CONTINUE, (struct rig_options){0});
	AWAIT(second, "in play in another terminal");
	kill(first->pid, SIGCONT);
	AWAIT(first, "PAUSED");
	trial_quit(first);
}

TRIAL_EACH(a_visit_that_is_ended_saves_restores_the_terminal_and_says_why, 2)
{
	struct rig *first = start_and_turn(VISIT);

	if (nth)
		kill(first->pid, SIGSTOP);
	take_over(first, VISIT, "you have connected again");
	ck_assert_int_eq(trial_await_exit(first), 128 + SIGTERM);
	ASSERT_RESTORED(first);
}

TRIAL(quick_reconnects_over_a_stalled_link_leave_one_visit)
{
	struct rig *first = start_and_turn(VISIT);
	struct rig *second = trial_start(VISIT, (struct rig_options){0});
	struct rig *third = trial_start(VISIT, (struct rig_options){0});
	const usec deadline = clock_now() + PATIENCE;

	first->stalled = true;
	while (!first->exited || (!second->exited && !third->exited)) {
		REQUIRE(clock_now() < deadline, "more than one visit is left");
		rig_await_exit(first, MSEC(10));
		rig_await_exit(second, MSEC(10));
		rig_await_exit(third, MSEC(10));
	}
	AWAIT(second->exited ? second : third, "you have connected again");
	assert_turned(second->exited ? third : second);
}
