#include "base/rng.h"
#include "draw/choice/card.h"
#include "draw/choice/choice.h"
#include "draw/text/build.h"
#include "draw/text/words.h"

enum {
	GRADE_COLUMNS = 6,
	FIGURES_WIDTH = 25,
	PAGE_COLUMNS = 54,
	BUTTON_SPREAD = 9, /* columns from the middle */
	FIREWORK_TIME = SECONDS(1),
	FIREWORK_RADIUS = ROWS(4),
	CELLS_TO_A_FIREWORK = 400,
	SAVED_TO_A_LINK = 4,
	PARADE_STEP = 2, /* ticks to a column */
};

/* They keep out of `avoid`, where the words are. */
static void draw_fireworks(const struct view *view, struct rect avoid)
{
	static const enum ink inks[] = {INK_GOLD, INK_GREEN, INK_CYAN};
	const struct rect area = view->area;
	const int count = area.width * area.height / CELLS_TO_A_FIREWORK;

	for (int i = 0; i < count; i++) {
		const int32_t time = view->from.scene->wave.ticks + i * FIREWORK_TIME / count;
		const int32_t age = time % FIREWORK_TIME;
		struct rng rng = rng_seeded((uint32_t)(time / FIREWORK_TIME), (uint32_t)i);
		const int x = area.left + rng_between(&rng, 0, area.width - 1);
		const int y = area.top + rng_between(&rng, 0, area.height - 1);

		for (angle heading = 0; heading < FULL_TURN; heading += DEGREES(30)) {
			const struct vec out =
				vec_polar(heading, FIREWORK_RADIUS / FIREWORK_TIME * age);
			const struct point at = {x + out.x / CELL_WIDTH, y + out.y / CELL_HEIGHT};

			if (!canvas_holds(avoid, at.x, at.y))
				canvas_put(view->canvas, at.x, at.y,
				           (unsigned char)"**+."[age * 4 / FIREWORK_TIME],
				           inks[(size_t)i % COUNT_OF(inks)]);
		}
	}
}

/* The ship flies past, with a chain as long as its rescues. */
static void draw_parade(const struct view *view, int y)
{
	const struct scene *scene = view->from.scene;
	const int width = view->area.width;
	const int length = 2 * int_min(scene->voyage.saved / SAVED_TO_A_LINK, width / 3);
	const int gone = view->animated ? scene->wave.ticks / PARADE_STEP : 0;
	const int x = view->area.left + ((width + length) / 2 + gone) % (width + length + 3) - 3;

	for (int behind = 1; behind <= length; behind++)
		canvas_put(view->canvas, x - behind, y, behind % 2 ? '-' : 'o', INK_CHAIN);
	canvas_text(view->canvas, x, y, "=@>", INK_SHIP);
}

static void draw_grade(const struct view *view, int top)
{
	const struct scene *scene = view->from.scene;
	const char grade[] = {scene_grade(scene->voyage.saved_percent), '\0'};
	const int left = view->area.left + (view->area.width - FIGURES_WIDTH - GRADE_COLUMNS) / 2;
	const int right = 1 + big_text_draw(view->canvas, left - 1, top,
	                                    (struct big_text){.text = grade, .tint = BIG_ICE});
	struct panel figures = {0};

	PANEL_ADD(&figures, INK_CYAN, "GRADE %s", grade);
	if (scene->wave.bonus > 0)
		text_append(figures.lines[0].text, sizeof figures.lines[0].text, " pays %s",
		            words_number(scene->wave.bonus).text);
	PANEL_ADD(&figures, INK_GREEN, "%s drifters saved: %d%%",
	          words_number(scene->voyage.saved).text, scene->voyage.saved_percent);
	PANEL_ADD(&figures, INK_MAGENTA, "%s eaten", words_number(scene->eaten).text);
	PANEL_ADD(&figures, INK_GOLD, "%s points", words_number(scene_score(scene)).text);
	PANEL_ADD(&figures, INK_GREY, "in %s", words_time(scene->ticks - scene->wave.ticks).text);
	for (int y = 0; y < figures.count; y++)
		canvas_text(view->canvas, right, top + y, figures.lines[y].text,
		            figures.lines[y].ink);
}

/* Under them go a crew's votes, or else what the chosen one means. */
static void draw_buttons(const struct view *view, int y)
{
	static const struct {
		const char *name, *meaning;
	} options[ENDING_COUNT] = {[ENDING_LAND] = {"LAND", "End the voyage here"},
	                           [ENDING_FLY_ON] = {"FLY ON", "For score. The win is kept"}};

	for (int32_t i = 0; i < ENDING_COUNT; i++) {
		const bool chosen = i == view->from.player->cursor;
		const int x = view->area.left + view->area.width / 2 + (2 * i - 1) * BUTTON_SPREAD;
		char text[24];

		text_format(text, sizeof text, chosen ? " > %s < " : "[  %s  ]", options[i].name);
		view_label(view, (struct point){x, y}, text, chosen ? INK_GOLD_PLATE : INK_PLAIN);
		card_draw_votes(view, (struct point){x, y + 1}, i);
		if (!chosen)
			continue;
		view->canvas->cursor = (struct cursor){true, x - text_width(text) / 2, y};
		if (!scene_in_arena(view->from.scene))
			canvas_centre(view->canvas, y + 1, options[i].meaning, INK_GREY);
	}
}

void ending_page_draw(const struct view *view)
{
	const struct rect area = view->area;
	const bool grand = card_is_upright(view);
	struct panel summary = {0};

	build_add_summary(&summary, &view->from, SPARE_NEVER);

	const struct big_text title = {.text = "VICTORY", .tint = BIG_GOLD};
	const int least = 3 + BIG_TEXT_ROWS + summary.count + (grand ? BIG_TEXT_ROWS + 2 : 0);
	const int gap = area.height >= least + 3;
	const int rows = least + 3 * gap;
	int y = card_open_page(view, rows, PAGE_COLUMNS, NULL);

	if (view->decorated)
		draw_fireworks(view, (struct rect){area.left + (area.width - PAGE_COLUMNS) / 2,
		                                   y - 1, PAGE_COLUMNS, rows + 2});
	if (grand) {
		big_text_draw(view->canvas, area.left + (area.width - big_text_width(title)) / 2, y,
		              title);
		draw_parade(view, y + BIG_TEXT_ROWS + 1);
		y += BIG_TEXT_ROWS + 2;
	}
	card_draw_heading(view, y++, grand ? "THE SHRIKE IS DEAD" : "VICTORY! THE SHRIKE IS DEAD");
	draw_grade(view, y + gap);
	y += BIG_TEXT_ROWS + 2 * gap;
	for (int i = 0; i < summary.count && y < area.top + area.height - 1; i++)
		canvas_centre(view->canvas, y++, summary.lines[i].text, summary.lines[i].ink);
	draw_buttons(view, y + gap);
}
