#include "draw/choice/card.h"
#include "draw/choice/choice.h"
#include "draw/text/build.h"
#include "draw/text/words.h"

enum {
	WAVE_COLUMNS = 4,
	PAGE_COLUMNS = VOYAGE_WAVES * WAVE_COLUMNS + 4,
};

/* Each wave is an o and each fight a V, under its sector's name. The ship is at the next. */
static void draw_chart(const struct view *view, int y)
{
	const enum sector *route = view->from.scene->voyage.route;
	const int left = view->area.left + (view->area.width - VOYAGE_WAVES * WAVE_COLUMNS) / 2 + 1;
	int ship = 0;

	for (int wave = 0; wave < VOYAGE_WAVES; wave++) {
		const enum sector sector = route[wave / SECTOR_WAVES];
		const bool flown = sector != SECTOR_NONE;
		const bool fight = (wave + 1) % SECTOR_WAVES == 0;
		const int x = left + wave * WAVE_COLUMNS;

		if (wave % SECTOR_WAVES == 0)
			canvas_text(view->canvas, x, y,
			            flown ? words_shout(sector_card(sector)->name).text : "?",
			            flown ? INK_CYAN : INK_GREY);
		if (wave < VOYAGE_WAVES - 1)
			canvas_text(view->canvas, x + 1, y + 1, flown ? "===" : " . ",
			            flown ? INK_CYAN : INK_GREY);
		canvas_put(view->canvas, x, y + 1, fight ? 'V' : 'o',
		           fight ? INK_MAGENTA : INK_DRIFTER);
		ship = flown ? x + 1 : ship;
	}
	canvas_text(view->canvas, ship, y + 1, "=@>", INK_SHIP);
}

void route_page_draw(const struct view *view)
{
	const struct scene *scene = view->from.scene;
	const int gap = card_is_upright(view);
	struct card cards[SECTORS_OFFERED];

	for (int i = 0; i < SECTORS_OFFERED; i++) {
		const enum sector sector = scene->voyage.offers[i];
		const struct sector_card *card = sector_card(sector);

		cards[i] = (struct card){
			.name = card->name,
			.art = art_of_sector(sector),
			.ink = INK_CYAN,
			.plate = INK_CYAN_PLATE,
			.lines = {{card->threat, '-', INK_ORANGE}, {card->pay, '+', INK_GREEN}}};
	}

	int y = card_open_page(view, 4 + 4 * gap + card_rows(view, cards, SECTORS_OFFERED),
	                       PAGE_COLUMNS, "ONWARD");

	card_draw_heading(view, y++, scene_in_arena(scene) ? "VOTE FOR THE WAY" : "CHOOSE THE WAY");
	if (scene->voyage.won)
		canvas_centre(view->canvas, y + gap, "Beyond the chart, for score", INK_CYAN);
	else if (card_is_upright(view))
		draw_chart(view, y + gap);
	else
		canvas_centre(view->canvas, y, build_route(scene).text, INK_CYAN);
	y = gap + card_draw_all(view, y + 1 + 3 * gap, cards, SECTORS_OFFERED);
	canvas_centre(view->canvas, y++,
	              scene->voyage.won ? "Out here, shrikes hunt in pairs."
	                                : "The shrike has moulted, and grown.",
	              INK_MAGENTA);
	canvas_centre(view->canvas, y, "A bite swallows all that it cuts off.", INK_MAGENTA);
}
