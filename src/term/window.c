#include "term/window.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/text.h"

static int number_in(const char *variable)
{
	const char *text = getenv(variable);
	int64_t number = 0;

	return text && text_to_number(text, 1, UINT16_MAX, &number) ? (int)number : 0;
}

void window_start(struct window *window)
{
	*window = (struct window){.given = {number_in("COLUMNS"), number_in("LINES")}};
}

static struct size fill_in(struct size size, struct size other)
{
	return (struct size){size.width > 0 ? size.width : other.width,
	                     size.height > 0 ? size.height : other.height};
}

bool window_measure(struct window *window)
{
	const struct size was = window->size;
	struct winsize device = {0};

	ioctl(STDOUT_FILENO, TIOCGWINSZ, &device);

	const struct size known =
		fill_in((struct size){device.ws_col, device.ws_row}, window->given);
	window->must_ask = (known.width == 0 || known.height == 0) && !window->asked;
	window->size = fill_in(fill_in(known, window->reported), (struct size){80, 24});
	return window->size.width != was.width || window->size.height != was.height;
}

void window_ask(struct window *window, struct bytes *output, struct cursor rest,
                size_t replies_ahead)
{
	char question[64];

	/* The cursor stops at the corner. To save and restore it would lose the shell's place,
	 * which some terminals keep in the same slot. */
	snprintf(question, sizeof question, "\033[999;999H\033[6n\033[%d;%dH", rest.y + 1,
	         rest.x + 1);
	bytes_add_text(output, question);
	window->must_ask = false;
	window->asked = true;
	window->replies_ahead = replies_ahead;
}

bool window_take_report(struct window *window, struct size reported)
{
	if (!window->asked)
		return false;
	if (window->replies_ahead > 0) {
		window->replies_ahead--;
		return false;
	}
	window->asked = false;
	/* Shift-F3 looks like a report from the first row. */
	if (reported.height > 1)
		window->reported = reported;
	return true;
}
