#include "term/painter_curses.h"

#include <curses.h>
#include <locale.h>
#include <stdlib.h>

#include "base/text.h"
#include "term/outlet.h"
#include "term/palette.h"
#include "term/terminfo.h"

static struct {
	SCREEN *screen;
	struct palette palette;
	chtype attributes[INK_COUNT];
	struct canvas drawn; /* on stdscr */
} painter;

/* The loaded description is private to ncurses, so `rep` cannot be taken out of it. But a wide
 * build never uses it on a screen that was started in a UTF-8 locale. Returns 0 if there is none.
 */
static locale_t find_utf8_locale(void)
{
	locale_t found = (locale_t)0;
#ifdef HAVE_WADD_WCH
	static const char *const names[] = {"C.UTF-8", "en_US.UTF-8", "UTF-8"};

	for (size_t i = 0; i < COUNT_OF(names) && !found; i++)
		found = newlocale(LC_CTYPE_MASK, names[i], (locale_t)0);
#endif
	return found;
}

bool painter_curses_avoids_repeat(void)
{
	locale_t utf8 = find_utf8_locale();

	if (!utf8)
		return false;
	freelocale(utf8);
	return true;
}

static SCREEN *start_screen(const char *name, FILE *stream)
{
	locale_t utf8 = find_utf8_locale();
	locale_t own = uselocale(utf8);

	/* The stream has no size yet, and nor do some descriptions. This one lasts until the first
	 * frame, but ncurses sizes its output buffer by it for good. */
	setenv("LINES", "60", 1);
	setenv("COLUMNS", "132", 1);
	setenv("NCURSES_NO_PADDING", "1", 1);
	SCREEN *screen = newterm(name, stream, stdin);
	uselocale(own);
	if (utf8)
		freelocale(utf8);
	return screen;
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
	FILE *stream = outlet_open(descriptor);

	if (!stream)
		return false;
	painter.screen = start_screen(name, stream);
	if (!painter.screen) {
		outlet_close();
		return false;
	}
	mix_inks(colour);
	typeahead(-1);
	leaveok(stdscr, TRUE);
	idlok(stdscr, TRUE);
	/* Until it has been ended and resumed once, ncurses writes at every cursor movement. */
	refresh();
	endwin();
	refresh();
	return true;
}

void painter_curses_close(void)
{
	endwin();
	delscreen(painter.screen);
	outlet_close();
	canvas_free(&painter.drawn);
}

static void put(int x, int y, struct cell cell)
{
	const uint32_t glyph = palette_glyph(&painter.palette, cell.glyph);
	const chtype narrow = glyph | painter.attributes[cell.ink];
	char bytes[TEXT_LONGEST_CHARACTER + 1];

	if (glyph < 0x80) {
		mvaddchnstr(y, x, &narrow, 1);
		return;
	}
	text_encode(glyph, bytes);
	attrset((int)painter.attributes[cell.ink]);
	mvaddstr(y, x, bytes);
	attrset(A_NORMAL);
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
	if (changed == 0 && !afresh)
		return 0;
	outlet_connect();
	refresh();
	return outlet_disconnect() ? changed : PAINTER_CURSES_CUT_SHORT;
}
