#include "term/squeeze.h"

#include <stdlib.h>
#include <string.h>

enum {
	SHIFT_IN = 0x0f,
	SHORTEST_SEQUENCE = 3,
};

/* One that is left out means 1. */
static int parameter(const struct sequence *sequence, int nth)
{
	return sequence->parameters[nth] > 0 ? sequence->parameters[nth] : 1;
}

/* Anything that is not listed here loses track of the cursor, until the next absolute move. */
static void follow(struct squeeze *squeeze, const struct sequence *sequence)
{
	const unsigned char byte = (unsigned char)sequence->text[0];
	const int count = parameter(sequence, 0);

	if (sequence->final == 'r')
		squeeze->in_region = count > 1 || sequence->parameters[1] != squeeze->height;
	if (sequence->final == 'H') {
		squeeze->y = count;
		squeeze->x = parameter(sequence, 1);
	} else if (squeeze->x == 0 || (sequence->final && strchr("KXP@", sequence->final))) {
		return;
	} else if (sequence->final == 'd') {
		squeeze->y = count;
	} else if (sequence->final == 'G' || byte == '\r') {
		squeeze->x = count;
	} else if (sequence->final == 'C') {
		squeeze->x += count;
	} else if (sequence->final == 'D' || byte == '\b') {
		squeeze->x -= count;
	} else {
		/* Terminals differ on where the cursor is after the last column. */
		squeeze->x = byte >= ' ' && byte <= '~' && squeeze->x < squeeze->width
		                     ? squeeze->x + 1
		                     : 0;
	}
}

/* Tries line feeds and a relative move in place of an absolute one; ncurses never uses the line
 * feeds, for fear that the line discipline adds a carriage return. Returns whether that is shorter.
 */
static bool add_short_move(const struct squeeze *squeeze, const struct sequence *move,
                           struct bytes *output)
{
	const size_t start = output->length;
	const int down = parameter(move, 0) - squeeze->y;
	const int right = move->final == 'H' ? parameter(move, 1) - squeeze->x : 0;

	if (squeeze->x == 0 || squeeze->in_region || down < 0 || (size_t)down >= move->size)
		return false;
	for (int i = 0; i < down; i++)
		bytes_add_text(output, "\n");
	if (right <= 0 && -right <= SHORTEST_SEQUENCE)
		bytes_add(output, "\b\b\b", (size_t)-right);
	else
		sequence_write(&(struct sequence){.final = right > 0 ? 'C' : 'D',
		                                  .parameters = {right == 1 ? 0 : abs(right)},
		                                  .count = 1},
		               output);
	if (output->length - start < move->size)
		return true;
	output->length = start;
	return false;
}

static void pass_on(struct squeeze *squeeze, struct sequence sequence, struct bytes *output)
{
	const bool move = sequence.final == 'H' || sequence.final == 'd';
	const bool single =
		(sequence.final == 'P' || sequence.final == '@') && sequence.parameters[0] == 1;

	pen_prepare(&squeeze->pen, sequence.text[0], output);
	if (single)
		sequence_write(&(struct sequence){.final = sequence.final}, output);
	else if (!move || !add_short_move(squeeze, &sequence, output))
		bytes_add(output, sequence.text, sequence.size);
	follow(squeeze, &sequence);
}

void squeeze_add(struct squeeze *squeeze, const struct bytes *raw, struct bytes *output)
{
	for (size_t at = 0; at < raw->length;) {
		const char *text = raw->data + at;
		const struct sequence sequence = sequence_parse(text, raw->length - at);
		/* The game never leaves the ASCII character set, so there is no need to return to
		 * it. */
		const bool needless = text[0] == SHIFT_IN ||
		                      (sequence.size == 3 && memcmp(text, "\033(B", 3) == 0);

		if (sequence.final == 'm') {
			pen_select(&squeeze->pen, &sequence);
		} else if (sequence.final == 'b' && at > 0) {
			/* Outside UTF-8 locales ncurses uses this repeat, which mosh and others
			 * lack. */
			for (int i = 0; i < sequence.parameters[0]; i++)
				pass_on(squeeze, sequence_parse(text - 1, 1), output);
		} else if (!needless) {
			pass_on(squeeze, sequence, output);
		}
		at += sequence.size;
	}
}
