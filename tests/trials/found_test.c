/* Terminals as other programs, other hosts and multiplexers leave them. */
#include <sys/stat.h>

#include "saves/fixture.h"
#include "trials/trial.h"

static const char *const leftovers[] = {
	"\033)0\016\033(0\033[4h\033[20h\033[?7l\033[7;31m",
	"\033[5;12r\033[?6h\033[?69h\033[10;40s",
};

static void upset(struct rig *rig, const char *modes)
{
	emulator_feed(&rig->emulator, modes, strlen(modes), &(struct bytes){0});
}

TRIAL_EACH(modes_left_on_spoil_no_picture_at_the_start_after_fg_or_after_ctrl_l,
           COUNT_OF(leftovers))
{
	struct rig *clean = trial_start("exec starshrike", (struct rig_options){0});
	struct rig *rig = trial_start("set -m; starshrike; echo SHELL; read line; fg",
	                              (struct rig_options){0});

	upset(rig, leftovers[nth]);
	rig->emulator.returns = true;
	AWAIT(clean, "New game");
	rig_type(clean, "?");
	AWAIT(clean, "HOW TO PLAY");
	trial_await_quiet(clean);
	const char *help = rig_screen(clean);

	AWAIT(rig, "New game");
	rig_type(rig, "?");
	AWAIT(rig, help);

	upset(rig, leftovers[nth]);
	upset(rig, "junk\033[?2004l");
	const size_t from = rig->transcript.length;
	rig_type(rig, "\f");
	AWAIT(rig, help);
	ck_assert_int_eq(rig_count(rig, from, "\033[?2004h"), 1);

	rig_type(rig, "\032");
	AWAIT(rig, "SHELL");
	upset(rig, leftovers[nth]);
	rig_type(rig, "\n");
	AWAIT(rig, help);
}

/* The figures are at the right of the first line, and the key for help at that of the last. */
static void await_size(struct rig *rig, int width, int height)
{
	const usec deadline = clock_now() + PATIENCE;

	for (;;) {
		bool right = false;
		bool bottom = false;

		for (int x = 0; x < 20; x++) {
			right |= emulator_cell(&rig->emulator, width - 1 - x, 0).chars[0] != ' ';
			bottom |=
				emulator_cell(&rig->emulator, width - 1 - x, height - 1).chars[0] !=
				' ';
		}
		if (right && bottom)
			return;
		REQUIRE(clock_now() < deadline, "it is not %dx%d:\n%.2500s", width, height,
		        rig_screen(rig));
		rig_pump(rig, 1, deadline);
	}
}

/* As under su -c, the game is put in a session that the terminal does not signal. */
static void resize_in_silence(__attribute__((unused)) int nth)
{
	struct rig *rig = trial_start("setsid " PLAY "; exit", (struct rig_options){0});
	AWAIT(rig, "to fly");
	rig_resize(rig, 110, 30);
	await_size(rig, 110, 30);
	rig_type(rig, "p");
	AWAIT(rig, "PAUSED");
	rig_resize(rig, 30, 10);
	rig_type(rig, "\f");
	AWAIT(rig, "too small");
}

TEST(a_resize_with_no_signal_is_noticed_in_play_and_on_ctrl_l)
{
	if (scratch_run("command -v setsid")->status != 0)
		SKIP("a silent resize needs setsid");
	trial_with_each_painter(resize_in_silence, nth);
}

TRIAL_EACH(a_window_of_no_size_is_measured_by_the_environment_or_else_by_asking, 2)
{
	struct rig *rig =
		trial_start(nth ? "stty rows 0 cols 0; COLUMNS=120 LINES=40 exec " PLAY
	                        : "stty rows 0 cols 0; unset COLUMNS LINES; exec " PLAY,
	                    (struct rig_options){.width = 120, .height = 40, .mute = nth});

	await_size(rig, 120, 40);
	if (nth == 0) {
		emulator_resize(&rig->emulator, 140, 44);
		await_size(rig, 140, 44);
	}
	rig_type(rig, "p");
	AWAIT(rig, "PAUSED");
	trial_assert_repaint_agrees(rig);
	ck_assert_int_eq(rig_count(rig, 0, "999") > 0, nth == 0);
	trial_quit(rig);
	ASSERT_RESTORED(rig);
}

TRIAL_EACH(a_detach_from_tmux_or_screen_pauses_the_game, 2)
{
	scratch_write("a,socket", "");
	ck_assert_int_eq(chmod("a,socket", S_IRWXU), 0);

	struct rig *rig = trial_start(nth ? "STY=a,socket SCREENDIR=$PWD exec " PLAY
	                                  : "TMUX=$PWD/a,socket,12,0 exec " PLAY,
	                              (struct rig_options){0});
	AWAIT(rig, "to fly");
	rig_type(rig, "\fa");
	AWAIT(rig, "<@=");
	ck_assert_int_eq(rig_count(rig, 0, "PAUSED"), 0);
	ck_assert_int_eq(chmod("a,socket", S_IRUSR | S_IWUSR), 0);
	AWAIT(rig, "was detached");
}

static void plant_scores(void)
{
	scratch_write(
		DATA "/scores",
		"format = 1\n"
		"[score]\ntable = normal\nname = Û2Je\u0301\U0001f680\nscore = 200\nwave = 3\n"
		"date = 2030-01-31\nseed = 5\ngame = 1\n"
		"[score]\ntable = normal\nname = 一二三四五六七八九十百千\nscore = 100\nwave = 3\n"
		"date = 2030-01-31\nseed = 5\ngame = 2\n");
}

TRIAL(names_line_up_on_the_scoreboard_in_a_locale_that_the_host_lacks)
{
	plant_scores();

	struct rig *rig =
		trial_start("LC_ALL= LC_CTYPE=UTF-8 exec starshrike", (struct rig_options){0});
	AWAIT(rig, "New game");
	rig_type(rig, "jjjj\r\n");
	AWAIT(rig, "Û2Je\u0301\U0001f680             200");
	AWAIT(rig, "一二三四五六       100");
}

static const char *const printed[][2] = {
	{"starshrike --scores", "?2Je??                          200"},
	{"starshrike --scores=json", "\"\\u00db2Je\\u0301\\ud83d\\ude80\""},
	{"echo 'name = Û2J' >c; starshrike --config c --print-config", "name = \"?2J\""},
	{"echo 'Û2J = 1' >c; starshrike --config c", "'?2j'"},
	{"starshrike Û2J", "'?2J'"},
	{"LC_ALL=xx_XX.UTF-8 starshrike --scores",
         "Û2Je\u0301\U0001f680                          200"},
	{"starshrike --scores | cat", "一二三四五六七八九十百千        100"},
};

TEST_EACH(only_a_terminal_that_is_not_utf8_has_its_text_replaced, COUNT_OF(printed))
{
	plant_scores();

	struct rig *rig =
		trial_start(printed[nth][0], (struct rig_options){.width = 200, .height = 200});
	AWAIT(rig, printed[nth][1]);
	trial_await_exit(rig);
}
