#include "cast/footage.h"

#include <locale.h>

#include "draw/picture.h"
#include "rig/emulator.h"
#include "term/palette.h"

static struct footage_event event;
static struct replay replay;
static struct picture picture;
static struct canvas wanted;
static struct emulator terminal;

static void open_replay(void)
{
	struct error error;

	ck_assert(replay_open(&replay, AUDIENCE_OWNER, RECORDING, &error));
	picture_start_watching(&picture, feed_viewpoint(&replay.feed), false);
}

static void draw_tick(int32_t tick, const char *status)
{
	while (replay.feed.scene.ticks < tick) {
		REQUIRE(replay_step(&replay), "the cast runs past the recording");
		picture_follow(&picture, feed_viewpoint(&replay.feed), &(struct command){0});
	}
	canvas_clear(&wanted);
	picture_draw(&picture, feed_viewpoint(&replay.feed), &wanted,
	             (struct picture_extras){.status = status, .banner = true});
}

/* Beyond the canvas, the terminal must be empty sky. */
static void require_shown(int width, int height)
{
	const struct palette palette = palette_full();

	for (int i = 0; i < width * height; i++) {
		const int x = i % width;
		const int y = i / width;
		const struct cell cell = canvas_holds(canvas_bounds(&wanted), x, y)
		                                 ? canvas_row(&wanted, y)[x]
		                                 : CANVAS_BLANK;
		const VTermScreenCell seen = emulator_cell(&terminal, x, y);
		const struct shade shade = palette_shade(&palette, cell, wanted.sky);

		REQUIRE(cell.glyph == GLYPH_TAIL ||
		                (seen.chars[0] == glyph_split(cell.glyph).at[0] &&
		                 emulator_colour(seen.bg) == shade.ground &&
		                 (cell.glyph == ' ' || (seen.attrs.bold == shade.bold &&
		                                        emulator_colour(seen.fg) == shade.colour))),
		        "tick %d differs at %d,%d:\n%.2500s", replay.feed.scene.ticks, x, y,
		        emulator_text(&terminal));
	}
}

static void play_event(void)
{
	struct bytes replies = {0};

	emulator_feed(&terminal, event.text, strlen(event.text), &replies);
	REQUIRE(replies.length == 0, "the terminal was asked something");
}

static const struct {
	const char *name;
	struct cast_options options;
	int spare; /* columns and rows that the terminal has besides */
} showings[] = {
	{"Ada", {USUAL_SIZE}, 0},
	{"", {USUAL_SIZE, .from = 3, .to = 5}, 0},
	{"a\\b \xe6\x98\x9f\xf0\x9f\x9a\x80", {USUAL_SIZE}, 6},
	{"Ada", {CAST_LEAST_WIDTH, CAST_LEAST_HEIGHT, .to = 999}, 0},
	{"Ada", {CAST_MOST_WIDTH, CAST_MOST_HEIGHT, .from = 5}, 0},
};

TEST_EACH(a_terminal_shows_each_tick_as_it_is_drawn, COUNT_OF(showings))
{
	const struct cast_options options = showings[nth].options;
	const int width = options.width + showings[nth].spare;
	const int height = options.height + showings[nth].spare;
	const int32_t last = options.to == 5 ? SECONDS(5) : SECONDS(6);

	footage_record(showings[nth].name, 12, SECONDS(6));
	ck_assert(footage_export(CAST, options));
	ck_assert_str_eq(footage_errors(), "");
	open_replay();
	ck_assert(canvas_resize(&wanted, options.width, options.height));
	emulator_start(&terminal, width, height);
	terminal.returns = nth % 2;

	FILE *cast = footage_open(CAST);
	bool more = footage_next(cast, &event);
	for (int32_t tick = SECONDS(options.from); tick <= last; tick++) {
		const int32_t now = (tick - SECONDS(options.from)) * 1000 / TICKS_PER_SECOND;

		for (; more && event.milliseconds == now; more = footage_next(cast, &event))
			if (event.kind == 'o')
				play_event();
		draw_tick(tick, showings[nth].name);
		require_shown(width, height);
	}
	ck_assert(!more);
	fclose(cast);
}

TEST(the_header_gives_the_size_and_a_title_in_json)
{
	footage_record("a\\\"\033\xff\xc3\xa9", 4, 1);
	ck_assert(footage_export(CAST, (struct cast_options){.width = 100, .height = 30}));
	ck_assert_str_eq(scratch_run("head -n 1 " CAST)->out,
	                 "{\"version\":2,\"width\":100,\"height\":30,"
	                 "\"title\":\"Starshrike: a\\\\'??\xc3\xa9, 0 points, wave 4\","
	                 "\"env\":{\"TERM\":\"xterm-256color\"}}\n");
}

TEST(it_only_moves_edits_and_colours_and_may_be_stopped_at_any_frame)
{
	footage_record("Ada", 12, SECONDS(20));
	ck_assert(footage_export(CAST, (struct cast_options){USUAL_SIZE}));
	emulator_start(&terminal, 80, 24);

	FILE *cast = footage_open(CAST);
	int frames = 0;
	while (footage_next(cast, &event)) {
		VTermState *state = vterm_obtain_state(terminal.vterm);
		VTermValue colour;
		VTermValue bold;
		VTermValue reverse;
		VTermPos cursor;

		if (event.kind != 'o')
			continue;
		for (const char *at = event.text; *at; at++)
			REQUIRE(*at == '\033'
			                ? at[1] == '[' &&
			                          strchr("ABCDGHJLMPXm",
			                                 at[2 + strspn(at + 2, "0123456789;")])
			                : (unsigned char)*at >= ' ' || strchr("\b\r\n", *at),
			        "a code that it has no need of: %d, then %.8s", *at, at + 1);
		play_event();
		vterm_state_get_cursorpos(state, &cursor);
		vterm_state_get_penattr(state, VTERM_ATTR_FOREGROUND, &colour);
		vterm_state_get_penattr(state, VTERM_ATTR_BOLD, &bold);
		vterm_state_get_penattr(state, VTERM_ATTR_REVERSE, &reverse);
		REQUIRE(cursor.row == 23 && cursor.col == 0 &&
		                emulator_colour(colour.color) == -1 && !bold.boolean &&
		                !reverse.boolean,
		        "the pen is astray at %d ms", event.milliseconds);
		frames++;
	}
	ck_assert_int_gt(frames, SECONDS(15));
	fclose(cast);
}

TEST(each_wave_has_a_marker_at_its_start)
{
	char label[24];
	int markers = 0;

	footage_record("Ada", 1, SECONDS(90));
	ck_assert(footage_export(CAST, (struct cast_options){USUAL_SIZE}));
	open_replay();

	FILE *cast = footage_open(CAST);
	while (footage_next(cast, &event)) {
		if (event.kind != 'm')
			continue;
		text_format(label, sizeof label, "Wave %d", ++markers);
		ck_assert_str_eq(event.text, label);
		while (replay.feed.scene.wave.number < markers)
			REQUIRE(replay_step(&replay), "there is no such wave");
		ck_assert_int_eq(event.milliseconds,
		                 replay.feed.scene.ticks * 1000 / TICKS_PER_SECOND);
	}
	ck_assert_int_ge(markers, 2);
	ck_assert_int_eq(markers, replay_contents(&replay)->wave);
	fclose(cast);
}

TEST(the_terminal_and_the_locale_make_no_difference)
{
	footage_record("\xe6\x98\x9f", 1, SECONDS(2));
	setlocale(LC_ALL, "C.UTF-8");
	ck_assert(footage_export("usual", (struct cast_options){USUAL_SIZE}));
	setlocale(LC_ALL, "C");
	unsetenv("TERM");
	setenv("TERMINFO_DIRS", "nowhere", 1);
	ck_assert(footage_export("bare", (struct cast_options){USUAL_SIZE}));
	ck_assert_int_eq(scratch_run("cmp usual bare")->status, 0);
	ASSERT_CONTAINS(strchr(scratch_read("bare"), '\n'), "\xe6\x98\x9f");
}

TEST(a_start_past_the_end_is_refused)
{
	footage_record("Ada", 1, SECONDS(2));
	ck_assert(!footage_export(CAST, (struct cast_options){USUAL_SIZE, .from = 3}));
	ASSERT_CONTAINS(footage_errors(), "the recording lasts 0:02");
	ck_assert(!scratch_exists(CAST));
}

TEST(a_long_export_reports_each_tenth)
{
	footage_record("Ada", 1, SECONDS(5 * 60));
	ck_assert(footage_export(CAST, (struct cast_options){USUAL_SIZE, .from = 5 * 60 - 1}));
	ck_assert_str_eq(scratch_run("sed 's/^starshrike: exporting,//' errors | tr -d '\\n'")->out,
	                 " 10% 20% 30% 40% 50% 60% 70% 80% 90% 100%");
}
