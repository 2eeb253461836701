#include "draw/choice/card.h"

#include "base/text.h"
#include "draw/text/big_text.h"
#include "draw/text/page.h"
#include "draw/text/pilots.h"
#include "draw/text/words.h"
#include "draw/text/wrap.h"

enum {
	UPRIGHT_COLUMNS = 78,
	UPRIGHT_ROWS = 19,
	ROOMY_ROWS = 30,
	WIDEST = CARD_TEXT_WIDTH + 6,
	WIDEST_GAP = 4,     /* columns */
	ROWS_TO_A_LINE = 2, /* on an upright card, where it may wrap */
	BANNER_ROWS = BIG_TEXT_ROWS + 2,
	HURRY_SECONDS = 3,
};

bool card_is_upright(const struct view *view)
{
	return view->area.width >= UPRIGHT_COLUMNS && view->area.height >= UPRIGHT_ROWS;
}

static int lines_of(const struct card *card)
{
	return card->lines[1].text ? CARD_LINES : 1;
}

/* Of the window that the picture is in. */
static int window_rows(const struct view *view, const struct card *card)
{
	if (view->area.height >= ROOMY_ROWS)
		return ART_ROWS + 8;
	return ART_ROWS + (lines_of(card) == 1 ? 4 : 2);
}

static int height_of(const struct view *view, const struct card *card)
{
	if (!card_is_upright(view))
		return 2 + lines_of(card);
	return 3 + window_rows(view, card) + ROWS_TO_A_LINE * lines_of(card) +
	       (lines_of(card) == 1);
}

int card_rows(const struct view *view, const struct card *cards, int count)
{
	return height_of(view, cards) * (card_is_upright(view) ? 1 : count);
}

static void centre(const struct view *view, struct rect box, int y, const char *text, enum ink ink)
{
	canvas_text(view->canvas, box.left + (box.width - text_width(text)) / 2, y, text, ink);
}

/* The chosen one has a solid rim, so that it needs no colour. */
static void draw_frame(const struct view *view, struct rect box, const struct card *card,
                       bool chosen)
{
	page_draw_slab(view->canvas, box);
	canvas_paint_rect(view->canvas, (struct rect){box.left, box.top, box.width, 1},
	                  PAGE_RAISED);
	for (int y = 0; y < box.height && chosen; y++) {
		const bool edge = y == 0 || y == box.height - 1;

		for (int x = 0; x < box.width; x += edge ? 1 : box.width - 1)
			canvas_put(view->canvas, box.left + x, box.top + y, ' ', card->plate);
	}
}

static void draw_window(const struct view *view, struct rect window, const struct card *card)
{
	const struct point at = {window.left + (window.width - ART_COLUMNS) / 2,
	                         window.top + (window.height - ART_ROWS) / 2};

	canvas_erase(view->canvas, window, CANVAS_SKY);
	page_draw_stars(view->canvas, window, (struct rect){at.x, at.y, ART_COLUMNS, ART_ROWS});
	art_draw(view->canvas, at, card->art, card->ink);
}

static void draw_lines(const struct view *view, struct rect box, int y, const struct card *card)
{
	const int rows = card_is_upright(view) ? ROWS_TO_A_LINE : 1;

	for (int i = 0; i < lines_of(card); i++) {
		const char sign[] = {card->lines[i].sign, ' ', '\0'};
		char whole[2 * WIDEST];
		char line[2 * WIDEST];
		const char *rest = whole;

		text_format(whole, sizeof whole, "%s%s", sign, card->lines[i].text);
		for (int row = 0; row < rows; row++) {
			rest = wrap_line(line, sizeof line, rest, box.width - 4);
			centre(view, box, y++, line, card->lines[i].ink);
		}
	}
}

static void draw_card(const struct view *view, struct rect box, const struct card *card,
                      bool chosen)
{
	const enum ink ink = chosen ? card->plate : card->ink;
	struct point title = {box.left + 1, box.top};
	int text_top = box.top + 1;
	char name[sizeof(struct words) + 8];
	char kind[sizeof(struct words)] = "";

	text_format(name, sizeof name, chosen ? " > %s < " : " %s ", words_shout(card->name).text);
	if (card->kind)
		text_format(kind, sizeof kind, " %s ", card->kind);
	draw_frame(view, box, card, chosen);
	if (card_is_upright(view)) {
		const struct rect window = {box.left + 1, box.top + 1, box.width - 2,
		                            window_rows(view, card)};

		draw_window(view, window, card);
		title.x = box.left + (box.width - text_width(name)) / 2;
		text_top += window.height + 1;
		centre(view, box, box.top + box.height - 1, kind, ink);
	} else {
		canvas_text(view->canvas, box.left + box.width - 1 - text_width(kind), box.top,
		            kind, ink);
	}
	canvas_text(view->canvas, title.x, title.y, name, ink);
	draw_lines(view, box, text_top, card);
	if (chosen)
		view->canvas->cursor = (struct cursor){true, title.x, title.y};
}

int card_draw_all(const struct view *view, int y, const struct card *cards, int count)
{
	const struct rect area = view->area;
	const bool upright = card_is_upright(view);
	const int across = upright ? count : 1;
	const int share = area.width / across;
	const int gap = upright ? int_clamp(share - WIDEST, 1, WIDEST_GAP) : 0;
	const int width = int_min(share - gap, WIDEST);
	const int left = area.left + (area.width - across * (width + gap) + gap) / 2;
	const int height = height_of(view, cards);

	for (int i = 0; i < count; i++) {
		const struct rect box =
			upright ? (struct rect){left + i * (width + gap), y, width, height}
				: (struct rect){left, y + i * height, width, height};

		draw_card(view, box, &cards[i], i == view->from.player->cursor);
		card_draw_votes(view, (struct point){box.left + width / 2, box.top + height - 1},
		                i);
	}
	return y + card_rows(view, cards, count);
}

int card_open_page(const struct view *view, int rows, int columns, const char *banner)
{
	const struct rect area = view->area;
	const struct big_text big = {.text = banner ? banner : "", .tint = BIG_ICE};
	const int width = big_text_width(big);
	const bool room = area.height >= rows + 2 * BANNER_ROWS && area.width > width;
	const int above = banner && room ? BANNER_ROWS : 0;
	const int top = area.top + int_max(area.height - rows - above, 0) / 2;

	page_draw_stars(
		view->canvas, area,
		(struct rect){area.left + (area.width - columns) / 2, top, columns, above + rows});
	if (above > 0)
		big_text_draw(view->canvas, area.left + (area.width - width) / 2, top, big);
	return top + above;
}

void card_draw_heading(const struct view *view, int y, const char *text)
{
	const int seconds = words_seconds(view->from.scene->voyage.choice_left);
	char clock[24] = "";

	if (seconds > 0)
		text_format(clock, sizeof clock, " %ds ", seconds);

	const int width = text_width(text) + text_width(clock) + (seconds > 0);
	const int x = canvas_text(view->canvas, view->area.left + (view->area.width - width) / 2, y,
	                          text, INK_BOLD);
	canvas_text(view->canvas, x + 1, y, clock,
	            seconds <= HURRY_SECONDS ? INK_GOLD_PLATE : INK_GOLD);
}

void card_draw_votes(const struct view *view, struct point at, int32_t option)
{
	const struct scene *scene = view->from.scene;
	const struct pilot_list seated = pilots_seated(scene);
	struct pilot_list voters = {.count = 0};

	if (!scene_in_arena(scene) || scene->wave.phase == PHASE_CARDS)
		return;
	for (int i = 0; i < seated.count; i++)
		if (scene->players[seated.list[i] - 1].cursor == option)
			voters.list[voters.count++] = seated.list[i];
	for (int i = 0; i < voters.count; i++) {
		const struct scene_player *voter = &scene->players[voters.list[i] - 1];
		const int x = at.x - voters.count + 2 * i;

		canvas_put(view->canvas, x, at.y, ' ', INK_PLAIN);
		canvas_put(view->canvas, x + 2, at.y, ' ', INK_PLAIN);
		canvas_put(view->canvas, x + 1, at.y,
		           (unsigned char)pilots_mark(&view->from, voters.list[i]),
		           voter->decided ? pilots_plate(&view->from, voters.list[i])
		                          : pilots_ink(&view->from, voters.list[i]));
	}
}
