#include "trials/trial.h"

enum {
	SHOT_REACH = 20 /* columns */
};

static bool shows_shot_ahead(struct rig *rig)
{
	const char *ship = strstr(rig_screen(rig), "<@=");

	return ship && memchr(ship - SHOT_REACH, '-', SHOT_REACH);
}

/* One shot lasts too few frames to be sure of, on a machine that is busy enough to drop some. */
static void fire_until_a_shot_is_seen(struct rig *rig)
{
	for (const usec deadline = clock_now() + PATIENCE; !shows_shot_ahead(rig);) {
		REQUIRE(clock_now() < deadline, "no shot in:\n%.2500s", rig_screen(rig));
		rig_type(rig, " ");
		rig_run_for(rig, MSEC(30));
	}
}

TRIAL(start_steer_scroll_fire_pause_and_quit)
{
	struct rig *rig =
		trial_start("echo before; exec starshrike --seed 1", (struct rig_options){0});

	AWAIT(rig, "Tow the drifters home");
	AWAIT(rig, "Enter select");
	rig_type(rig, "\r");
	AWAIT(rig, "SCORE 0");
	AWAIT(rig, "WAVE 1");
	/* A frame can come in pieces, and the title has a beacon of its own. */
	AWAIT_GONE(rig, "Enter select");
	AWAIT(rig, "(H =@> E)");
	const int beacon = rig_column_of(rig, "(H =@> E)");

	rig_type(rig, "\033[D");
	AWAIT(rig, "<@=");
	AWAIT(rig, "(H O M E)");
	rig_type(rig, "z");
	ck_assert_int_gt(rig_column_of(rig, "(H O M E)"), beacon + 4);
	ASSERT_NEAR(rig_column_of(rig, "<@="), 40, 9);

	ck_assert(!shows_shot_ahead(rig));
	fire_until_a_shot_is_seen(rig);
	rig_type(rig, "P");
	AWAIT(rig, "PAUSED");
	trial_await_quiet(rig);
	const size_t sent = rig->transcript.length;
	rig_run_for(rig, MSEC(200));
	ck_assert_uint_eq(rig->transcript.length, sent);

	trial_quit(rig);
	ASSERT_RESTORED(rig);
	ASSERT_CONTAINS(rig_screen(rig), "before");
}

TEST_EACH(the_harness_notices_a_terminal_left_in_a_mess, 3)
{
	static const char *const culprits[][2] = {{"printf '\\033[?2004h'", "bracketed paste"},
	                                          {"stty -echo", "the line discipline"},
	                                          {"printf '\\033[6n'", "stray input"}};
	struct rig *rig = trial_start(culprits[nth][0], (struct rig_options){0});

	trial_await_exit(rig);
	ck_assert_str_eq(trial_mess(rig), culprits[nth][1]);
}

TRIAL(escape_pauses_but_a_split_arrow_steers_and_a_paste_does_nothing)
{
	struct rig *rig = trial_play((struct rig_options){0});

	rig_type(rig, "\033[200~qqp\033[201~\033[");
	rig_run_for(rig, MSEC(150));
	rig_type(rig, "D");
	AWAIT(rig, "<@=");
	ck_assert_int_eq(rig_count(rig, 0, "PAUSED"), 0);
	rig_type(rig, "\033");
	AWAIT(rig, "PAUSED");
}

/* Until the terminal has said which flags took, so that whatever is typed next comes after. */
static void await_kitty(struct rig *rig)
{
	const usec deadline = clock_now() + PATIENCE;

	while (rig_count(rig, 0, "\033[?u") < 2 && clock_now() < deadline)
		rig_pump(rig, 1, deadline);
	ck_assert_int_eq(rig_count(rig, 0, "\033[>31u\033[?u"), 1);
}

TRIAL_EACH(with_part_of_the_kitty_protocol_keys_are_typed_and_a_plain_escape_pauses, 3)
{
	/* Vim's terminal, Zellij, and one that has releases for only some keys. */
	static const int taken[] = {0, 1, 7};
	struct rig *rig = trial_play((struct rig_options){.kitty = true, .lacks = ~taken[nth]});

	await_kitty(rig);
	rig_type(rig, "\033[A");
	AWAIT(rig, "/@\\");
	rig_run_for(rig, MSEC(300));
	rig_type(rig, "\033[D");
	AWAIT(rig, "<@=");
	rig_type(rig, "\033");
	AWAIT(rig, "PAUSED");
	trial_quit(rig);
	ASSERT_RESTORED(rig);
}

TRIAL(with_the_kitty_protocol_keys_are_held_and_losing_focus_pauses)
{
	struct rig *rig = trial_play((struct rig_options){.kitty = true});

	await_kitty(rig);
	rig_type(rig, "\033[1094::119;;1094u");
	AWAIT(rig, "/@\\");
	ck_assert_int_eq(rig_count(rig, 0, "\033[>31u"), 1);
	rig_run_for(rig, MSEC(150));
	rig_type(rig, "\033[1;129D");
	AWAIT(rig, "\\@=");
	rig_type(rig, "\033[1;129:3D");
	AWAIT(rig, "/@\\");
	rig_type(rig, "\033[O");
	AWAIT(rig, "lost focus");
}

TRIAL_EACH(over_ssh_the_kitty_protocol_is_used_only_when_asked_for, 2)
{
	struct rig *rig = trial_start(nth ? "SSH_TTY=x exec " PLAY " --keyboard kitty"
	                                  : "SSH_TTY=x exec " PLAY,
	                              (struct rig_options){.kitty = true});

	AWAIT(rig, "SCORE");
	trial_quit(rig);
	ck_assert_int_eq(rig_count(rig, 0, "\033[>31u"), nth);
}

TRIAL(a_hundred_kilobytes_of_input_leave_no_backlog)
{
	static const char keys[] = "\033[A\033[C s\f\033[9~ppc";
	static char flood[100 * 1024 + 1];
	struct rig *rig = trial_play((struct rig_options){0});

	for (size_t i = 0; i + 1 < sizeof flood; i++)
		flood[i] = keys[i % strlen(keys)];
	rig_type(rig, flood);
	rig_type(rig, "a");
	AWAIT(rig, "<@=");
	/* Queued for later ticks, the flood would go on turning the ship. */
	for (int look = 0; look < 5; look++) {
		rig_run_for(rig, MSEC(35));
		AWAIT(rig, "@");
		ASSERT_LACKS(rig_screen(rig), "=@/");
	}
	ck_assert_int_lt(rig_count(rig, 0, "\033[2J"), 100);
	trial_quit(rig);
}

TRIAL(any_size_at_any_moment)
{
	static const int sizes[][2] = {{2, 2},  {500, 200}, {10, 3}, {60, 18},
	                               {3, 90}, {200, 60},  {39, 18}};
	struct rig *rig = trial_play((struct rig_options){.width = 40, .height = 16});

	rig_type(rig, "d");
	for (size_t i = 0; i < COUNT_OF(sizes); i++) {
		rig_resize(rig, sizes[i][0], sizes[i][1]);
		rig_run_for(rig, MSEC(i % 2 ? 40 : 5));
	}
	AWAIT(rig, "too small");
	AWAIT(rig, "40x16");
	rig_resize(rig, 500, 200);
	AWAIT(rig, "p resumes");
	trial_assert_repaint_agrees(rig);
	rig_resize(rig, 40, 16);
	trial_await_quiet(rig);
	AWAIT(rig, "p resumes");
	trial_assert_repaint_agrees(rig);
	rig_type(rig, "p");
	AWAIT(rig, "Ready");
}

static int colour_of_the_heading(struct rig *rig)
{
	return emulator_colour(emulator_cell(&rig->emulator, 1, 0).fg);
}

TRIAL(colour_turned_off_in_a_pause_goes_at_once_and_stays_off_next_time)
{
	struct rig *rig = trial_play((struct rig_options){0});

	ck_assert_int_ge(colour_of_the_heading(rig), 0);
	rig_type(rig, "pll\rjh\033[27u");
	AWAIT(rig, "[Settings]");
	trial_await_quiet(rig);
	ck_assert_int_eq(colour_of_the_heading(rig), -1);
	ASSERT_CONTAINS(scratch_run("starshrike --print-config")->out, "\ncolor = never\n");
}
