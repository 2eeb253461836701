#include "draw/choice/card.h"
#include "draw/choice/choice.h"
#include "draw/text/build.h"

/* A sector may do without. */
/* clang-format off */
static const char *const art[SECTOR_COUNT] = {
	[SECTOR_BELT] =
		"'####'  '######' '#\n"
		"  =@>  &     &     \n"
		"##. .######.  .###.",
	[SECTOR_WELLS] =
		" o .---.       o   \n"
		"  (:::::) o   (:)  \n"
		" o `---'         o ",
	[SECTOR_PINBALL] =
		"/=\\   /\\    /=\\  @>\n"
		"\\=/  /  \\   \\=/ /  \n"
		"    /   /=\\ ___/   ",
	[SECTOR_NEBULA] =
		". . . .     . . . .\n"
		" . ? .  =@>  . ? . \n"
		". . . .     . . . .",
	[SECTOR_TIDE] =
		"    ~~   .-.       \n"
		"=@>  ~~ ( H ) ->   \n"
		"    ~~   '-'       ",
	[SECTOR_NEST] =
		"\\_   _/     \\_   _/\n"
		" \\'V'/  (o)  \\'V'/ \n"
		"   ^           ^   ",
};
/* clang-format on */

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
			.art = art[sector],
			.ink = INK_CYAN,
			.lines = {{card->threat, '-', INK_ORANGE}, {card->pay, '+', INK_GREEN}}};
	}

	int y = card_page_top(view, 4 + 2 * gap + card_rows(view, cards, SECTORS_OFFERED));

	card_draw_heading(view, y++, scene_in_arena(scene) ? "VOTE FOR THE WAY" : "CHOOSE THE WAY");
	canvas_centre(view->canvas, y++,
	              scene->voyage.won ? "Beyond the chart, for score" : build_route(scene).text,
	              INK_CYAN);
	y = gap + card_draw_all(view, y + gap, cards, SECTORS_OFFERED);
	canvas_centre(view->canvas, y++,
	              scene->voyage.won ? "Out here, shrikes hunt in pairs."
	                                : "The shrike has moulted, and grown.",
	              INK_MAGENTA);
	canvas_centre(view->canvas, y, "A bite swallows all that it cuts off.", INK_MAGENTA);
}
