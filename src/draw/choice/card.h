/* What the pages of a choice are made of: cards, a heading and a crew's votes. */
#ifndef DRAW_CHOICE_CARD_H
#define DRAW_CHOICE_CARD_H

#include "draw/choice/art.h"

enum {
	CARD_LINES = 2
};

struct card {
	const char *name, *kind;
	const struct art *art;
	enum ink ink, plate;
	struct {
		const char *text; /* NULL after the last */
		char sign;        /* before it, or 0 */
		enum ink ink;
	} lines[CARD_LINES];
};

/* Whether the view is large enough for cards to stand side by side, with their pictures. */
bool card_is_upright(const struct view *view);
/* The rows that card_draw_all takes. */
int card_rows(const struct view *view, const struct card *cards, int count);
/* From row y down, with the player's cursor on one. Returns the next row. */
int card_draw_all(const struct view *view, int y, const struct card *cards, int count);

/* Draws the stars round a page of this size in the middle, and on a large screen the banner, if it
 * is not NULL. Returns the page's first row. */
int card_open_page(const struct view *view, int rows, int columns, const char *banner);
/* In a crew, the time left follows it. */
void card_draw_heading(const struct view *view, int y, const char *text);
/* Centred on a point, the marks of a crew's pilots who are for an option: reversed once decided. */
void card_draw_votes(const struct view *view, struct point at, int32_t option);

#endif
