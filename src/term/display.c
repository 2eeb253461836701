#include "term/display.h"

#include <fcntl.h>
#include <langinfo.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#include "base/text.h"
#include "term/palette.h"
#include "term/scroll.h"
#include "term/squeeze.h"

enum {
	/* Changed cells between refreshes. ncurses would block if one overfilled the pipe's 64 KiB,
	 * and a cell costs 30 bytes at the very most. */
	BATCH = 1800,
};

static struct {
	SCREEN *screen;
	FILE *pipe_in;
	int pipe_out;
	chtype attributes[INK_COUNT];
	bool unicode;
	struct canvas shown;
	bool must_clear;
	struct bytes raw;
	bool ansi;
	struct squeeze squeeze;
} display;

/* Adds a terminfo string, less the padding that only hardware terminals of the 1980s need. */
static void add_capability(char sequence[DISPLAY_LONGEST_SEQUENCE], const char *text)
{
	size_t length = strlen(sequence);

	for (; text && *text && length + 1 < DISPLAY_LONGEST_SEQUENCE; text++) {
		if (strncmp(text, "$<", 2) == 0 && strchr(text, '>'))
			text = strchr(text, '>');
		else
			sequence[length++] = *text;
	}
	sequence[length] = '\0';
}

static void describe(struct display_traits *traits)
{
	const char *leave_screen = tigetstr("rmcup");

	*traits = (struct display_traits){.ansi = strncmp(tigetstr("cup"), "\033[", 2) == 0};
	add_capability(traits->enter, tigetstr("smcup"));
	add_capability(traits->enter, tigetstr("sgr0"));
	add_capability(traits->enter, tigetstr("civis"));
	add_capability(traits->leave, tigetstr("sgr0"));
	/* A frame cut short can leave a scrolling region set. */
	add_capability(traits->leave, traits->ansi ? "\033[r" : NULL);
	add_capability(traits->leave, tigetstr("cnorm"));
	/* The home and erase come first for terminals whose second screen is switched off. */
	add_capability(traits->leave, tigetstr("home"));
	add_capability(traits->leave, tigetstr("ed"));
	add_capability(traits->leave, leave_screen);
}

static void drain_pipe(void)
{
	char chunk[8192];
	ssize_t got;

	fflush(display.pipe_in);
	do {
		got = read(display.pipe_out, chunk, sizeof chunk);
		bytes_add(&display.raw, chunk, got > 0 ? (size_t)got : 0);
	} while (got == sizeof chunk);
}

static bool open_pipe(void)
{
	int ends[2];

	if (pipe(ends) != 0)
		return false;
	display.pipe_out = ends[0];
	display.pipe_in = fdopen(ends[1], "w");
	if (display.pipe_in && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0)
		return true;
	close(ends[0]);
	close(ends[1]);
	return false;
}

enum display_result display_open(const char *name, bool colour, struct display_traits *traits)
{
	const char *const names[] = {name, "xterm-256color", "xterm", "vt100"};

	if (name && strcmp(name, "dumb") == 0)
		return DISPLAY_TOO_SIMPLE;
	if (!open_pipe())
		return DISPLAY_NO_RESOURCES;
	use_env(FALSE);
	setenv("NCURSES_NO_PADDING", "1", 1);
	for (size_t i = 0; i < COUNT_OF(names) && !display.screen; i++)
		if (names[i] && *names[i])
			display.screen = newterm(names[i], display.pipe_in, stdin);
	if (!display.screen || !tigetstr("cup")) {
		const enum display_result result =
			display.screen ? DISPLAY_TOO_SIMPLE : DISPLAY_NO_TERMINFO;

		display_close();
		return result;
	}
	describe(traits);
	display.ansi = traits->ansi;
	scroll_start();
	palette_start(colour, display.attributes);
#ifdef HAVE_WADD_WCH
	display.unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
#endif
	typeahead(-1);
	leaveok(stdscr, TRUE);
	idlok(stdscr, TRUE);
	/* Until it has been ended and resumed once, ncurses flushes at every cursor movement. */
	refresh();
	endwin();
	refresh();
	return DISPLAY_OPEN;
}

void display_close(void)
{
	if (display.screen) {
		endwin();
		delscreen(display.screen);
	}
	fclose(display.pipe_in);
	close(display.pipe_out);
	canvas_free(&display.shown);
	bytes_free(&display.raw);
	memset(&display, 0, sizeof display);
}

bool display_reset(int width, int height)
{
	if (resize_term(height, width) == ERR || !canvas_resize(&display.shown, width, height))
		return false;
	drain_pipe();
	display.raw.length = 0;
	display.squeeze = (struct squeeze){.width = width, .height = height};
	erase();
	display.must_clear = true;
	return true;
}

static void put(int x, int y, uint32_t glyph, enum ink ink)
{
	char bytes[TEXT_LONGEST_CHARACTER + 1];

	if (glyph < 0x80 || !display.unicode || wcwidth((wchar_t)glyph) != 1) {
		mvaddch(y, x, (glyph < 0x80 ? glyph : '?') | display.attributes[ink]);
		return;
	}
	text_encode(glyph, bytes);
	attrset((int)display.attributes[ink]);
	mvaddstr(y, x, bytes);
	attrset(A_NORMAL);
}

/* Returns how many cells changed. */
static int update_row(const struct canvas *canvas, int y)
{
	const struct cell *wanted = canvas_row(canvas, y);
	struct cell *shown = canvas_row(&display.shown, y);
	int changed = 0;

	for (int x = 0; x < canvas->width; x++) {
		if (canvas_same(wanted[x], shown[x]))
			continue;
		put(x, y, wanted[x].glyph, (enum ink)wanted[x].ink);
		shown[x] = wanted[x];
		changed++;
	}
	return changed;
}

/* Moves what is on the terminal along with the world, so that only the rest needs drawing.
 * Returns whether anything moved. */
static bool follow_scrolling(const struct canvas *canvas)
{
	const struct scroll scroll = scroll_between(&display.shown, canvas);

	if (scroll_down(scroll, &display.shown, canvas)) {
		refresh();
		drain_pipe();
	}
	return scroll_across(scroll, &display.shown, canvas, &display.raw);
}

void display_render(const struct canvas *canvas, struct bytes *output)
{
	int changed = display.must_clear;

	if (!display.must_clear)
		changed += follow_scrolling(canvas);
	display.shown.scrolling = canvas->scrolling;
	clearok(curscr, display.must_clear);
	display.must_clear = false;
	for (int y = 0; y < canvas->height; y++) {
		changed += update_row(canvas, y);
		if (changed > (y == canvas->height - 1 ? 0 : BATCH - canvas->width)) {
			refresh();
			drain_pipe();
			changed = 0;
		}
	}
	if (display.ansi)
		squeeze_add(&display.squeeze, &display.raw, output);
	else
		bytes_add(output, display.raw.data, display.raw.length);
	output->incomplete |= display.raw.incomplete;
	display.raw.length = 0;
}
