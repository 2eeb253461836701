/* What ncurses makes of the game's frames, read back cell by cell through the emulator. */
#include <locale.h>

#include "rig/emulator.h"
#include "term/display.h"
#include "ui/driver.h"

static struct emulator emulator;
static struct bytes output;

static void open_display(const char *term, int width, int height)
{
	ck_assert(display_open(term, true, true));
	ck_assert(display_reset(width, height));
	emulator_start(&emulator, width, height);
}

static void render(void)
{
	struct bytes replies = {0};

	output.length = 0;
	display_render(&canvas, &output);
	emulator_feed(&emulator, output.data, output.length, &replies);
}

/* An ink must look the same wherever and whenever it is used, and the background is never set. */
static void require_screen_is_canvas(int frame)
{
	static int looks[INK_COUNT];

	for (int y = 0; y < canvas.height; y++) {
		for (int x = 0; x < canvas.width; x++) {
			const struct cell wanted = canvas_row(&canvas, y)[x];
			const VTermScreenCell seen = emulator_cell(&emulator, x, y);
			const bool reverse = wanted.ink == INK_REVERSE || wanted.ink == INK_ALARM;
			const int look = 2 * (emulator_colour(seen.fg) + 2) + seen.attrs.bold;

			REQUIRE(seen.chars[0] == wanted.glyph && seen.attrs.reverse == reverse &&
			                emulator_colour(seen.bg) == -1,
			        "frame %d differs at %d,%d:\n%.2500s", frame, x, y,
			        emulator_text(&emulator));
			if (wanted.glyph == ' ' && !reverse)
				continue;
			REQUIRE(looks[wanted.ink] == 0 || looks[wanted.ink] == look,
			        "frame %d has a wrong colour at %d,%d", frame, x, y);
			looks[wanted.ink] = look;
		}
	}
}

static const struct {
	const char *term;
	int width, height, seconds;
} runs[] = {
	{"xterm-256color", 80, 24, 150}, {"tmux-256color", 80, 24, 60},
	{"screen", 61, 19, 30},          {"linux", 80, 25, 30},
	{"vt100", 80, 24, 30},           {"xterm-256color", 200, 60, 15},
	{"xterm", 500, 200, 2},
};

TEST_EACH(with_frames_dropped_at_random_the_screen_equals_every_intended_frame, COUNT_OF(runs))
{
	struct rng rng = rng_seeded((uint32_t)nth, 0);

	driver_start((struct launch){.demo = true, .seed_given = true, .seed = 9, .wave = 3 + nth},
	             "");
	driver_resize(runs[nth].width, runs[nth].height);
	open_display(runs[nth].term, canvas.width, canvas.height);
	for (int tick = 0; tick < SECONDS(runs[nth].seconds);) {
		const int ticks = rng_chance(&rng, 60) ? 1 : rng_between(&rng, 2, 12);

		driver_run(ticks);
		app_draw(&app, &canvas, (enum detail)(tick / SECONDS(8) % 3));
		render();
		require_screen_is_canvas(tick);
		bytes_add(&output, "", 1);
		REQUIRE(tick == 0 || !strstr(output.data, "\033[2J"), "a full clear at frame %d",
		        tick);
		tick += ticks;
	}
}

TEST(a_frame_in_which_every_cell_changes_colour_does_not_overfill_the_pipe)
{
	ck_assert(canvas_resize(&canvas, 500, 200));
	open_display("xterm-256color", 500, 200);
	for (int y = 0; y < 200; y++)
		for (int x = 0; x < 499; x++)
			canvas_put(&canvas, x, y, 'x', (enum ink)((x + y) % INK_COUNT));
	render();
	require_screen_is_canvas(0);
}

TEST(an_unchanged_frame_costs_nothing)
{
	ck_assert(canvas_resize(&canvas, 80, 24));
	open_display("xterm-256color", 80, 24);
	canvas_text(&canvas, 0, 0, "still", INK_RED);
	render();
	render();
	ck_assert_uint_eq(output.length, 0);
}

TEST(outside_utf8_a_name_is_question_marks_and_no_repeat_sequence_is_sent)
{
	ck_assert(canvas_resize(&canvas, 80, 24));
	open_display("xterm-256color", 80, 24);
	canvas_text(&canvas, 0, 0, "Zoë\033 ######################################## end",
	            INK_PLAIN);
	render();
	ASSERT_CONTAINS(emulator_text(&emulator),
	                "Zo?? ######################################## end");
	ck_assert_ptr_null(memchr(output.data, 'b', output.length));
}

static const struct {
	int width, height;
	enum detail detail;
	size_t bytes; /* a frame, on average: just above what it takes */
} budgets[] = {
	{80, 24, DETAIL_FULL, 350},
	{80, 24, DETAIL_LEAN, 275},
	{80, 24, DETAIL_BARE, 80},
	{200, 60, DETAIL_FULL, 1040},
};

TEST_EACH(a_frame_of_wave_12_keeps_within_its_bytes, COUNT_OF(budgets))
{
	const size_t frames = SECONDS(30);
	size_t total = 0;

	driver_start((struct launch){.demo = true, .seed_given = true, .seed = 3, .wave = 12}, "");
	driver_resize(budgets[nth].width, budgets[nth].height);
	open_display("xterm-256color", canvas.width, canvas.height);
	for (size_t frame = 0; frame < frames; frame++) {
		driver_run(1);
		app_draw(&app, &canvas, budgets[nth].detail);
		render();
		total += output.length;
	}
	ck_assert_uint_le(total / frames, budgets[nth].bytes);
}
