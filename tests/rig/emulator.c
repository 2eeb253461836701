#include "rig/emulator.h"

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

void emulator_feed(struct emulator *emulator, const char *data, size_t length,
                   struct bytes *replies)
{
	char reply[4096];

	for (const char *feed; emulator->returns && (feed = memchr(data, '\n', length));) {
		vterm_input_write(emulator->vterm, data, (size_t)(feed - data));
		vterm_input_write(emulator->vterm, "\r\n", 2);
		length -= (size_t)(feed + 1 - data);
		data = feed + 1;
	}
	vterm_input_write(emulator->vterm, data, length);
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
	return VTERM_COLOR_IS_DEFAULT_FG(&colour) || VTERM_COLOR_IS_DEFAULT_BG(&colour)
	               ? -1
	               : colour.indexed.idx;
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
