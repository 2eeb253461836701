#include "trials/trial.h"

static const char *const playable[] = {
	"TERM=vt100",         "TERM=linux",          "TERM=xterm",
	"TERM=screen",        "TERM=tmux-256color",  "TERM=putty",
	"TERM=xterm-ghostty", "TERM=../../no/such",  "TERM=",
	"LC_ALL=C.UTF-8",     "LC_ALL=xx_XX.EUC-JP", "LINES=5 COLUMNS=5",
};

TEST_EACH(it_plays_on_any_terminal_in_any_locale, COUNT_OF(playable))
{
	struct rig *rig = trial_start(file_path("exec env ", playable[nth], " " PLAY).text,
	                              (struct rig_options){0});

	AWAIT(rig, "SCORE 0");
	rig_type(rig, nth % 2 ? "\033OD" : "\033[D");
	AWAIT(rig, "<@=");
	AWAIT(rig, "Fly into a drifter");
	trial_quit(rig);
	ASSERT_RESTORED(rig);
	ASSERT_LACKS(rig_screen(rig), "SCORE");
}

static const char *const unplayable[][2] = {
	{"TERM=dumb starshrike", "TERM is 'dumb'"},
	{"starshrike </dev/null", "standard input is not a terminal"},
	{"starshrike >out", "standard output is not a terminal"},
};

TEST_EACH(with_no_usable_terminal_it_names_the_cause_and_hints_at_ssh_t, COUNT_OF(unplayable))
{
	struct rig *rig = trial_start(unplayable[nth][0], (struct rig_options){.width = 200});

	ck_assert_int_eq(trial_await_exit(rig), 1);
	AWAIT(rig, unplayable[nth][1]);
	AWAIT(rig, "ssh -t");
	ck_assert_int_eq(rig_count(rig, 0, "\033"), 0);
}

static const struct {
	const char *command;
	int colours;
} palettes[] = {
	{PLAY, 256},
	{"TERM=xterm " PLAY, 8},
	{"TERM=vt100 " PLAY, 0},
	{"NO_COLOR=1 " PLAY, 0},
	{"NO_COLOR= " PLAY " --color=auto", 256},
	{"NO_COLOR=1 " PLAY " --color=always", 256},
	{PLAY " --color=never", 0},
};

TEST_EACH(colour_is_256_then_8_then_none_and_never_a_background, COUNT_OF(palettes))
{
	struct rig *rig = trial_start(palettes[nth].command, (struct rig_options){0});
	int highest = -1;

	AWAIT(rig, "to fly");
	for (int y = 0; y < 24; y++) {
		for (int x = 0; x < 80; x++) {
			const VTermScreenCell cell = emulator_cell(&rig->emulator, x, y);

			highest = emulator_colour(cell.fg) > highest ? emulator_colour(cell.fg)
			                                             : highest;
			REQUIRE(emulator_colour(cell.bg) == -1, "a background at %d,%d", x, y);
		}
	}
	ck_assert_int_eq(highest < 0 ? 0 : highest < 8 ? 8 : 256, palettes[nth].colours);
}

TEST(a_key_outside_ascii_can_be_bound_and_is_shown)
{
	const bool utf8 =
		strstr(scratch_run("LC_ALL=C.UTF-8 locale charmap")->out, "UTF-8") != NULL;

	scratch_write("config", "key-left = é\n");
	struct rig *rig = trial_start("LC_ALL=C.UTF-8 exec " PLAY " --config config",
	                              (struct rig_options){0});
#ifdef HAVE_WADD_WCH
	AWAIT(rig, utf8 ? "Down, é or" : "Down, ? or");
#else
	(void)utf8;
	AWAIT(rig, "Down, ? or");
#endif
	rig_type(rig, "É");
	AWAIT(rig, "<@=");
}
