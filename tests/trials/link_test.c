/* Links that stall, lose replies or were never going to answer. Speeds are the benchmark's job. */
#include <signal.h>
#include <unistd.h>

#include "saves/fixture.h"
#include "trials/trial.h"

static long saved_number(const char *name)
{
	const char *line = strstr(scratch_read(DATA "/save-practice"), name);

	ck_assert_ptr_nonnull(line);
	return strtol(line + strlen(name), NULL, 10);
}

TRIAL(a_five_second_stall_pauses_the_game_and_costs_no_ship)
{
	struct rig *rig = trial_start("exec " PLAY " --wave 30", (struct rig_options){0});

	AWAIT(rig, "SHIPS 3");
	rig_type(rig, "a");
	AWAIT(rig, "<@=");
	rig->stalled = true;
	rig_run_for(rig, MSEC(5000));
	ck_assert_int_gt(saved_number("\nticks = "), 0);
	ck_assert_int_lt(saved_number("\nticks = "), SECONDS(3));
	rig->stalled = false;
	AWAIT(rig, "The link stalled");
	AWAIT(rig, "SHIPS 3");
	rig_type(rig, "p");
	AWAIT(rig, "Ready... 2");
}

TRIAL(play_goes_on_after_replies_have_been_lost_for_good)
{
	struct rig *rig = trial_play((struct rig_options){0});

	rig_type(rig, "a");
	AWAIT(rig, "<@=");
	rig->options.mute = true;
	AWAIT(rig, "The link stalled");
	rig->options.mute = false;
	rig_type(rig, "p");
	AWAIT(rig, "Ready... 1");
	AWAIT_GONE(rig, "Ready");
	ASSERT_LACKS(rig_screen(rig), "PAUSED");
}

TEST(a_link_over_ssh_that_sheds_detail_is_told_of_compression_for_a_while)
{
	struct rig *rig = trial_start("SSH_TTY=x exec starshrike --demo --seed 3 --wave 12",
	                              (struct rig_options){.link = {30000, MSEC(20)}});

	AWAIT(rig, "ssh -C");
	AWAIT_GONE(rig, "ssh -C");
}

/* Full repaints fill the pty; the game then pauses, and so saves, of its own accord. */
static struct rig *play_until_the_pty_is_full(void)
{
	struct rig *rig =
		trial_play((struct rig_options){.width = 200, .height = 60, .mute = true});
	const usec deadline = clock_now() + PATIENCE;

	rig_type(rig, "a");
	AWAIT(rig, "(H O M E)");
	rig->unread = true;
	while (saved_number("\nticks = ") == 0) {
		REQUIRE(clock_now() < deadline, "it never noticed");
		rig_type(rig, "\f");
		rig_run_for(rig, MSEC(50));
	}
	return rig;
}

TRIAL_EACH(a_terminal_that_is_not_being_read_never_keeps_sigterm_or_ctrl_c_from_working, 2)
{
	struct rig *rig = play_until_the_pty_is_full();

	if (nth)
		rig_type(rig, "\003");
	else
		kill(rig->pid, SIGTERM);
	ck_assert(rig_await_exit(rig, MSEC(nth ? 3000 : 2000)));
	ck_assert_int_eq(rig->status, 128 + (nth ? SIGINT : SIGTERM));
	rig->unread = false;
	ASSERT_RESTORED(rig);
}

TRIAL(a_terminal_that_is_read_again_shows_a_clean_picture_and_why_it_paused)
{
	struct rig *rig = play_until_the_pty_is_full();

	rig->unread = false;
	AWAIT(rig, "The link stalled");
	trial_assert_repaint_agrees(rig);
}

TRIAL(a_terminal_that_never_answers_still_plays)
{
	struct rig *rig = trial_start("exec " PLAY " --fps 10", (struct rig_options){.mute = true});

	AWAIT(rig, "to fly");
	const usec start = clock_now();
	rig_type(rig, "d");
	AWAIT_GONE(rig, "OPEN SPACE");
	ck_assert_int_eq(rig_count(rig, 0, "PAUSED"), 0);
	ck_assert_int_le(rig->frames, (clock_now() - start) / MSEC(100) + 5);
	trial_quit(rig);
	ASSERT_RESTORED(rig);
}

/* display_test.c compares every frame of a long game. Here the real binary drops the frames. */
TRIAL(after_frames_are_dropped_at_random_the_screen_is_what_a_repaint_gives)
{
	struct rig *rig =
		trial_start("exec starshrike --demo --seed 2 --wave 7", (struct rig_options){0});
	struct rng rng = rng_seeded(1, 0);

	AWAIT(rig, "DEMO");
	for (int round = 0; round < 4; round++) {
		for (int gap = 0; gap < 2; gap++) {
			rig->stalled = true;
			rig_run_for(rig, MSEC(rng_between(&rng, 100, 300)));
			rig->stalled = false;
			rig_run_for(rig, MSEC(rng_between(&rng, 30, 100)));
		}
		rig_type(rig, "p");
		AWAIT(rig, "PAUSED");
		trial_assert_repaint_agrees(rig);
		rig_type(rig, "p");
	}
}

TRIAL(quitting_out_of_a_stall_leaks_no_reply)
{
	struct rig *rig = trial_play((struct rig_options){.link.round_trip = MSEC(200)});

	rig_type(rig, "a");
	AWAIT(rig, "<@=");
	rig->options.mute = true;
	AWAIT(rig, "The link stalled");
	rig->options.mute = false;
	rig_type(rig, "q");
	rig_run_for(rig, MSEC(100));
	rig_type(rig, "q");
	ck_assert_int_eq(trial_await_exit(rig), 0);
	ASSERT_RESTORED(rig);
}
