#include "term/display.h"

#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/text.h"
#include "term/palette.h"
#include "term/scroll.h"
#include "term/spool.h"
#include "term/squeeze.h"

/* Bytes that ncurses can spend on a cell in which everything changes, and on the rest of a frame.
 */
enum {
	DEAREST_CELL = 30,
	FRAME_OVERHEAD = 2048,
};

static struct {
	SCREEN *screen;
	chtype attributes[INK_COUNT];
	bool unicode, ansi;
	struct canvas shown;
	bool must_clear;
	struct bytes raw;
	struct squeeze squeeze;
} display;

static void update(void)
{
	refresh();
}

/* Until it has been ended and resumed once, ncurses flushes at every cursor movement. */
static void warm_up(void)
{
	refresh();
	endwin();
	refresh();
}

bool display_open(const char *name, bool ansi, bool colour)
{
	FILE *spool = spool_open();

	if (!spool)
		return false;
	/* A pipe has no size, and nor do some descriptions. This one lasts until display_reset, but
	 * ncurses sizes its output buffer by it for good. */
	setenv("LINES", "24", 1);
	setenv("COLUMNS", "80", 1);
	setenv("NCURSES_NO_PADDING", "1", 1);
	display.screen = newterm(name, spool, stdin);
	if (!display.screen) {
		spool_close();
		return false;
	}
	display.ansi = ansi;
#ifdef HAVE_WADD_WCH
	display.unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
#endif
	scroll_start();
	palette_start(colour, display.attributes);
	typeahead(-1);
	leaveok(stdscr, TRUE);
	idlok(stdscr, TRUE);
	/* None of this is sent: tty.c sets the terminal's modes. */
	spool_collect(warm_up, &(struct bytes){0});
	return true;
}

void display_close(void)
{
	endwin();
	delscreen(display.screen);
	spool_close();
	canvas_free(&display.shown);
	bytes_free(&display.raw);
	memset(&display, 0, sizeof display);
}

bool display_reset(int width, int height)
{
	if (resize_term(height, width) == ERR || !canvas_resize(&display.shown, width, height) ||
	    !spool_reserve((size_t)width * (size_t)height * DEAREST_CELL + FRAME_OVERHEAD))
		return false;
	display.squeeze = (struct squeeze){.width = width, .height = height};
	erase();
	display.must_clear = true;
	return true;
}

static void put(int x, int y, uint32_t glyph, enum ink ink)
{
	char bytes[TEXT_LONGEST_CHARACTER + 1];

	if (glyph < 0x80 || !display.unicode || wcwidth((wchar_t)glyph) != 1) {
		const chtype cell = (glyph < 0x80 ? glyph : '?') | display.attributes[ink];

		mvaddchnstr(y, x, &cell, 1);
		return;
	}
	text_encode(glyph, bytes);
	attrset((int)display.attributes[ink]);
	mvaddstr(y, x, bytes);
	attrset(A_NORMAL);
}

/* Returns whether anything changed. */
static bool update_row(const struct canvas *canvas, int y)
{
	const struct cell *wanted = canvas_row(canvas, y);
	struct cell *shown = canvas_row(&display.shown, y);
	if (memcmp(wanted, shown, (size_t)canvas->width * sizeof *shown) == 0)
		return false;
	for (int x = 0; x < canvas->width; x++) {
		if (canvas_same(wanted[x], shown[x]))
			continue;
		put(x, y, wanted[x].glyph, (enum ink)wanted[x].ink);
		shown[x] = wanted[x];
	}
	return true;
}

/* Moves what is on the terminal along with the world, so that only the rest needs drawing.
 * Returns whether curses has yet to be refreshed. */
static bool follow_scrolling(const struct canvas *canvas)
{
	const struct scroll scroll = scroll_between(&display.shown, canvas);

	if (scroll_down(scroll, &display.shown, canvas))
		spool_collect(update, &display.raw);
	return scroll_across(scroll, &display.shown, canvas, &display.raw);
}

void display_render(const struct canvas *canvas, struct bytes *output)
{
	bool changed = display.must_clear || follow_scrolling(canvas);

	display.shown.scrolling = canvas->scrolling;
	clearok(curscr, display.must_clear);
	display.must_clear = false;
	for (int y = 0; y < canvas->height; y++)
		changed |= update_row(canvas, y);
	if (changed)
		spool_collect(update, &display.raw);
	if (display.ansi)
		squeeze_add(&display.squeeze, &display.raw, output);
	else
		bytes_add(output, display.raw.data, display.raw.length);
	output->incomplete |= display.raw.incomplete;
	display.raw.length = 0;
}
