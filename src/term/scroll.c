#include "term/scroll.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum {
	FURTHEST = 20, /* cells; after a longer gap between frames, little is left to reuse */
	/* Estimates, in bytes. */
	MOVE_COST = 7,
	SHIFT_COST = 6,
	SCROLL_COST = 30,
};

static const struct cell blank = {' ', INK_PLAIN};

static struct {
	bool can_scroll, can_shift;
	char *save, *restore, *address, *down, *insert, *delete;
} terminal;

/* tiparm is too new for macOS. */
static const char *fill_in(char *capability, long first, long second)
{
	return tparm(capability, first, second, 0L, 0L, 0L, 0L, 0L, 0L, 0L);
}

void scroll_start(void)
{
	terminal.save = tigetstr("sc");
	terminal.restore = tigetstr("rc");
	terminal.address = tigetstr("cup");
	terminal.down = tigetstr("cud1");
	terminal.insert = tigetstr("ich");
	terminal.delete = tigetstr("dch");
	terminal.can_scroll = tigetstr("csr") != NULL;
	terminal.can_shift = true;

	/* A terminal that asks for padding is left to ncurses. */
	const char *const needed[] = {terminal.save, terminal.restore, terminal.address,
	                              terminal.down, terminal.insert,  terminal.delete};
	for (size_t i = 0; i < COUNT_OF(needed); i++)
		terminal.can_shift &= needed[i] && !strstr(needed[i], "$<");
}

struct scroll scroll_between(const struct canvas *shown, const struct canvas *wanted)
{
	const struct scrolling from = shown->scrolling;
	const struct scrolling to = wanted->scrolling;
	const struct scroll scroll = {to.top, to.height, terminal.can_shift ? to.x - from.x : 0,
	                              terminal.can_scroll ? to.y - from.y : 0, to.steady};

	if (from.top != to.top || from.height != to.height || abs(scroll.x) > FURTHEST ||
	    abs(scroll.y) > FURTHEST || abs(scroll.y) >= to.height)
		return (struct scroll){0};
	return scroll;
}

/* Of drawing a wanted row over a shown one (NULL: a blank one) that has been shifted left. */
static int row_cost(const struct cell *shown, const struct cell *wanted, int width, int shift)
{
	int cost = shift != 0 ? SHIFT_COST : 0;
	int last_drawn = -MOVE_COST - 1;

	for (int x = 0; x < width; x++) {
		const bool inside = shown && (unsigned)(x + shift) < (unsigned)width;

		if (canvas_same(inside ? shown[x + shift] : blank, wanted[x]))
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
		const int shifted = scroll.x != 0 && row >= scroll.steady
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
		cells[(distance > 0 ? kept : 0) + i] = blank;
}

bool scroll_down(struct scroll scroll, struct canvas *shown, const struct canvas *wanted)
{
	const struct scroll level = {scroll.top, scroll.height, scroll.x, 0, scroll.steady};

	if (scroll.y == 0 || area_cost(scroll, shown, wanted) >= area_cost(level, shown, wanted))
		return false;
	slide(canvas_row(shown, scroll.top), scroll.height * shown->width, scroll.y * shown->width);
	setscrreg(scroll.top, scroll.top + scroll.height - 1);
	scrollok(stdscr, TRUE);
	scrl(scroll.y);
	scrollok(stdscr, FALSE);
	setscrreg(0, shown->height - 1);
	return true;
}

static void shift_window_row(WINDOW *window, int y, int distance)
{
	for (int i = 0; i < abs(distance); i++) {
		if (distance > 0)
			mvwdelch(window, y, 0);
		else
			mvwinsch(window, y, 0, ' ');
	}
}

bool scroll_across(struct scroll scroll, struct canvas *shown, const struct canvas *wanted,
                   struct bytes *output)
{
	char shift[32];
	int cursor = -1; /* its row, once it has been moved */

	if (scroll.x == 0 || abs(scroll.x) >= shown->width)
		return false;
	snprintf(shift, sizeof shift, "%s",
	         fill_in(scroll.x > 0 ? terminal.delete : terminal.insert, abs(scroll.x), 0));
	for (int y = scroll.top + scroll.steady; y < scroll.top + scroll.height; y++) {
		struct cell *row = canvas_row(shown, y);

		if (row_cost(row, canvas_row(wanted, y), shown->width, scroll.x) >=
		    row_cost(row, canvas_row(wanted, y), shown->width, 0))
			continue;
		if (cursor < 0)
			bytes_add_text(output, terminal.save);
		if (cursor < 0 || y - cursor > MOVE_COST)
			bytes_add_text(output, fill_in(terminal.address, y, 0));
		else
			for (; cursor < y; cursor++)
				bytes_add_text(output, terminal.down);
		cursor = y;
		bytes_add_text(output, shift);
		slide(row, shown->width, scroll.x);
		shift_window_row(stdscr, y, scroll.x);
		shift_window_row(curscr, y, scroll.x);
	}
	if (cursor >= 0)
		bytes_add_text(output, terminal.restore);
	return cursor >= 0;
}
