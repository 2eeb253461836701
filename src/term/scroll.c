#include "term/scroll.h"

#include <stdlib.h>

enum {
	FURTHEST = 20, /* cells; after a longer gap between frames, little is left to reuse */
	/* Estimates, in bytes. */
	MOVE_COST = 7,
	SHIFT_COST = 5,
	SCROLL_COST = 16,
};

/* The picture in these rows has moved left by x and up by y. */
struct scroll {
	int top, height;
	int x, y;
	int steady; /* as in struct scrolling */
};

static struct scroll scroll_between(const struct pen *pen, const struct canvas *wanted)
{
	const struct dialect *dialect = pen->dialect;
	const struct scrolling from = pen->shown->scrolling;
	const struct scrolling to = wanted->scrolling;
	struct scroll scroll = {to.top, to.height, to.x - from.x, to.y - from.y, to.steady};

	if (from.top != to.top || from.height != to.height || abs(scroll.x) > FURTHEST ||
	    abs(scroll.y) > FURTHEST || abs(scroll.x) >= wanted->width ||
	    abs(scroll.y) >= to.height)
		return (struct scroll){0};
	if (!(scroll.x > 0 ? dialect->delete_cells : dialect->insert_cells))
		scroll.x = 0;
	if (!dialect->regions && !(dialect->insert_rows && dialect->delete_rows))
		scroll.y = 0;
	return scroll;
}

/* Of drawing a wanted row over a shown one (NULL: a blank one) that has been shifted left. */
static int row_cost(const struct cell *shown, const struct cell *wanted, int width, int shift)
{
	int cost = shift != 0 ? SHIFT_COST : 0;
	int last_drawn = -MOVE_COST - 1;

	for (int x = 0; x < width; x++) {
		const bool inside = shown && (unsigned)(x + shift) < (unsigned)width;

		if (canvas_same(inside ? shown[x + shift] : CANVAS_BLANK, wanted[x]))
			continue;
		cost += x - last_drawn <= MOVE_COST ? x - last_drawn : MOVE_COST + 1;
		last_drawn = x;
	}
	return cost;
}

static int area_cost(struct scroll scroll, const struct canvas *shown, const struct canvas *wanted)
{
	int cost = scroll.y != 0 ? SCROLL_COST : 0;

	for (int row = 0; row < scroll.height; row++) {
		const bool exposed = row + scroll.y < 0 || row + scroll.y >= scroll.height;
		const struct cell *from =
			exposed ? NULL : canvas_row(shown, scroll.top + row + scroll.y);
		const struct cell *to = canvas_row(wanted, scroll.top + row);
		const int still = row_cost(from, to, wanted->width, 0);
		const int shifted = scroll.x != 0 && row >= scroll.steady && still > SHIFT_COST
		                            ? row_cost(from, to, wanted->width, scroll.x)
		                            : still;

		cost += shifted < still ? shifted : still;
	}
	return cost;
}

/* Moves a run of cells toward its start, or for a negative distance its end, and blanks the gap. */
static void slide(struct cell *cells, int count, int distance)
{
	const int kept = count - abs(distance);

	memmove(cells + (distance < 0 ? -distance : 0), cells + (distance > 0 ? distance : 0),
	        (size_t)kept * sizeof *cells);
	for (int i = 0; i < abs(distance); i++)
		cells[(distance > 0 ? kept : 0) + i] = CANVAS_BLANK;
}

static void scroll_region(struct pen *pen, struct scroll scroll)
{
	const int bottom = scroll.top + scroll.height - 1;

	pen_control_pair(pen, scroll.top + 1, bottom + 1, 'r');
	pen->placed = false;
	pen_move(pen, 0, scroll.y > 0 ? bottom : scroll.top);
	for (int i = 0; i < abs(scroll.y); i++)
		pen_say(pen, scroll.y > 0 ? &pen->dialect->scroll_up : &pen->dialect->scroll_down);
	pen_control(pen, 1, 'r');
	pen->placed = false;
}

/* The rows below the area jump and come back, so this is the second choice. */
static void swap_rows(struct pen *pen, struct scroll scroll)
{
	const int low = scroll.top + scroll.height - abs(scroll.y);

	pen->placed = false;
	pen_move(pen, 0, scroll.y > 0 ? scroll.top : low);
	pen_control(pen, abs(scroll.y), pen->dialect->delete_rows);
	pen_move(pen, 0, scroll.y > 0 ? low : scroll.top);
	pen_control(pen, abs(scroll.y), pen->dialect->insert_rows);
}

static void follow_down(struct pen *pen, struct scroll scroll, const struct canvas *wanted)
{
	const struct scroll level = {scroll.top, scroll.height, scroll.x, 0, scroll.steady};
	struct canvas *shown = pen->shown;

	if (area_cost(scroll, shown, wanted) >= area_cost(level, shown, wanted))
		return;
	pen_unreverse(pen);
	if (pen->dialect->regions)
		scroll_region(pen, scroll);
	else
		swap_rows(pen, scroll);
	slide(canvas_row(shown, scroll.top), scroll.height * shown->width, scroll.y * shown->width);
}

static void follow_across(struct pen *pen, struct scroll scroll, const struct canvas *wanted)
{
	for (int y = scroll.top + scroll.steady; y < scroll.top + scroll.height; y++) {
		struct cell *row = canvas_row(pen->shown, y);
		const int still = row_cost(row, canvas_row(wanted, y), wanted->width, 0);
		const int cut_at = scroll.x > 0 ? scroll.x : wanted->width + scroll.x;

		/* Terminals differ on what becomes of half a wide glyph. */
		if (still <= SHIFT_COST || row[cut_at].glyph == GLYPH_TAIL ||
		    still <= row_cost(row, canvas_row(wanted, y), wanted->width, scroll.x))
			continue;
		pen_unreverse(pen);
		pen_move(pen, 0, y);
		if (scroll.x > 0)
			pen_control(pen, scroll.x, pen->dialect->delete_cells);
		else
			pen_control(pen, -scroll.x, pen->dialect->insert_cells);
		slide(row, wanted->width, scroll.x);
	}
}

void scroll_follow(struct pen *pen, const struct canvas *wanted)
{
	const struct scroll scroll = scroll_between(pen, wanted);

	if (scroll.y != 0)
		follow_down(pen, scroll, wanted);
	if (scroll.x != 0)
		follow_across(pen, scroll, wanted);
}
