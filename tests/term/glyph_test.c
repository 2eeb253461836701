#include "base/rng.h"
#include "term/easel.h"

TEST_EACH(wide_and_combining_characters_can_be_drawn_over_and_scrolled, 2)
{
	static const char *const words[] = {"日本語", "Zoe\u0301", "\U0001f680", "字\u0301",
	                                    "é",      "abc",       "  "};
	const char *term = nth ? "eager-wrap" : "xterm-256color";
	struct rng rng = rng_seeded(1, 0);

	setenv("LC_ALL", "xx_XX.UTF-8", 1);
	ck_assert(canvas_resize(&canvas, 20, 4));
	easel_set_up_both(term);
	for (int frame = 0; frame < 1000; frame++) {
		/* One word in a picture that slides to and fro is changed at a time. */
		const int slide = rng_between(&rng, 0, 3);
		struct rng picture = rng_seeded((uint32_t)frame / 20, 0);

		canvas_clear(&canvas);
		canvas.scrolling = (struct scrolling){.height = 4, .x = slide};
		for (int word = 0; word < 25; word++) {
			struct rng *source = word < 24 ? &picture : &rng;
			const int x = rng_between(source, -2, 22) - slide;
			const int y = rng_between(source, 0, 3);

			canvas_text(&canvas, x, y,
			            words[rng_between(source, 0, COUNT_OF(words) - 1)],
			            (enum ink)(word % INK_COUNT));
		}
		easel_paint_and_compare(&direct);
		/* Where the corner would scroll, curses may leave it out. */
		if (nth == 0)
			easel_paint_and_compare(&curses);
	}
}

TEST(text_takes_its_width_on_the_canvas_and_half_a_wide_glyph_is_blank)
{
	setenv("LC_ALL", "xx_XX.UTF-8", 1);
	ck_assert(canvas_resize(&canvas, 9, 1));
	easel_set_up_both("xterm-256color");
	ck_assert_int_eq(canvas_text(&canvas, -1, 0, "日本e\u0301\U0001f680\ufe0f語字", INK_PLAIN),
	                 10);
	canvas_put(&canvas, 2, 0, 'x', INK_PLAIN);
	easel_paint_both_and_compare();
	ck_assert_str_eq(emulator_text(&direct.emulator), "  xe\u0301\U0001f680語 \n");
}

#define MARK "\u200e"

TEST_EACH(right_to_left_names_are_put_between_marks_that_take_no_room, 2)
{
	struct easel *easel = nth ? &direct : &curses;

	setenv("LC_ALL", "xx_XX.UTF-8", 1);
	ck_assert(canvas_resize(&canvas, 20, 3));
	easel_set_up_both("xterm-256color");
	canvas_text(&canvas, 0, 0, "1 דן כץ  120 4", INK_PLAIN);
	canvas_text(&canvas, 0, 1, "~دان, רון 7", INK_PLAIN);
	canvas_text(&canvas, 0, 2, "星דנה", INK_PLAIN);
	canvas_text(&canvas, 4, 2, " 25", INK_PLAIN);
	for (int again = 0; again < 2; again++) {
		easel_paint_and_compare(easel);
		ck_assert_str_eq(emulator_text(&easel->emulator),
		                 "1 " MARK "דן כץ" MARK "  120 4      \n"
		                 "~" MARK "دان" MARK ", " MARK "רון" MARK " 7         \n"
		                 "星" MARK "דנ" MARK " 25             \n");
	}
}

TEST_EACH(a_terminal_without_utf8_sees_nothing_of_those_marks, 2)
{
	struct easel *easel = nth ? &direct : &curses;

	setenv("LC_ALL", "C", 1);
	ck_assert(canvas_resize(&canvas, 8, 1));
	easel_set_up_both("xterm-256color");
	canvas_text(&canvas, 0, 0, "1 דן 12", INK_PLAIN);
	easel_paint(easel);
	ck_assert_str_eq(emulator_text(&easel->emulator), "1 ?? 12 \n");
}

TEST(when_glyphs_run_out_new_ones_are_question_marks_of_their_width)
{
	const uint16_t first = glyph_join((struct glyph_parts){{0x20000}});

	for (uint32_t character = 0x20001; character < 0x21000; character++)
		REQUIRE(glyph_width(glyph_join((struct glyph_parts){{character}})) == 2,
		        "it is narrow");
	ck_assert_uint_eq(glyph_join((struct glyph_parts){{'e', 0x301}}), '?');
	ck_assert_uint_eq(glyph_join((struct glyph_parts){{0x20000}}), first);
}
