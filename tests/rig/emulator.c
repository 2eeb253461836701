#include "rig/emulator.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

void emulator_start(struct emulator *emulator, int width, int height)
{
	*emulator = (struct emulator){.vterm = vterm_new(height, width)};
	vterm_set_utf8(emulator->vterm, 1);
	emulator->screen = vterm_obtain_screen(emulator->vterm);
	vterm_screen_enable_altscreen(emulator->screen, 1);
	vterm_screen_reset(emulator->screen, 1);
}

void emulator_free(struct emulator *emulator)
{
	vterm_free(emulator->vterm);
	bytes_free(&emulator->text);
}

void emulator_resize(struct emulator *emulator, int width, int height)
{
	/* libvterm 0.1.4 keeps a scrolling region, and a cursor, that are outside a smaller screen.
	 */
	vterm_input_write(emulator->vterm, "\033[r", 3);
	vterm_set_size(emulator->vterm, height, width);
}

/* libvterm takes four bytes of stack for each one that it is given. */
static void feed_in_pieces(VTerm *vterm, const char *data, size_t length)
{
	const size_t piece = 1 << 16;

	for (size_t at = 0; at < length; at += piece)
		vterm_input_write(vterm, data + at, length - at < piece ? length - at : piece);
}

static void feed(struct emulator *emulator, const char *data, size_t length)
{
	for (const char *end; emulator->returns && (end = memchr(data, '\n', length));) {
		feed_in_pieces(emulator->vterm, data, (size_t)(end - data));
		vterm_input_write(emulator->vterm, "\r\n", 2);
		length -= (size_t)(end + 1 - data);
		data = end + 1;
	}
	feed_in_pieces(emulator->vterm, data, length);
}

/* The length of a sequence at the start of the text that can erase or shift cells, or 0. */
static size_t erasure_length(const char *text, size_t length)
{
	size_t end = 2;

	if (text[0] == '\n')
		return 1;
	if (length < 2 || text[0] != '\033')
		return 0;
	if (text[1] != '[')
		return text[1] == 'M' || text[1] == 'D' ? 2 : 0;
	while (end < length && text[end] >= '0' && text[end] <= '9')
		end++;
	return end < length && strchr("@JKLMPSTX", text[end]) ? end + 1 : 0;
}

/* libvterm always erases in the pen's background, so that is taken away meanwhile. */
static void feed_without_bce(struct emulator *emulator, const char *data, size_t length)
{
	for (size_t at = 0, step; at < length; at += step) {
		VTermValue ground;
		char restore[24] = "";

		step = erasure_length(data + at, length - at);
		if (step == 0) {
			step = 1;
			while (at + step < length && data[at + step] != '\033' &&
			       data[at + step] != '\n')
				step++;
			feed(emulator, data + at, step);
			continue;
		}
		vterm_state_get_penattr(vterm_obtain_state(emulator->vterm), VTERM_ATTR_BACKGROUND,
		                        &ground);
		if (emulator_colour(ground.color) >= 0)
			snprintf(restore, sizeof restore, "\033[48;5;%dm",
			         emulator_colour(ground.color));
		feed(emulator, "\033[49m", strlen("\033[49m"));
		feed(emulator, data + at, step);
		feed(emulator, restore, strlen(restore));
	}
}

void emulator_feed(struct emulator *emulator, const char *data, size_t length,
                   struct bytes *replies)
{
	char reply[4096];

	(emulator->lacks_bce ? feed_without_bce : feed)(emulator, data, length);
	bytes_add(replies, reply, vterm_output_read(emulator->vterm, reply, sizeof reply));
}

VTermScreenCell emulator_cell(const struct emulator *emulator, int x, int y)
{
	VTermScreenCell cell = {0};

	vterm_screen_get_cell(emulator->screen, (VTermPos){.row = y, .col = x}, &cell);
	if (cell.chars[0] == 0 || cell.chars[0] == (uint32_t)-1)
		memcpy(cell.chars, (const uint32_t[]){' ', 0}, 2 * sizeof cell.chars[0]);
	return cell;
}

int emulator_colour(VTermColor colour)
{
	if (VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour))
		return -1;
	if (VTERM_COLOR_IS_INDEXED(&colour))
		return colour.indexed.idx;
	return colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue;
}

const char *emulator_text(struct emulator *emulator)
{
	int width;
	int height;

	vterm_get_size(emulator->vterm, &height, &width);
	emulator->text.length = 0;
	for (int y = 0; y < height; y++) {
		for (int x = 0; x < width; x++) {
			const VTermScreenCell cell = emulator_cell(emulator, x, y);
			char bytes[TEXT_LONGEST_CHARACTER + 1];

			for (size_t i = 0; i < COUNT_OF(cell.chars) && cell.chars[i]; i++)
				bytes_add(&emulator->text, bytes,
				          text_encode(cell.chars[i], bytes));
			x += cell.width == 2 && cell.chars[0] >= 0x80;
		}
		bytes_add_text(&emulator->text, "\n");
	}
	bytes_add(&emulator->text, "", 1);
	return emulator->text.data;
}
