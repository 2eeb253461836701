#include "term/painter_curses.h"

#include <curses.h>
#include <locale.h>
#include <stdlib.h>
#include <wchar.h>

#include "base/charset.h"
#include "base/text.h"
#include "term/curses_output.h"
#include "term/terminfo.h"

static struct {
	SCREEN *screen;
	bool utf8; /* the process is in such a locale while it is open */
	struct palette palette;
	chtype reverse;
	/* By colour and ground, each plus one; 0 until it is first needed. */
	short pairs[PALETTE_COLOURS + 1][PALETTE_COLOURS + 1];
	short pair_count;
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

static void mix_inks(enum colouring colouring)
{
	const bool coloured = colouring != COLOURING_NONE && has_colors() && start_color() == OK &&
	                      use_default_colors() == OK;

	painter.reverse = terminfo_has("rev") ? A_REVERSE : A_STANDOUT;
	painter.palette = palette_read(coloured ? colouring : COLOURING_NONE);
}

bool painter_curses_open(const char *name, enum colouring colouring, int descriptor)
{
	FILE *stream = curses_output_open(descriptor);

	if (!stream)
		return false;
	painter.screen = start_screen(name, stream);
	if (!painter.screen) {
		let_go();
		return false;
	}
	mix_inks(colouring);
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

static bool make_pair(short pair, struct shade shade)
{
	const int colour = palette_number(&painter.palette, shade.colour);
	const int ground = palette_number(&painter.palette, shade.ground);

#ifdef NCURSES_EXT_COLORS
	return init_extended_pair(pair, colour, ground) == OK;
#else
	return pair < PALETTE_COLOURS && init_pair(pair, (short)colour, (short)ground) == OK;
#endif
}

/* If the pairs run out it gives 0, which curses takes for the sky's. */
static short pair_for(struct shade shade)
{
	short *pair = &painter.pairs[shade.colour + 1][shade.ground + 1];

	if (*pair == 0 && shade.colour != INK_OWN_COLOUR &&
	    make_pair((short)(painter.pair_count + 1), shade))
		*pair = ++painter.pair_count;
	return *pair;
}

static struct shade shade_of(struct cell cell)
{
	return palette_shade(&painter.palette, cell, painter.drawn.sky);
}

static chtype attributes_of(struct shade shade)
{
	return (shade.bold ? A_BOLD : 0) | (shade.reverse ? painter.reverse : 0);
}

static void put_ascii(int x, int y, uint16_t glyph, struct shade shade)
{
	attr_set(attributes_of(shade), pair_for(shade), NULL);
	mvaddch(y, x, glyph);
}

/* Frees every pair too, so that each sky has them all. */
static void clear_to_sky(uint8_t sky)
{
	if (painter.pair_count > 0)
		memset(painter.pairs, 0, sizeof painter.pairs);
	painter.pair_count = 0;
	painter.drawn.sky = sky;
	bkgdset(' ' | (chtype)COLOR_PAIR(pair_for(shade_of(CANVAS_BLANK))));
	clear();
}

/* Does nothing if the terminal cannot show it, or ncurses would give it another width. */
static void put_unicode(int x, int y, struct cell cell)
{
#ifdef HAVE_WADD_WCH
	const struct glyph_parts parts = glyph_split(cell.glyph);
	const struct shade shade = shade_of(cell);
	wchar_t characters[COUNT_OF(parts.at)];
	cchar_t glyph;

	for (size_t i = 0; i < COUNT_OF(characters); i++)
		characters[i] = (wchar_t)parts.at[i];
	if (painter.palette.unicode && painter.utf8 &&
	    wcwidth(characters[0]) == glyph_width(cell.glyph) &&
	    setcchar(&glyph, characters, attributes_of(shade), pair_for(shade), NULL) == OK)
		mvadd_wchnstr(y, x, &glyph, 1);
#else
	(void)x, (void)y, (void)cell;
#endif
}

static void put(int x, int y, struct cell cell)
{
	if (cell.glyph < 0x80) {
		put_ascii(x, y, cell.glyph, shade_of(cell));
		return;
	}
	if (cell.glyph == GLYPH_TAIL)
		return;
	/* Always first: on finding the tail of an old glyph, ncurses would blank the cell before.
	 */
	for (int column = 0; column < glyph_width(cell.glyph); column++)
		put_ascii(x + column, y, (uint16_t)glyph_in_ascii(cell.glyph), shade_of(cell));
	put_unicode(x, y, cell);
}

bool painter_curses_paints_sky(void)
{
	return painter.palette.painted;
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

	afresh |= drawn->width != canvas->width || drawn->height != canvas->height ||
	          (drawn->sky != canvas->sky && painter.palette.painted);
	if (afresh) {
		if (resize_term(canvas->height, canvas->width) == ERR ||
		    !canvas_resize(drawn, canvas->width, canvas->height))
			return PAINTER_CURSES_NO_MEMORY;
		clear_to_sky(canvas->sky);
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
