#include "term/scroll.h"

#include <limits.h>
#include <stdlib.h>

#include "base/geometry.h"

enum {
	FURTHEST = 20,    /* cells; after a longer gap between frames, little is left to reuse */
	SAMPLE_EVERY = 3, /* rows, in judging whether to scroll them all */
	/* Estimates, in bytes. */
	MOVE_COST = 7,
	SHIFT_COST = 5,
	SCROLL_COST = 16,
	NOTHING_DRAWN = -MOVE_COST - 1, /* a column from which any other takes a move */
};

/* The picture in these rows has moved left by x and up by y. */
struct scroll {
	int top, height;
	int x, y;
	int steady; /* as in struct scrolling */
};

static struct scroll scroll_between(const struct pen *pen, const struct canvas *wanted)
{
	const struct capabilities *capabilities = pen->capabilities;
	const struct scrolling from = pen->shown->scrolling;
	const struct scrolling to = wanted->scrolling;
	struct scroll scroll = {to.top, to.height, to.x - from.x, to.y - from.y, to.steady};

	if (from.top != to.top || from.height != to.height || abs(scroll.x) > FURTHEST ||
	    abs(scroll.y) > FURTHEST || abs(scroll.x) >= wanted->width ||
	    abs(scroll.y) >= to.height)
		return (struct scroll){0};
	if (!(scroll.x > 0 ? capabilities->delete_cells : capabilities->insert_cells))
		scroll.x = 0;
	if (!capabilities->regions && !(capabilities->insert_rows && capabilities->delete_rows))
		scroll.y = 0;
	return scroll;
}

/* The cost of drawing a row's changed cells, from left to right. */
struct estimate {
	int cost;
	int last_drawn;
};

static void charge(struct estimate *estimate, int x)
{
	const int gap = x - estimate->last_drawn;

	estimate->cost += gap <= MOVE_COST ? gap : MOVE_COST + 1;
	estimate->last_drawn = x;
}

static void charge_over_blanks(struct estimate *estimate, const struct cell *wanted, int x, int end)
{
	for (; x < end; x++)
		if (!canvas_same(wanted[x], CANVAS_BLANK))
			charge(estimate, x);
}

/* Of drawing a wanted row over a shown one that has been shifted left. It may stop counting once
 * it is over `limit`. */
static int row_cost(const struct cell *shown, const struct cell *wanted, int width, int shift,
                    int limit)
{
	const int start = shift < 0 ? -shift : 0;
	const int kept = width - abs(shift);
	const struct cell *from = shown + start + shift;
	struct estimate estimate = {shift != 0 ? SHIFT_COST : 0, NOTHING_DRAWN};

	charge_over_blanks(&estimate, wanted, 0, start);
	for (int x = 0; estimate.cost <= limit &&
	                (x = canvas_next_change(from, wanted + start, x, kept)) < kept;
	     x++)
		charge(&estimate, start + x);
	charge_over_blanks(&estimate, wanted, start + kept, width);
	return estimate.cost;
}

static int exposed_row_cost(const struct cell *wanted, int width)
{
	struct estimate estimate = {0, NOTHING_DRAWN};

	charge_over_blanks(&estimate, wanted, 0, width);
	return estimate.cost;
}

/* With the shift or without it, whichever is less. */
static int least_row_cost(const struct cell *shown, const struct cell *wanted, int width, int shift)
{
	const int shifted = shift != 0 ? row_cost(shown, wanted, width, shift, INT_MAX) : INT_MAX;
	const int still = row_cost(shown, wanted, width, 0, shifted);

	return int_min(shifted, still);
}

/* Of the sampled rows. It may stop counting once it is over `limit`. */
static int area_cost(struct scroll scroll, const struct canvas *shown, const struct canvas *wanted,
                     int limit)
{
	int cost = scroll.y != 0 ? SCROLL_COST / SAMPLE_EVERY : 0;

	for (int row = 0; row < scroll.height && cost <= limit; row += SAMPLE_EVERY) {
		const struct cell *to = canvas_row(wanted, scroll.top + row);

		if (row + scroll.y < 0 || row + scroll.y >= scroll.height)
			cost += exposed_row_cost(to, wanted->width);
		else
			cost += least_row_cost(canvas_row(shown, scroll.top + row + scroll.y), to,
			                       wanted->width, row >= scroll.steady ? scroll.x : 0);
	}
	return cost;
}

/* Moves a run of cells toward its start, or for a negative distance its end, and fills the gap. */
static void slide(struct cell *cells, int count, int distance, struct cell gap)
{
	const int kept = count - abs(distance);

	memmove(cells + (distance < 0 ? -distance : 0), cells + (distance > 0 ? distance : 0),
	        (size_t)kept * sizeof *cells);
	for (int i = 0; i < abs(distance); i++)
		cells[(distance > 0 ? kept : 0) + i] = gap;
}

static void scroll_region(struct pen *pen, struct scroll scroll)
{
	const int bottom = scroll.top + scroll.height - 1;

	pen_control_pair(pen, scroll.top + 1, bottom + 1, 'r');
	pen->placed = false;
	pen_move(pen, 0, scroll.y > 0 ? bottom : scroll.top);
	pen_dip_blank(pen, CANVAS_BLANK);
	for (int i = 0; i < abs(scroll.y); i++)
		pen_say(pen, scroll.y > 0 ? &pen->capabilities->scroll_up
		                          : &pen->capabilities->scroll_down);
	pen_control(pen, 1, 'r');
	pen->placed = false;
}

/* The rows below the area jump and come back, so this is the second choice. */
static void swap_rows(struct pen *pen, struct scroll scroll)
{
	const int low = scroll.top + scroll.height - abs(scroll.y);

	pen->placed = false;
	pen_move(pen, 0, scroll.y > 0 ? scroll.top : low);
	pen_dip_blank(pen, CANVAS_BLANK);
	pen_control(pen, abs(scroll.y), pen->capabilities->delete_rows);
	pen_move(pen, 0, scroll.y > 0 ? low : scroll.top);
	pen_dip_blank(pen, CANVAS_BLANK);
	pen_control(pen, abs(scroll.y), pen->capabilities->insert_rows);
}

static void follow_down(struct pen *pen, struct scroll scroll, const struct canvas *wanted)
{
	const struct scroll level = {scroll.top, scroll.height, scroll.x, 0, scroll.steady};
	struct canvas *shown = pen->shown;
	const int scrolled = area_cost(scroll, shown, wanted, INT_MAX);

	if (scrolled >= area_cost(level, shown, wanted, scrolled))
		return;
	if (pen->capabilities->regions)
		scroll_region(pen, scroll);
	else
		swap_rows(pen, scroll);
	slide(canvas_row(shown, scroll.top), scroll.height * shown->width, scroll.y * shown->width,
	      pen_gap(pen));
}

static bool shift_pays(const struct cell *shown, const struct cell *wanted, int width, int shift)
{
	if (memcmp(shown, wanted, (size_t)width * sizeof *shown) == 0)
		return false;

	const int shifted = row_cost(shown, wanted, width, shift, INT_MAX);
	return shifted < row_cost(shown, wanted, width, 0, shifted);
}

static void follow_across(struct pen *pen, struct scroll scroll, const struct canvas *wanted)
{
	for (int y = scroll.top + scroll.steady; y < scroll.top + scroll.height; y++) {
		struct cell *row = canvas_row(pen->shown, y);
		const int cut_at = scroll.x > 0 ? scroll.x : wanted->width + scroll.x;

		/* Terminals differ on what becomes of half a wide glyph. */
		if (row[cut_at].glyph == GLYPH_TAIL ||
		    !shift_pays(row, canvas_row(wanted, y), wanted->width, scroll.x))
			continue;
		pen_move(pen, 0, y);
		pen_dip_blank(pen, CANVAS_BLANK);
		if (scroll.x > 0)
			pen_control(pen, scroll.x, pen->capabilities->delete_cells);
		else
			pen_control(pen, -scroll.x, pen->capabilities->insert_cells);
		slide(row, wanted->width, scroll.x, pen_gap(pen));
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
