#include "term/painter_curses.h"

#include <curses.h>
#include <locale.h>
#include <stdlib.h>
#include <wchar.h>

#include "base/charset.h"
#include "base/text.h"
#include "term/curses_output.h"
#include "term/palette.h"
#include "term/terminfo.h"

static struct {
	SCREEN *screen;
	bool utf8; /* the process is in such a locale while it is open */
	struct palette palette;
	chtype attributes[INK_COUNT];
	struct canvas drawn; /* on stdscr */
} painter;

/* The loaded description is private to ncurses, so `rep` cannot be taken out of it. But a wide
 * build never uses it on a screen that was started in a UTF-8 locale. False if there is none.
 */
static bool enter_utf8_locale(void)
{
#ifdef HAVE_WADD_WCH
	static const char *const names[] = {"C.UTF-8", "en_US.UTF-8", "UTF-8"};

	if (charset_is_utf8() && setlocale(LC_CTYPE, ""))
		return true;
	for (size_t i = 0; i < COUNT_OF(names); i++)
		if (setlocale(LC_CTYPE, names[i]))
			return true;
#endif
	return false;
}

bool painter_curses_has_utf8(void)
{
	if (painter.screen)
		return painter.utf8;

	const bool found = enter_utf8_locale();
	setlocale(LC_CTYPE, "C");
	return found;
}

static SCREEN *start_screen(const char *name, FILE *stream)
{
	painter.utf8 = enter_utf8_locale();
	/* The stream has no size yet, and nor do some descriptions. This one lasts until the first
	 * frame, but ncurses sizes its output buffer by it for good. */
	setenv("LINES", "60", 1);
	setenv("COLUMNS", "132", 1);
	setenv("NCURSES_NO_PADDING", "1", 1);
	return newterm(name, stream, stdin);
}

static void let_go(void)
{
	curses_output_close();
	setlocale(LC_CTYPE, "C");
	painter.screen = NULL;
}

static void mix_inks(bool colour)
{
	const chtype reverse = terminfo_has("rev") ? A_REVERSE : A_STANDOUT;

	painter.palette = palette_read(colour && has_colors() && start_color() == OK &&
	                               use_default_colors() == OK);
	for (int ink = 0; ink < INK_COUNT; ink++) {
		const struct shade shade = painter.palette.inks[ink];

		painter.attributes[ink] = (shade.bold ? A_BOLD : 0) | (shade.reverse ? reverse : 0);
		if (shade.colour != PALETTE_OWN_COLOUR &&
		    init_pair((short)ink, shade.colour, -1) == OK)
			painter.attributes[ink] |= (chtype)COLOR_PAIR(ink);
	}
}

bool painter_curses_open(const char *name, bool colour, int descriptor)
{
	FILE *stream = curses_output_open(descriptor);

	if (!stream)
		return false;
	painter.screen = start_screen(name, stream);
	if (!painter.screen) {
		let_go();
		return false;
	}
	mix_inks(colour);
	typeahead(-1);
	/* Otherwise some versions count on a line feed to keep the column. */
	nonl();
	idlok(stdscr, TRUE);
	/* Until it has been ended and resumed once, ncurses writes at every cursor movement. */
	refresh();
	endwin();
	refresh();
	return true;
}

void painter_curses_close(void)
{
	if (!painter.screen)
		return;
	endwin();
	delscreen(painter.screen);
	let_go();
	canvas_free(&painter.drawn);
}

static void put_ascii(int x, int y, uint16_t glyph, uint16_t ink)
{
	const chtype narrow = glyph | painter.attributes[ink];

	mvaddchnstr(y, x, &narrow, 1);
}

/* Does nothing if the terminal cannot show it, or ncurses would give it another width. */
static void put_unicode(int x, int y, struct cell cell)
{
#ifdef HAVE_WADD_WCH
	const struct glyph_parts parts = glyph_split(cell.glyph);
	const chtype attributes = painter.attributes[cell.ink];
	wchar_t characters[COUNT_OF(parts.at)];
	cchar_t glyph;

	for (size_t i = 0; i < COUNT_OF(characters); i++)
		characters[i] = (wchar_t)parts.at[i];
	if (painter.palette.unicode && painter.utf8 &&
	    wcwidth(characters[0]) == glyph_width(cell.glyph) &&
	    setcchar(&glyph, characters, attributes & ~A_COLOR, (short)PAIR_NUMBER((int)attributes),
	             NULL) == OK)
		mvadd_wchnstr(y, x, &glyph, 1);
#else
	(void)x, (void)y, (void)cell;
#endif
}

static void put(int x, int y, struct cell cell)
{
	if (cell.glyph < 0x80) {
		put_ascii(x, y, cell.glyph, cell.ink);
		return;
	}
	if (cell.glyph == GLYPH_TAIL)
		return;
	/* Always first: on finding the tail of an old glyph, ncurses would blank the cell before.
	 */
	for (int column = 0; column < glyph_width(cell.glyph); column++)
		put_ascii(x + column, y, (uint16_t)glyph_in_ascii(cell.glyph), cell.ink);
	put_unicode(x, y, cell);
}

/* Returns whether that alone calls for a frame. */
static bool place_cursor(const struct canvas *canvas)
{
	const struct cursor was = painter.drawn.cursor;
	const struct cursor wanted =
		canvas_has_cursor(canvas) ? canvas->cursor : (struct cursor){0};

	painter.drawn.cursor = wanted;
	leaveok(stdscr, !wanted.placed);
	move(wanted.y, wanted.x);
	return wanted.placed && (!was.placed || was.x != wanted.x || was.y != wanted.y);
}

int painter_curses_paint(const struct canvas *canvas, bool afresh)
{
	struct canvas *drawn = &painter.drawn;
	int changed = 0;

	afresh |= drawn->width != canvas->width || drawn->height != canvas->height;
	if (afresh) {
		if (resize_term(canvas->height, canvas->width) == ERR ||
		    !canvas_resize(drawn, canvas->width, canvas->height))
			return PAINTER_CURSES_NO_MEMORY;
		clear();
	}
	for (int y = 0; y < canvas->height; y++) {
		const struct cell *wanted = canvas_row(canvas, y);
		struct cell *row = canvas_row(drawn, y);

		for (int x = 0;
		     (x = canvas_next_change(row, wanted, x, canvas->width)) < canvas->width; x++) {
			put(x, y, wanted[x]);
			row[x] = wanted[x];
			changed++;
		}
	}
	changed += place_cursor(canvas);
	if (changed == 0 && !afresh)
		return 0;
	curses_output_connect();
	refresh();
	return curses_output_disconnect() ? changed : PAINTER_CURSES_CUT_SHORT;
}
