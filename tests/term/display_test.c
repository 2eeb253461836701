/* What the two painters make of the game's frames, read back cell by cell through the emulator. */
#include <unistd.h>

#include "base/rng.h"
#include "base/ticks.h"
#include "rig/emulator.h"
#include "rig/scratch.h"
#include "term/display.h"
#include "ui/driver.h"

/* A painter and the terminal that it paints. */
struct easel {
	struct display display;
	struct emulator emulator;
	struct bytes output; /* the latest frame, with a NUL after it */
	FILE *written;       /* by curses */
};

static struct easel curses, direct;

/* Traits of real terminals, for machines that lack their descriptions, and some that none has. */
static const char made_up[] =
	"colons|as foot,\n"
	"\tsetaf=\\E[%?%p1%{8}%<%t3%p1%d%e38:5:%p1%d%;m, use=xterm-256color,\n"
	"plain-reverse|as PuTTY,\n\tncv#22, ich@, use=xterm-256color,\n"
	"no-region|scrolls by rows,\n\tcsr@, indn@, rin@, use=xterm-256color,\n"
	"no-msgr|moves only in plain ink,\n\tmsgr@, bce@, use=xterm-256color,\n"
	"eager-wrap|scrolls at the corner,\n\txenl@, rmam@, smam@, use=xterm-256color,\n"
	"few-moves|little but addressing,\n"
	"\tcub@, cuf@, cuu@, cud@, hpa@, vpa@, cub1@, cr@, ech@, dch@, ich@, il@, dl@, csr@,\n"
	"\tuse=xterm-256color,\n";

/* Returns false, having said so, if this machine has no description of it. */
static bool is_described(const char *term)
{
	struct terminfo_traits traits;

	if (strstr(made_up, file_path(term, "|", "").text)) {
		scratch_write("source", made_up);
		scratch_run("tic -x -o terminfo source");
		setenv("TERMINFO", file_path(getenv("HOME"), "/", "terminfo").text, 1);
	}
	if (strcmp(terminfo_choose(term, &traits), term) == 0)
		return true;
	fprintf(stderr, "skipped TERM=%s: this machine has no description of it\n", term);
	return false;
}

static void set_up(struct easel *easel, const char *term, enum painter painter)
{
	struct terminfo_traits traits;

	ck_assert_str_eq(terminfo_choose(term, &traits), term);
	easel->written = tmpfile();
	ck_assert(display_open(&easel->display, term, &traits, painter, true,
	                       fileno(easel->written)));
	emulator_start(&easel->emulator, canvas.width, canvas.height);
}

static void set_up_both(const char *term)
{
	set_up(&curses, term, PAINTER_CURSES);
	set_up(&direct, term, PAINTER_DIRECT);
	ck_assert_int_eq(direct.display.painter, PAINTER_DIRECT);
}

static void feed(struct easel *easel, const char *text)
{
	emulator_feed(&easel->emulator, text, strlen(text), &(struct bytes){0});
}

static void paint(struct easel *easel)
{
	const int written = fileno(easel->written);
	char piece[4096];

	easel->output.length = 0;
	REQUIRE(display_paint(&easel->display, &canvas, &easel->output) >= 0, "it was cut short");
	lseek(written, 0, SEEK_SET);
	for (ssize_t got; (got = read(written, piece, sizeof piece)) > 0;)
		bytes_add(&easel->output, piece, (size_t)got);
	REQUIRE(lseek(written, 0, SEEK_SET) == 0 && ftruncate(written, 0) == 0, "cannot rewind");
	bytes_add(&easel->output, "", 1);
	easel->output.length--;
	feed(easel, easel->output.data);
}

/* What can be seen of a cell besides its glyph. The colour of a plain blank cannot. */
static int look_of(VTermScreenCell cell)
{
	if (cell.chars[0] == ' ' && !cell.attrs.reverse)
		return 0;
	return 4 * (emulator_colour(cell.fg) + 2) + 2 * cell.attrs.bold + cell.attrs.reverse;
}

static void require_cell(struct easel *easel, VTermScreenCell seen, int x, int y)
{
	/* An ink must look the same wherever and whenever it is used, and by either painter. */
	static int looks[INK_COUNT];
	const struct cell wanted = canvas_row(&canvas, y)[x];
	const char *name = easel == &direct ? "direct" : "curses";

	REQUIRE(seen.chars[0] == wanted.glyph &&
	                seen.attrs.reverse == canvas_reversed((enum ink)wanted.ink) &&
	                emulator_colour(seen.bg) == -1,
	        "%s differs at %d,%d:\n%.2500s", name, x, y, emulator_text(&easel->emulator));
	if (look_of(seen) == 0)
		return;
	REQUIRE(looks[wanted.ink] == 0 || looks[wanted.ink] == look_of(seen),
	        "%s has a wrong colour at %d,%d", name, x, y);
	looks[wanted.ink] = look_of(seen);
}

static void paint_both_and_compare(void)
{
	paint(&curses);
	paint(&direct);
	for (int y = 0; y < canvas.height; y++) {
		for (int x = 0; x < canvas.width; x++) {
			require_cell(&curses, emulator_cell(&curses.emulator, x, y), x, y);
			require_cell(&direct, emulator_cell(&direct.emulator, x, y), x, y);
		}
	}
}

static const struct {
	const char *term;
	int width, height, seconds;
} runs[] = {
	{"xterm-256color", 80, 24, 120},
	{"tmux-256color", 80, 24, 30},
	{"xterm-256color", 200, 60, 10},
	{"xterm", 500, 200, 1},
	{"screen", 61, 19, 20},
	{"linux", 80, 25, 20},
	{"vt100", 80, 24, 20},
	{"vt102", 80, 24, 20},
	{"vt220", 80, 24, 20},
	{"rxvt", 80, 24, 20},
	{"rxvt-unicode-256color", 80, 24, 20},
	{"screen-256color-bce", 80, 24, 20},
	{"xterm-color", 80, 24, 20},
	{"xterm-r6", 80, 24, 20},
	{"Eterm", 80, 24, 20},
	{"colons", 80, 24, 20},
	{"plain-reverse", 80, 24, 20},
	{"no-region", 80, 24, 20},
	{"no-msgr", 80, 24, 20},
	{"few-moves", 80, 24, 20},
	{"foot", 80, 24, 20},
	{"hterm-256color", 80, 24, 20},
	{"putty", 80, 24, 20},
	{"putty-256color", 80, 24, 20},
	{"xterm-direct", 80, 24, 20},
	{"xterm-16color", 80, 24, 20},
	{"alacritty", 80, 24, 20},
	{"kitty", 80, 24, 20},
	{"konsole-256color", 80, 24, 20},
	{"vte-256color", 80, 24, 20},
	{"st-256color", 80, 24, 20},
	{"iTerm2.app", 80, 24, 20},
	{"nsterm", 80, 24, 20},
	{"mintty", 80, 24, 20},
	{"ms-terminal", 80, 24, 20},
};

TEST_EACH(with_frames_dropped_at_random_both_painters_show_every_intended_frame, COUNT_OF(runs))
{
	struct rng rng = rng_seeded((uint32_t)nth, 0);

	if (!is_described(runs[nth].term))
		return;
	/* The title first, for the logo. */
	driver_start((struct launch){.seed_given = true}, "");
	driver_resize(runs[nth].width, runs[nth].height);
	set_up_both(runs[nth].term);
	/* Every other terminal returns the cursor at a line feed. */
	feed(&curses, nth % 2 ? "\033[20h" : "");
	feed(&direct, nth % 2 ? "\033[20h" : "");
	app_draw(&app, &canvas, DETAIL_FULL);
	paint_both_and_compare();

	driver_start(
		(struct launch){.demo = true, .seed_given = true, .seed = 9, .wave = 3 + nth % 12},
		"");
	driver_resize(runs[nth].width, runs[nth].height);
	for (int tick = 0; tick < SECONDS(runs[nth].seconds);) {
		const int ticks = rng_chance(&rng, 60) ? 1 : rng_between(&rng, 2, 12);

		driver_run(ticks);
		app_draw(&app, &canvas, (enum detail)(tick / SECONDS(8) % 3));
		paint_both_and_compare();
		REQUIRE(!strstr(direct.output.data, "\033[2J"), "a full clear at tick %d", tick);
		tick += ticks;
	}
}

static void fill_with_every_ink(int width, int height)
{
	ck_assert(canvas_resize(&canvas, width, height));
	for (int y = 0; y < height; y++)
		for (int x = 0; x < width; x++)
			canvas_put(&canvas, x, y, 'x', (enum ink)(x * (y + 1) % INK_COUNT));
}

TEST(every_ink_can_follow_every_other_up_to_the_last_cell)
{
	fill_with_every_ink(500, 200);
	set_up_both("xterm-256color");
	paint_both_and_compare();
}

static const struct {
	const char *term;
	enum ink ink;
	int colour;
} shades[] = {
	{"xterm-256color", INK_ORANGE, 202},
	{"colons", INK_ORANGE, 202},
	{"foot", INK_ORANGE, 202},
	{"xterm-256color", INK_ALARM, 9},
	{"plain-reverse", INK_ALARM, -1},
	{"putty", INK_ALARM, -1},
	{"putty", INK_RED, 1},
	{"xterm-direct", INK_GREEN, 2},
	{"vt100", INK_RED, -1},
};

TEST_EACH(an_ink_has_the_colour_that_its_terminal_allows, COUNT_OF(shades))
{
	if (!is_described(shades[nth].term))
		return;
	fill_with_every_ink(80, 24);
	set_up_both(shades[nth].term);
	paint_both_and_compare();
	ck_assert_int_eq(
		emulator_colour(emulator_cell(&direct.emulator, (int)shades[nth].ink, 0).fg),
		shades[nth].colour);
}

/* The emulator waits for one more glyph before it wraps, so it is given one. */
TEST_EACH(where_it_would_scroll_the_corner_is_filled_without_being_written, 2)
{
	const char *term = nth ? "eager-wrap" : "ansi";

	if (!is_described(term))
		return;
	fill_with_every_ink(80, 24);
	set_up(&direct, term, PAINTER_DIRECT);
	paint(&direct);
	canvas_put(&canvas, 79, 23, '!', INK_RED);
	paint(&direct);
	ASSERT_CONTAINS(emulator_text(&direct.emulator), "xxx!\n");
	feed(&direct, "?");
	ASSERT_CONTAINS(emulator_text(&direct.emulator), "xxx?\n");
}

TEST(without_msgr_the_cursor_moves_only_in_plain_ink)
{
	if (!is_described("no-msgr"))
		return;
	ck_assert(canvas_resize(&canvas, 80, 24));
	set_up(&direct, "no-msgr", PAINTER_DIRECT);
	canvas_put(&canvas, 10, 5, 'a', INK_REVERSE);
	canvas_put(&canvas, 50, 15, 'b', INK_REVERSE);
	paint(&direct);
	ASSERT_CONTAINS(direct.output.data, "a\033[m");
}

TEST(a_terminal_that_does_not_allow_the_direct_painter_gets_curses)
{
	if (!is_described("vt52"))
		return;
	ck_assert(canvas_resize(&canvas, 80, 24));
	set_up(&direct, "vt52", PAINTER_DIRECT);
	display_go_direct(&direct.display);
	canvas_text(&canvas, 40, 10, "here", INK_RED);
	paint(&direct);
	ASSERT_CONTAINS(direct.output.data, "\033Y*Hhere");
}

TEST(an_unchanged_frame_costs_nothing)
{
	fill_with_every_ink(80, 24);
	set_up_both("xterm-256color");
	paint_both_and_compare();
	paint_both_and_compare();
	ck_assert_uint_eq(curses.output.length + direct.output.length, 0);
}

TEST_EACH(outside_utf8_a_name_is_question_marks_and_no_repeat_sequence_is_sent, 2)
{
	struct easel *easel = nth ? &direct : &curses;

	ck_assert(canvas_resize(&canvas, 80, 24));
	set_up_both("xterm-256color");
	canvas_text(&canvas, 0, 0, "Zoë\033 ######################################## end",
	            INK_PLAIN);
	paint(easel);
	ASSERT_CONTAINS(easel->output.data, "Zo?? ######################################## end");
}

static const struct {
	int width, height;
	enum detail detail;
	size_t bytes; /* a frame, on average: just above what it takes */
} budgets[] = {
	{80, 24, DETAIL_FULL, 292},
	{80, 24, DETAIL_LEAN, 178},
	{80, 24, DETAIL_BARE, 79},
	{200, 60, DETAIL_FULL, 800},
};

TEST_EACH(a_frame_of_wave_12_keeps_within_its_bytes, COUNT_OF(budgets))
{
	const size_t frames = SECONDS(30);
	struct painter_direct painter;
	struct bytes output = {0};

	driver_start((struct launch){.demo = true, .seed_given = true, .seed = 3, .wave = 12}, "");
	driver_resize(budgets[nth].width, budgets[nth].height);
	ck_assert(painter_direct_open(&painter, "xterm-256color", true));
	for (size_t frame = 0; frame < frames; frame++) {
		driver_run(1);
		app_draw(&app, &canvas, budgets[nth].detail);
		painter_direct_paint(&painter, &canvas, false, &output);
	}
	ck_assert_uint_le(output.length / frames, budgets[nth].bytes);
	painter_direct_close(&painter);
	bytes_free(&output);
}
