#include "base/rng.h"
#include "draw/choice/card.h"
#include "draw/choice/choice.h"
#include "draw/text/build.h"
#include "draw/text/words.h"

enum {
	GRADE_ROWS = 5,
	GRADE_COLUMNS = 4, /* each is drawn twice */
	FIGURES_WIDTH = 25,
	TITLE_ROWS = 4,
	BUTTON_SPREAD = 9, /* columns from the middle */
	FIREWORK_TIME = SECONDS(1),
	FIREWORK_RADIUS = ROWS(4),
	CELLS_TO_A_FIREWORK = 400,
	SAVED_TO_A_LINK = 4,
	PARADE_STEP = 2, /* ticks to a column */
};

/* clang-format off */
static const char title[] =
	"__   __ ___  ___  _____  ___   ___ __   __ _ \n"
	"\\ \\ / /|_ _|/ __||_   _|/ _ \\ | _ \\\\ \\ / /| |\n"
	" \\ V /  | || (__   | | | (_) ||   / \\ V / |_|\n"
	"  \\_/  |___|\\___|  |_|  \\___/ |_|_\\  |_|  (_)";

static const char grades[] = "SABCD";
static const char *const grade_rows[GRADE_ROWS] = {
	" ###" " ## " "### " " ###" "### ",
	"#   " "#  #" "#  #" "#   " "#  #",
	" ## " "####" "### " "#   " "#  #",
	"   #" "#  #" "#  #" "#   " "#  #",
	"### " "#  #" "### " " ###" "### ",
};
/* clang-format on */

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
				           age < FIREWORK_TIME * 3 / 4 ? '+' : '.',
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
		canvas_put(view->canvas, x - behind, y, behind % 2 ? '-' : 'o', INK_GREEN);
	canvas_text(view->canvas, x, y, "=@>", INK_BOLD);
}

static void draw_grade(const struct view *view, int top)
{
	const struct scene *scene = view->from.scene;
	const char grade = scene_grade(scene->voyage.saved_percent);
	const int first = (int)(strchr(grades, grade) - grades) * GRADE_COLUMNS;
	const int left =
		view->area.left + (view->area.width - FIGURES_WIDTH) / 2 - GRADE_COLUMNS - 1;
	const int right = left + 2 * GRADE_COLUMNS + 3;
	struct panel figures = {0};

	PANEL_ADD(&figures, INK_GOLD, "GRADE %c", grade);
	PANEL_ADD(&figures, INK_GREEN, "%s drifters saved: %d%%",
	          words_number(scene->voyage.saved).text, scene->voyage.saved_percent);
	PANEL_ADD(&figures, INK_MAGENTA, "%s eaten", words_number(scene->eaten).text);
	PANEL_ADD(&figures, INK_PLAIN, "%s points", words_number(scene_score(scene)).text);
	PANEL_ADD(&figures, INK_GREY, "in %s", words_time(scene->ticks - scene->wave.ticks).text);
	for (int y = 0; y < GRADE_ROWS; y++) {
		for (int x = 0; x < 2 * GRADE_COLUMNS; x++)
			if (grade_rows[y][first + x / 2] == '#')
				canvas_put(view->canvas, left + x, top + y, '#', INK_GOLD);
		canvas_text(view->canvas, right, top + y, figures.lines[y].text,
		            figures.lines[y].ink);
	}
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
		view_label(view, (struct point){x, y}, text, chosen ? INK_REVERSE : INK_PLAIN);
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

	const int least = 3 + GRADE_ROWS + summary.count + (grand ? TITLE_ROWS + 1 : 0);
	const int gap = area.height >= least + 3;
	int y = card_page_top(view, least + 3 * gap);
	const int words = (int)strcspn(title, "\n") + 4;

	if (view->decorated)
		draw_fireworks(view, (struct rect){area.left + (area.width - words) / 2, y - 1,
		                                   words, least + 3 * gap + 2});
	if (grand) {
		view_sprite(view, (struct point){area.left + area.width / 2, y + TITLE_ROWS / 2},
		            title, INK_GOLD);
		draw_parade(view, y + TITLE_ROWS);
		y += TITLE_ROWS + 1;
	}
	card_draw_heading(view, y++, grand ? "THE SHRIKE IS DEAD" : "VICTORY! THE SHRIKE IS DEAD");
	draw_grade(view, y + gap);
	y += GRADE_ROWS + 2 * gap;
	for (int i = 0; i < summary.count && y < area.top + area.height - 1; i++)
		canvas_centre(view->canvas, y++, summary.lines[i].text, summary.lines[i].ink);
	draw_buttons(view, y + gap);
}
