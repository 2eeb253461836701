/* The high-score tables, one to a page. */
#include <inttypes.h>

#include "draw/words.h"
#include "ui/screens.h"

enum {
	WIDTH = 56,
	HEIGHT = SCORES_PLACES + 6,
};

void scoreboard_open(struct app *app)
{
	store_scores(app->store, &app->scores);
	app->page = (int)app->settings.difficulty;
	app_show(app, SCREEN_SCORES);
}

static void key(struct app *app, struct key key, enum action action)
{
	const int step = app_menu_step(key, action).x;

	if (step != 0)
		app->page = int_wrap(app->page + step, TABLE_COUNT);
	else
		app_show(app, SCREEN_TITLE);
}

static void draw_tabs(const struct app *app, struct canvas *canvas, int x, int y)
{
	x = canvas_text(canvas, x, y, "HIGH SCORES", INK_BOLD) + 7;
	for (int table = 0; table < TABLE_COUNT; table++) {
		const bool shown = table == app->page;
		char tab[16];

		text_format(tab, sizeof tab, shown ? "[%s]" : " %s ", scores_table_name(table));
		x = canvas_text(canvas, x, y, tab, shown ? INK_REVERSE : INK_GREY) + 2;
	}
}

static void draw(struct app *app, struct canvas *canvas)
{
	const int left = (canvas->width - WIDTH) / 2;
	const int top = (canvas->height - HEIGHT) / 2;
	int rows = 0;

	draw_tabs(app, canvas, left, top);
	canvas_text(canvas, left, top + 2,
	            "    NAME              SCORE WAVE  DATE              SEED", INK_GREY);
	for (int i = 0; i < app->scores.count && rows < SCORES_PLACES; i++) {
		const struct score *score = &app->scores.list[i];
		const int place = scores_place(&app->scores, i);
		char line[160];

		if ((int)score->table != app->page)
			continue;
		text_format(line, sizeof line, "%2d  %s%*s%11s %4d  %s  %10" PRIu32, place,
		            score->name.text, NAME_LENGTH - text_length(score->name.text), "",
		            words_number(score->points).text, score->wave,
		            scores_date(score->date).text, score->seed);
		canvas_text(canvas, left, top + 3 + rows++, line,
		            place == 1 ? INK_GOLD : INK_PLAIN);
	}
	if (rows == 0)
		canvas_centre(canvas, top + 6, "No scores yet. The first place is yours to take.",
		              INK_PLAIN);
	canvas_centre(canvas, top + HEIGHT - 1, "Left/Right other tables   Esc back", INK_GREY);
	app_draw_notice(app, canvas);
}

const struct screen scoreboard_screen = {key, draw, NULL, NULL};
