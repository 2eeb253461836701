/* Every way out, and what each leaves behind. */
#include <signal.h>

#include "saves/fixture.h"
#include "trials/trial.h"

static const struct {
	const char *keys;
	int signal;
} exits[] = {
	{"qy", 0},         {"\003", SIGINT}, {"\033[99;5u\033[99;5:3u", SIGINT},
	{"\034", SIGQUIT}, {NULL, SIGTERM},  {NULL, SIGSEGV},
	{NULL, SIGABRT},
};

TRIAL_EACH(every_exit_restores_every_mode_and_leaks_nothing_also_with_delay, 2 * COUNT_OF(exits))
{
	const int number = exits[nth / 2].signal;
	struct rig *rig = trial_play(
		(struct rig_options){.kitty = true, .link.round_trip = MSEC(nth % 2 * 200)});

	rig_type(rig, "a");
	AWAIT(rig, "<@=");
	ck_assert_int_eq(rig_count(rig, 0, "\033[>31u"), 1);
	if (exits[nth / 2].keys)
		rig_type(rig, exits[nth / 2].keys);
	else
		kill(rig->pid, number);
	rig_type(rig, "\033[97;1:3u");
	ck_assert_int_eq(trial_await_exit(rig), number ? 128 + number : 0);
	ASSERT_RESTORED(rig);
}

TRIAL(leaving_before_the_first_reply_has_come_leaks_nothing)
{
	struct rig *rig =
		trial_play((struct rig_options){.kitty = true, .link.round_trip = MSEC(200)});

	kill(rig->pid, SIGTERM);
	trial_await_exit(rig);
	ASSERT_RESTORED(rig);
}

TRIAL_EACH(ctrl_z_restores_the_terminal_and_fg_repaints_paused, 3)
{
	/* Plain, with the kitty protocol, and from a wrapper script. */
	const char *game = nth < 2 ? PLAY : "sh -c '" PLAY "; exit $?'";
	struct rig *rig =
		trial_start(file_path("set -m; ", game, "; echo SHELL; read line; fg").text,
	                    (struct rig_options){.kitty = nth == 1, .link.round_trip = MSEC(40)});

	AWAIT(rig, "to fly");
	rig_type(rig, "a");
	AWAIT(rig, "<@=");
	rig_type(rig, nth == 1 ? "\033[122;5u" : "\032");
	AWAIT(rig, "SHELL");
	ASSERT_RESTORED(rig);
	ASSERT_CONTAINS(scratch_read(DATA "/save-practice"), "format");

	rig_resize(rig, 100, 30);
	rig_type(rig, "\n");
	AWAIT(rig, "PAUSED");
	trial_assert_repaint_agrees(rig);
	rig_type(rig, "p");
	AWAIT(rig, "Ready");
	trial_quit(rig);
	ASSERT_RESTORED(rig);
}

TRIAL(every_signal_that_would_end_it_saves_and_restores)
{
	const int numbers[] = {
		SIGALRM,   SIGPROF, SIGVTALRM,
#ifdef __linux__
		SIGPWR,    SIGIO,   SIGRTMIN,  SIGRTMAX - 1,
#endif
#ifdef SIGSTKFLT
		SIGSTKFLT,
#endif
	};

	for (size_t i = 0; i < COUNT_OF(numbers); i++) {
		struct rig rig;

		rig_start(&rig, "exec " PLAY, (struct rig_options){0});
		AWAIT(&rig, "to fly");
		rig_type(&rig, "a");
		AWAIT(&rig, "<@=");
		remove(DATA "/save-practice");
		kill(rig.pid, numbers[i]);
		ck_assert_int_eq(trial_await_exit(&rig), 128 + numbers[i]);
		ASSERT_RESTORED(&rig);
		ck_assert_int_eq(remove(DATA "/save-practice"), 0);
		rig_free(&rig);
	}
}

TRIAL(a_signal_that_was_ignored_at_the_start_stays_ignored)
{
	static const int numbers[] = {SIGHUP, SIGINT, SIGTERM, SIGALRM, SIGTSTP, SIGTRAP};
	struct rig *rig = trial_start("trap '' HUP INT TERM ALRM TSTP TRAP; exec " PLAY,
	                              (struct rig_options){0});

	AWAIT(rig, "to fly");
	for (size_t i = 0; i < COUNT_OF(numbers); i++)
		kill(rig->pid, numbers[i]);
	rig_type(rig, "\003\032a");
	AWAIT(rig, "<@=");
	trial_quit(rig);
	ck_assert_int_eq(rig_count(rig, 0, "\033[?1049l"), 1);
}

TRIAL_EACH(ctrl_c_in_any_spelling_ends_a_wrapper_script_too_but_not_from_a_paste, 3)
{
	static const char *const keys[] = {"\003", "\033[27;5;99~", "\030"};
	struct rig *rig = trial_start("stty intr ^X; " PLAY "; exit 0", (struct rig_options){0});

	AWAIT(rig, "to fly");
	rig_type(rig, "\033[200~\003\030\034\032qy\033[201~a");
	AWAIT(rig, "<@=");
	rig_type(rig, keys[nth]);
	ck_assert_int_eq(trial_await_exit(rig), 128 + SIGINT);
	AWAIT_GONE(rig, "SCORE");
}

TRIAL(after_sigstop_it_comes_back_paused)
{
	struct rig *rig = trial_play((struct rig_options){0});

	kill(rig->pid, SIGSTOP);
	kill(rig->pid, SIGCONT);
	AWAIT(rig, "PAUSED");
}

static const struct {
	const char *options, *keys, *shows;
} screens[] = {
	{"", "", "New game"},     {"", "?", "HOW TO PLAY"},  {"", "jjjj\r", "HIGH SCORES"},
	{"--play", "", "to fly"}, {"--play", "p", "PAUSED"}, {"--play", "q", "Quit?"},
	{"--demo", "", "DEMO"},
};

TRIAL_EACH(when_the_pty_closes_on_any_screen_it_exits_within_a_second, 2 * COUNT_OF(screens))
{
	/* Under a parent that ignores SIGHUP, the game is sent no signal at all. */
	const char *start = nth % 2 ? "trap '' HUP; starshrike " : "exec starshrike ";
	struct rig *rig = trial_start(file_path(start, screens[nth / 2].options, "; exit $?").text,
	                              (struct rig_options){0});

	AWAIT(rig, "@");
	rig_type(rig, screens[nth / 2].keys);
	AWAIT(rig, screens[nth / 2].shows);
	rig_hang_up(rig);
	ck_assert(rig_await_exit(rig, MSEC(1000)));
	ck_assert_msg(rig->status == 1 || rig->status == 128 + SIGHUP, "status %d", rig->status);
}

TRIAL_EACH(a_game_is_waiting_after_a_hang_up_or_sigterm, 2)
{
	struct rig *first = trial_play((struct rig_options){0});

	rig_type(first, "a");
	AWAIT(first, "(H O M E)");
	if (nth)
		kill(first->pid, SIGTERM);
	else
		rig_hang_up(first);
	trial_await_exit(first);

	struct rig *second = trial_start("exec starshrike --play", (struct rig_options){0});
	AWAIT(second, "PAUSED");
	AWAIT(second, "<@=");
}

TRIAL(a_hang_up_at_the_name_prompt_keeps_the_score)
{
	fixture_plant(DATA, fixture_doom(fixture_game(1, 4321)));
	struct rig *rig = trial_start("exec starshrike --play", (struct rig_options){0});

	AWAIT(rig, "PAUSED");
	rig_type(rig, "p");
	AWAIT(rig, "Your name");
	rig_type(rig, "An");
	AWAIT(rig, "An_");
	rig_hang_up(rig);
	trial_await_exit(rig);
	ASSERT_CONTAINS(scratch_run("starshrike --scores")->out, "An                 4321");
	ck_assert(!scratch_exists(DATA "/save"));
}

static const char *const barren[][2] = {
	{"unset HOME; exec " PLAY, "HOME is not set"},
	{"touch file; XDG_DATA_HOME=$PWD/file exec " PLAY, "Not a directory"},
	{"ulimit -f 16; exec " PLAY, "File too large"},
};

TRIAL_EACH(with_nowhere_to_keep_things_it_plays_and_says_so, COUNT_OF(barren))
{
	struct rig *rig = trial_start(barren[nth][0], (struct rig_options){0});

	AWAIT(rig, "Could not keep the saved game");
	rig_type(rig, "a");
	AWAIT(rig, "<@=");
	trial_quit(rig);
	AWAIT(rig, "starshrike: Could not keep the saved game");
	AWAIT(rig, barren[nth][1]);
}
