#include "term/pen.h"

/* Select Graphic Rendition, from ECMA-48. */
enum {
	SGR_RESET = 0,
	SGR_BOLD = 1,
	SGR_REVERSE = 7,

	SGR_COLOUR = 30,
	SGR_INDEXED_COLOUR = 38,
	SGR_OWN_COLOUR = 39,
	SGR_BRIGHT_COLOUR = 90,

	BASIC_COLOURS = 8,
	BY_INDEX = 5,
};

/* The inks use nothing else, so any other code only turns off what was never on. */
void pen_select(struct pen *pen, const struct sequence *sequence)
{
	struct rendition *wanted = &pen->wanted;

	for (int i = 0; i < sequence->count; i++) {
		const int code = sequence->parameters[i];

		if (code == SGR_RESET) {
			*wanted = (struct rendition){0};
		} else if (code == SGR_BOLD) {
			wanted->bold = true;
		} else if (code == SGR_REVERSE) {
			wanted->reverse = true;
		} else if (code == SGR_OWN_COLOUR) {
			wanted->colour = 0;
		} else if (code >= SGR_COLOUR && code < SGR_COLOUR + BASIC_COLOURS) {
			wanted->colour = code - SGR_COLOUR + 1;
		} else if (code >= SGR_BRIGHT_COLOUR && code < SGR_BRIGHT_COLOUR + BASIC_COLOURS) {
			wanted->colour = code - SGR_BRIGHT_COLOUR + BASIC_COLOURS + 1;
		} else if (code == SGR_INDEXED_COLOUR && i + 2 < sequence->count &&
		           sequence->parameters[i + 1] == BY_INDEX) {
			i += 2;
			wanted->colour = sequence->parameters[i] + 1;
		}
	}
}

static void add(struct sequence *sequence, int parameter)
{
	sequence->parameters[sequence->count++] = parameter;
}

static void add_colour(struct sequence *sequence, int index)
{
	if (index < BASIC_COLOURS) {
		add(sequence, SGR_COLOUR + index);
	} else if (index < 2 * BASIC_COLOURS) {
		add(sequence, SGR_BRIGHT_COLOUR + index - BASIC_COLOURS);
	} else {
		add(sequence, SGR_INDEXED_COLOUR);
		add(sequence, BY_INDEX);
		add(sequence, index);
	}
}

void pen_prepare(struct pen *pen, char next, struct bytes *output)
{
	const struct rendition wanted = pen->wanted;
	struct rendition actual = pen->actual;
	const bool shows = (unsigned char)next > ' ' || wanted.reverse || actual.reverse;
	const bool differs = wanted.bold != actual.bold || wanted.reverse != actual.reverse ||
	                     wanted.colour != actual.colour;

	if (pen->actual_known && !(shows && differs))
		return;

	struct sequence change = {.final = 'm'};
	if (!pen->actual_known || actual.bold > wanted.bold || actual.reverse > wanted.reverse ||
	    (actual.colour != 0 && wanted.colour == 0)) {
		actual = (struct rendition){0};
		add(&change, SGR_RESET);
	}
	if (wanted.bold != actual.bold)
		add(&change, SGR_BOLD);
	if (wanted.reverse != actual.reverse)
		add(&change, SGR_REVERSE);
	if (wanted.colour != actual.colour)
		add_colour(&change, wanted.colour - 1);
	sequence_write(&change, output);
	pen->actual = wanted;
	pen->actual_known = true;
}
