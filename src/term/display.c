#include "term/display.h"

#include "term/painter_curses.h"

enum {
	/* On average, in play. The pacer learns what a byte costs, so only the proportion matters.
	 */
	CURSES_BYTES_A_CELL = 5
};

bool display_open(struct display *display, const char *name, const struct terminfo_traits *traits,
                  enum painter wanted, enum colouring colouring, int descriptor)
{
	display->afresh = true;
	display->allows_direct = painter_direct_open(&display->direct, name, colouring);

	const bool needs_utf8 = traits->repeats || display->direct.capabilities.palette.unicode;
	if (display->allows_direct &&
	    (wanted == PAINTER_DIRECT || (needs_utf8 && !painter_curses_has_utf8()))) {
		display->painter = PAINTER_DIRECT;
		return true;
	}
	display->painter = PAINTER_CURSES;
	return painter_curses_open(name, colouring, descriptor);
}

void display_close(struct display *display)
{
	if (display->painter == PAINTER_CURSES)
		painter_curses_close();
	else
		painter_direct_close(&display->direct);
}

bool display_paints_sky(const struct display *display)
{
	return display->painter == PAINTER_CURSES ? painter_curses_paints_sky()
	                                          : display->direct.capabilities.palette.painted;
}

void display_go_direct(struct display *display)
{
	if (display->painter == PAINTER_DIRECT || !display->allows_direct)
		return;
	painter_curses_close();
	display->painter = PAINTER_DIRECT;
	display->afresh = true;
}

long display_paint(struct display *display, struct canvas *canvas, struct bytes *output)
{
	const size_t before = output->length;

	canvas_mark_directions(canvas);
	if (display->painter == PAINTER_DIRECT) {
		painter_direct_paint(&display->direct, canvas, display->afresh, output);
		display->afresh = false;
		return (long)(output->length - before);
	}

	const int cells = painter_curses_paint(canvas, display->afresh);
	display->afresh = cells < 0;
	output->incomplete |= cells == PAINTER_CURSES_NO_MEMORY;
	if (cells == PAINTER_CURSES_CUT_SHORT)
		return -1;
	return cells > 0 ? (long)cells * CURSES_BYTES_A_CELL : 0;
}
