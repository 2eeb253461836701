#include "draw/choice/card.h"

#include "base/text.h"
#include "draw/text/pilots.h"
#include "draw/text/words.h"
#include "draw/text/wrap.h"

enum {
	UPRIGHT_COLUMNS = 78,
	UPRIGHT_ROWS = 19,
	ROOMY_ROWS = 30,
	WIDEST = CARD_TEXT_WIDTH + 6,
	GAP = 2,            /* columns */
	ROWS_TO_A_LINE = 2, /* on an upright card, where it may wrap */
	ART_ROWS = 3,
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

/* Blank rows above and below the picture. */
static int padding(const struct view *view)
{
	return view->area.height >= ROOMY_ROWS ? 3 : 1;
}

static int height_of(const struct view *view, const struct card *card)
{
	if (!card_is_upright(view))
		return 2 + lines_of(card);
	return 3 + ART_ROWS + 2 * padding(view) + ROWS_TO_A_LINE * lines_of(card);
}

int card_rows(const struct view *view, const struct card *cards, int count)
{
	return card_is_upright(view) ? height_of(view, cards) + 1 : count * height_of(view, cards);
}

static void centre(const struct view *view, struct rect box, int y, const char *text, enum ink ink)
{
	canvas_text(view->canvas, box.left + (box.width - text_width(text)) / 2, y, text, ink);
}

/* The chosen one differs in shape, so that it needs no colour. */
static void draw_frame(const struct view *view, struct rect box, enum ink ink, bool chosen)
{
	canvas_box(view->canvas, box, chosen ? ink : INK_GREY);
	for (int y = 0; y < box.height && chosen; y++) {
		const bool edge = y == 0 || y == box.height - 1;

		for (int x = 0; x < box.width; x += edge ? 1 : box.width - 1)
			canvas_put(view->canvas, box.left + x, box.top + y,
			           x == 0 || x == box.width - 1 ? '#' : '=', ink);
	}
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
	const bool upright = card_is_upright(view);
	struct point title = {box.left + 2, box.top};
	char name[sizeof(struct words) + 8];
	char kind[sizeof(struct words)] = "";

	text_format(name, sizeof name, chosen ? " > %s < " : " %s ", words_shout(card->name).text);
	if (card->kind)
		text_format(kind, sizeof kind, " %s ", card->kind);
	draw_frame(view, box, card->ink, chosen);
	if (upright) {
		title = (struct point){box.left + (box.width - text_width(name)) / 2,
		                       box.top + 1 + ART_ROWS + 2 * padding(view)};
		centre(view, box, box.top, kind, card->ink);
	} else {
		canvas_text(view->canvas, box.left + box.width - 2 - text_width(kind), box.top,
		            kind, card->ink);
	}
	if (upright && card->art)
		view_sprite(view,
		            (struct point){box.left + box.width / 2, box.top + 2 + padding(view)},
		            card->art, card->ink);
	canvas_text(view->canvas, title.x, title.y, name, chosen ? INK_REVERSE : INK_BOLD);
	draw_lines(view, box, title.y + 1, card);
	if (chosen)
		view->canvas->cursor = (struct cursor){true, title.x, title.y};
}

int card_draw_all(const struct view *view, int y, const struct card *cards, int count)
{
	const struct rect area = view->area;
	const bool upright = card_is_upright(view);
	const int across = upright ? count : 1;
	const int width = int_min((area.width - GAP * (across - 1)) / across, WIDEST);
	const int left = area.left + (area.width - across * (width + GAP) + GAP) / 2;
	const int height = height_of(view, cards);

	for (int i = 0; i < count; i++) {
		const bool chosen = i == view->from.player->cursor;
		/* The chosen one is lifted from the hand. */
		const struct rect box =
			upright ? (struct rect){left + i * (width + GAP), y + !chosen, width,
		                                height}
				: (struct rect){left, y + i * height, width, height};

		draw_card(view, box, &cards[i], chosen);
		card_draw_votes(view, (struct point){box.left + width / 2, box.top + height - 1},
		                i);
	}
	return y + card_rows(view, cards, count);
}

int card_page_top(const struct view *view, int rows)
{
	return view->area.top + int_max(view->area.height - rows, 0) / 2;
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
	canvas_text(view->canvas, x + 1, y, clock, seconds <= HURRY_SECONDS ? INK_ALARM : INK_GOLD);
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
		           voter->decided ? INK_REVERSE : pilots_ink(&view->from, voters.list[i]));
	}
}
