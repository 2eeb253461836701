#include "ui/scoreboard.h"

#include <inttypes.h>

#include "draw/words.h"

enum {
	WIDTH = 63,
	MIDDLE_WIDTH = 51, /* without the seed */
	NARROW_WIDTH = 39, /* or the date */
	HEIGHT = SCORES_PLACES + 6,
};

static enum next key(struct screen *screen, struct press press)
{
	struct scoreboard *board = (struct scoreboard *)screen;
	const int step = screen_menu_step(press).x;

	board->page = int_wrap(board->page + step, TABLE_COUNT);
	return step != 0 ? NEXT_STAY : NEXT_BACK;
}

static void draw_tabs(const struct scoreboard *board, struct canvas *canvas, int x, int y)
{
	const bool narrow = canvas->width < WIDTH;

	if (!narrow)
		x = canvas_text(canvas, x, y, "HIGH SCORES", INK_BOLD) + 7;
	for (int table = 0; table < TABLE_COUNT; table++) {
		const bool shown = table == board->page;
		char tab[16];

		text_format(tab, sizeof tab, shown ? "[%s]" : " %s ", scores_table_name(table));
		if (shown)
			canvas->cursor = (struct cursor){true, x + 1, y};
		x = canvas_text(canvas, x, y, tab, shown ? INK_REVERSE : INK_GREY) + 2 - narrow;
	}
}

static void draw_row(struct canvas *canvas, struct point at, const struct score *score, int place)
{
	struct short_name name;
	char line[200];

	text_fit(name.text, sizeof name.text, scores_marked_name(score).text, NAME_LENGTH + 1);
	text_format(line, sizeof line, "%2d  %s%10s %4d %6s  %s  %10" PRIu32, place, name.text,
	            words_number(score->points).text, score->wave,
	            screen_pauses(score->pauses).text, scores_date(score->date).text, score->seed);
	canvas_text(canvas, at.x, at.y, line, place == 1 ? INK_GOLD : INK_PLAIN);
}

static int width_for(const struct canvas *canvas)
{
	if (canvas->width >= WIDTH)
		return WIDTH;
	return canvas->width >= MIDDLE_WIDTH ? MIDDLE_WIDTH : NARROW_WIDTH;
}

static void draw(const struct screen *screen, struct canvas *canvas, enum detail detail)
{
	const struct scoreboard *board = (const struct scoreboard *)screen;
	const int width = width_for(canvas);
	const int left = (canvas->width - width) / 2;
	const int top = (canvas->height - HEIGHT) / 2;
	bool guests = false;
	int rows = 0;

	(void)detail;
	draw_tabs(board, canvas, left, top);
	canvas_clip(canvas, (struct rect){left, 0, width, canvas->height});
	canvas_text(canvas, left, top + 2,
	            "    NAME              SCORE WAVE PAUSES  DATE              SEED", INK_GREY);
	for (int i = 0; i < board->scores.count && rows < SCORES_PLACES; i++) {
		const struct score *score = &board->scores.list[i];

		if ((int)score->table != board->page)
			continue;
		draw_row(canvas, (struct point){left, top + 3 + rows++}, score,
		         scores_place(&board->scores, i));
		guests |= score->guest;
	}
	if (guests)
		canvas_text(canvas, left + 4, top + 3 + rows, GUEST_MARK " marks a guest",
		            INK_GREY);
	canvas_clip(canvas, canvas_bounds(canvas));
	if (rows == 0)
		canvas_centre(canvas, top + 6, "No scores yet. Be the first.", INK_PLAIN);
	canvas_centre(canvas, top + HEIGHT - 1, "Left/Right other tables   Esc back", INK_GREY);
}

void scoreboard_open(struct scoreboard *board, struct store *store, enum table first)
{
	board->screen = (struct screen){.key = key, .draw = draw};
	board->page = (int)first;
	records_scores(store, &board->scores);
}
