/* What the two painters make of the game's frames, read back cell by cell through the emulator. */
#include "base/rng.h"
#include "base/ticks.h"
#include "term/easel.h"

static const struct {
	const char *term;
	int width, height, seconds;
} runs[] = {
	{"xterm-256color", 80, 24, 120},
	{"tmux-256color", 80, 24, 30},
	{"xterm-256color", 80, 24, 20},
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
	{"by-rgb", 80, 24, 20},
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

	/* The title first, for the logo. */
	driver_start((struct launch){.seed_given = true}, "");
	driver_resize(runs[nth].width, runs[nth].height);
	easel_colouring = nth % 5 == 4 || nth == 2 ? COLOURING_INKS : COLOURING_SKY;
	easel_set_up_both(runs[nth].term);
	/* Every other terminal returns the cursor at a line feed. */
	curses.emulator.returns = direct.emulator.returns = nth % 2;
	app_draw(&app, &canvas, DETAIL_FULL);
	easel_paint_both_and_compare();

	driver_start(
		(struct launch){.demo = true, .seed_given = true, .seed = 9, .wave = 3 + nth % 12},
		"");
	driver_resize(runs[nth].width, runs[nth].height);
	for (int tick = 0; tick < SECONDS(runs[nth].seconds);) {
		const int ticks = rng_chance(&rng, 60) ? 1 : rng_between(&rng, 2, 12);
		const uint8_t sky = canvas.sky;

		driver_run(ticks);
		app_draw(&app, &canvas, (enum detail)(tick / SECONDS(8) % 3));
		easel_paint_both_and_compare();
		REQUIRE(tick == 0 || canvas.sky != sky || !strstr(direct.output.data, "\033[2J"),
		        "a full clear at tick %d", tick);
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

/* Only a corner is filled: on a busy machine, the whole would pass for a stalled link. */
TEST(every_ink_can_follow_every_other_up_to_the_last_cell)
{
	ck_assert(canvas_resize(&canvas, 500, 200));
	for (int first = 0; first < INK_COUNT; first++) {
		for (int second = 0; second < INK_COUNT; second++) {
			const int x = canvas.width - 2 - 2 * second;
			const int y = canvas.height - 1 - first;

			canvas_put(&canvas, x, y, 'x', (enum ink)first);
			canvas_put(&canvas, x + 1, y, 'x', (enum ink)second);
		}
	}
	easel_set_up_both("xterm-256color");
	easel_paint_both_and_compare();
}

static void scribble(struct rng *rng)
{
	const struct rect rect = {rng_between(rng, -5, canvas.width),
	                          rng_between(rng, -2, canvas.height), rng_between(rng, 1, 30),
	                          rng_between(rng, 1, 4)};
	const uint8_t ground =
		(uint8_t)(rng_chance(rng, 30) ? CANVAS_SKY : rng_between(rng, 16, 255));

	(rng_chance(rng, 50) ? canvas_erase : canvas_paint_rect)(&canvas, rect, ground);
	canvas_text(&canvas, rng_between(rng, -5, canvas.width), rng_between(rng, 0, canvas.height),
	            "a b  cd", (enum ink)rng_between(rng, 0, INK_COUNT - 1));
}

static const char *const sky_terms[] = {"xterm-256color", "tmux-256color", "no-msgr", "by-rgb",
                                        "few-moves"};

TEST_EACH(any_ink_shows_on_any_ground_while_the_sky_and_the_size_change, COUNT_OF(sky_terms))
{
	struct rng rng = rng_seeded((uint32_t)nth, 0);

	ck_assert(canvas_resize(&canvas, 60, 20));
	easel_set_up_both(sky_terms[nth]);
	ck_assert(!canvas.own_background);
	for (int frame = 0; frame < 300; frame++) {
		if (frame % 100 == 99) {
			ck_assert(canvas_resize(&canvas, rng_between(&rng, 40, 90),
			                        rng_between(&rng, 16, 30)));
			emulator_resize(&curses.emulator, canvas.width, canvas.height);
			emulator_resize(&direct.emulator, canvas.width, canvas.height);
		}
		if (frame % 40 == 39)
			canvas.sky = (uint8_t)rng_between(&rng, 232, 235);
		for (int i = 0; i < 5; i++)
			scribble(&rng);
		easel_paint_both_and_compare();
	}
}

static const struct {
	const char *term;
	enum colouring colouring;
	enum ink ink;
	int colour, ground;
} shades[] = {
	{"xterm-256color", COLOURING_SKY, INK_BOLD, 231, 16},
	{"colons", COLOURING_SKY, INK_BOLD, 231, 16},
	{"plain-reverse", COLOURING_SKY, INK_SHIP, 16, 231},
	{"by-rgb", COLOURING_SKY, INK_DANGER_PLATE, 0xffffff, 0xd70000},
	{"xterm-256color", COLOURING_INKS, INK_ORANGE, 202, -1},
	{"colons", COLOURING_INKS, INK_ORANGE, 202, -1},
	{"foot", COLOURING_INKS, INK_ORANGE, 202, -1},
	{"xterm-256color", COLOURING_INKS, INK_DANGER_PLATE, 9, -1},
	{"plain-reverse", COLOURING_INKS, INK_DANGER_PLATE, -1, -1},
	{"by-rgb", COLOURING_INKS, INK_GREEN, 2, -1},
	{"xterm-256color", COLOURING_NONE, INK_DANGER, -1, -1},
	{"putty", COLOURING_SKY, INK_DANGER_PLATE, -1, -1},
	{"putty", COLOURING_SKY, INK_DANGER, 1, -1},
	{"vt100", COLOURING_SKY, INK_DANGER, -1, -1},
};

TEST_EACH(an_ink_has_the_colour_that_its_terminal_allows, COUNT_OF(shades))
{
	fill_with_every_ink(80, 24);
	canvas_put(&canvas, 0, 0, 'x', shades[nth].ink);
	easel_colouring = shades[nth].colouring;
	easel_set_up_both(shades[nth].term);
	easel_paint_both_and_compare();

	const VTermScreenCell cell = emulator_cell(&direct.emulator, 0, 0);
	ck_assert_int_eq(emulator_colour(cell.fg), shades[nth].colour);
	ck_assert_int_eq(emulator_colour(cell.bg), shades[nth].ground);
}

/* The emulator waits for one more glyph before it wraps, so it is given one. */
TEST_EACH(where_it_would_scroll_the_corner_is_filled_without_being_written, 2)
{
	const char *term = nth ? "eager-wrap" : "ansi";

	fill_with_every_ink(80, 24);
	easel_set_up(&direct, term, PAINTER_DIRECT);
	easel_paint(&direct);
	canvas_put(&canvas, 79, 23, '!', INK_DANGER);
	easel_paint(&direct);
	ASSERT_CONTAINS(emulator_text(&direct.emulator), "xxx!\n");
	easel_feed(&direct, "?");
	ASSERT_CONTAINS(emulator_text(&direct.emulator), "xxx?\n");
}

TEST(without_msgr_the_cursor_moves_only_in_plain_ink)
{
	ck_assert(canvas_resize(&canvas, 80, 24));
	easel_set_up(&direct, "no-msgr", PAINTER_DIRECT);
	canvas_put(&canvas, 10, 5, 'a', INK_REVERSE);
	canvas_put(&canvas, 50, 15, 'b', INK_REVERSE);
	easel_paint(&direct);
	ASSERT_CONTAINS(direct.output.data, "a\033[0m");
}

TEST(a_terminal_that_does_not_allow_the_direct_painter_gets_curses)
{
	ck_assert(canvas_resize(&canvas, 80, 24));
	easel_set_up(&direct, "vt52", PAINTER_DIRECT);
	display_go_direct(&direct.display);
	canvas_text(&canvas, 40, 10, "here", INK_DANGER);
	easel_paint(&direct);
	ASSERT_CONTAINS(direct.output.data, "\033Y*Hhere");
}

TEST(an_unchanged_frame_costs_nothing)
{
	fill_with_every_ink(80, 24);
	easel_set_up_both("xterm-256color");
	easel_paint_both_and_compare();
	easel_paint_both_and_compare();
	ck_assert_uint_eq(curses.output.length + direct.output.length, 0);
}

TEST_EACH(outside_utf8_a_name_is_question_marks_and_no_repeat_sequence_is_sent, 2)
{
	struct easel *easel = nth ? &direct : &curses;

	ck_assert(canvas_resize(&canvas, 80, 24));
	easel_set_up_both("xterm-256color");
	canvas_text(&canvas, 0, 0, "Zoë\033日e\u0301 ######################################## end",
	            INK_PLAIN);
	easel_paint(easel);
	ASSERT_CONTAINS(easel->output.data, "Zo????e ######################################## end");
}

static void require_cursor(const struct easel *easel, int x, int y)
{
	VTermPos at;

	vterm_state_get_cursorpos(vterm_obtain_state(easel->emulator.vterm), &at);
	REQUIRE(at.col == x && at.row == y, "the cursor is at %d,%d, not %d,%d", at.col, at.row, x,
	        y);
}

TEST(the_cursor_rests_where_the_canvas_says_even_if_nothing_else_has_changed)
{
	struct rng rng = rng_seeded(1, 0);

	fill_with_every_ink(40, 16);
	easel_set_up_both("xterm-256color");
	for (int frame = 0; frame < 200; frame++) {
		if (frame % 3 != 1)
			canvas.cursor = (struct cursor){true, rng_between(&rng, 0, 39),
			                                rng_between(&rng, 0, 15)};
		if (frame % 3 != 2)
			canvas_put(&canvas, rng_between(&rng, 0, 39), rng_between(&rng, 0, 15), 'o',
			           INK_DANGER);
		easel_paint_both_and_compare();
		require_cursor(&curses, canvas.cursor.x, canvas.cursor.y);
		require_cursor(&direct, canvas.cursor.x, canvas.cursor.y);
	}
	easel_paint_both_and_compare();
	ck_assert_uint_eq(curses.output.length + direct.output.length, 0);
}

static const struct {
	int width, height;
	enum detail detail;
	size_t bytes; /* a frame, on average: a little above what it takes */
} budgets[] = {
	{80, 24, DETAIL_FULL, 455},
	{80, 24, DETAIL_LEAN, 169},
	{80, 24, DETAIL_BARE, 107},
	{200, 60, DETAIL_FULL, 1050},
};

TEST_EACH(a_frame_of_wave_12_keeps_within_its_bytes, COUNT_OF(budgets))
{
	const size_t frames = SECONDS(30);
	struct painter_direct painter;
	struct bytes output = {0};

	driver_start((struct launch){.demo = true, .seed_given = true, .seed = 3, .wave = 12}, "");
	driver_resize(budgets[nth].width, budgets[nth].height);
	ck_assert(painter_direct_open(&painter, "xterm-256color", COLOURING_SKY));
	for (size_t frame = 0; frame < frames; frame++) {
		driver_run(1);
		app_draw(&app, &canvas, budgets[nth].detail);
		painter_direct_paint(&painter, &canvas, false, &output);
	}
	ck_assert_uint_le(output.length / frames, budgets[nth].bytes);
	painter_direct_close(&painter);
	bytes_free(&output);
}
