#include "trials/trial.h"

enum {
	SAMPLE_BYTES = 3000
};

static const char *const playable[] = {
	"TERM=vt100",         "TERM=linux",          "TERM=xterm",
	"TERM=screen",        "TERM=tmux-256color",  "TERM=putty",
	"TERM=xterm-ghostty", "TERM=../../no/such",  "TERM=",
	"LC_ALL=C.UTF-8",     "LC_ALL=xx_XX.EUC-JP", "LINES=5 COLUMNS=5",
};

TRIAL_EACH(it_plays_on_any_terminal_in_any_locale, COUNT_OF(playable))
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

TRIAL_EACH(the_whole_logo_can_be_seen_where_reverse_forbids_colour_too, 2)
{
	struct rig *rig = trial_start(nth ? "TERM=putty exec starshrike" : "exec starshrike",
	                              (struct rig_options){0});
	int halves[2] = {0, 0};

	AWAIT(rig, "Enter select");

	const int sky = emulator_colour(emulator_cell(&rig->emulator, 0, 0).bg);
	for (int y = 0; y < 7; y++) {
		for (int x = 0; x < 80; x++) {
			const VTermScreenCell cell = emulator_cell(&rig->emulator, x, y);

			halves[x >= 34] += cell.attrs.reverse || emulator_colour(cell.bg) != sky;
		}
	}
	ck_assert_int_gt(halves[0], 50);
	ck_assert_int_gt(halves[1], halves[0]);
}

/* Curses follows each change of attribute with a return to ASCII, and direct never does. Colour
 * is no guide, since a slow link may have shed it. */
static bool paints_directly(struct rig *rig, size_t from)
{
	const usec deadline = clock_now() + PATIENCE;

	while (rig->transcript.length < from + SAMPLE_BYTES) {
		REQUIRE(clock_now() < deadline, "nothing is being drawn");
		rig_pump(rig, 1, deadline);
	}
	return rig_count(rig, from, "\033(B") <= rig_count(rig, from, "\033[2J") * 2;
}

static const struct {
	const char *command;
	bool direct;
} choices[] = {
	{"exec starshrike --demo", false},
	{"SSH_TTY=x exec starshrike --demo", true},
	{"exec starshrike --demo --host arcade", true},
	{"SSH_TTY=x exec starshrike --demo --renderer curses", false},
	{"exec starshrike --demo --renderer direct", true},
};

TEST_EACH(the_painter_is_direct_over_ssh_and_in_host_mode_unless_one_is_named, COUNT_OF(choices))
{
	struct rig *rig = trial_start(choices[nth].command, (struct rig_options){0});

	AWAIT(rig, "DEMO");
	ck_assert_int_eq(paints_directly(rig, rig->transcript.length), choices[nth].direct);
}

TEST(the_direct_painter_takes_over_on_a_link_that_proves_slow)
{
	struct rig *rig = trial_start("exec starshrike --demo --seed 3 --wave 12",
	                              (struct rig_options){.link.bits_per_second = 56000});
	const usec deadline = clock_now() + PATIENCE;

	AWAIT(rig, "DEMO");
	ck_assert(!paints_directly(rig, 0));
	while (rig_count(rig, 0, "\033[2J") < 2) {
		REQUIRE(clock_now() < deadline, "it never started afresh");
		rig_pump(rig, 1, deadline);
	}
	ck_assert(paints_directly(rig, rig->transcript.length));
	rig_type(rig, "p");
	AWAIT(rig, "PAUSED");
	trial_assert_repaint_agrees(rig);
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
	bool painted;
} palettes[] = {
	{PLAY, 256, true},
	{"echo theme = terminal >config; " PLAY " --config config", 256, false},
	{"TERM=xterm " PLAY, 8, false},
	{"TERM=vt100 " PLAY, 0, false},
	{"NO_COLOR=1 " PLAY, 0, false},
	{"NO_COLOR= " PLAY " --color=auto", 256, true},
	{"NO_COLOR=1 " PLAY " --color=always", 256, true},
	{PLAY " --color=never", 0, false},
};

TRIAL_EACH(colour_is_256_then_8_then_none_and_only_256_paints_the_sky, COUNT_OF(palettes))
{
	struct rig *rig = trial_start(palettes[nth].command, (struct rig_options){0});
	int highest = -1;

	AWAIT(rig, "to fly");
	for (int y = 0; y < 24; y++) {
		for (int x = 0; x < 80; x++) {
			const VTermScreenCell cell = emulator_cell(&rig->emulator, x, y);

			highest = emulator_colour(cell.fg) > highest ? emulator_colour(cell.fg)
			                                             : highest;
			REQUIRE(palettes[nth].painted ? emulator_colour(cell.bg) >= 16
			                              : emulator_colour(cell.bg) == -1,
			        "a wrong background at %d,%d", x, y);
		}
	}
	ck_assert_int_eq(highest < 0 ? 0 : highest < 8 ? 8 : 256, palettes[nth].colours);
}

TRIAL(a_key_outside_ascii_can_be_bound_and_is_shown)
{
	scratch_write("config", "key-left = é\n");
	struct rig *rig = trial_start("LC_ALL=C.UTF-8 exec " PLAY " --config config",
	                              (struct rig_options){0});
	AWAIT(rig, "Down, é or");
	rig_type(rig, "É");
	AWAIT(rig, "<@=");
}
