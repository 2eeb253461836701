#include "draw/text/wrap.h"

#include <string.h>

#include "base/text.h"
#include "draw/text/page.h"

enum {
	MOST_ROWS = 3
};

const char *wrap_line(char *line, size_t size, const char *text, int width)
{
	const char *end = text;
	const char *last_space = NULL;

	if (text_width(text) <= width) {
		text_copy_safe(line, size, text);
		return text + strlen(text);
	}
	for (int columns = 0; *end;) {
		const char *next = end;
		char character[TEXT_LONGEST_CHARACTER + 1];

		last_space = *end == ' ' && end > text ? end : last_space;
		text_encode(text_next(&next), character);
		columns += text_width(character);
		if (columns > width && end > text)
			break;
		end = next;
	}
	if (*end && last_space)
		end = last_space;
	text_format(line, size, "%.*s", (int)(end - text), text);
	return end + strspn(end, " ");
}

void wrap_draw(struct canvas *canvas, struct rect area, const char *text, enum ink ink)
{
	char lines[MOST_ROWS][256];
	int count = 0;

	while (*text && count < area.height && count < MOST_ROWS)
		text = wrap_line(lines[count++], sizeof lines[0], text, area.width);
	for (int i = 0; i < count; i++)
		canvas_text(canvas, area.left, area.top + area.height - count + i, lines[i], ink);
}

int wrap_draw_footnote(struct canvas *canvas, const char *text, enum ink ink)
{
	char line[256];
	int rows = 0;

	for (const char *rest = text; *rest && rows < MOST_ROWS; rows++) {
		rest = wrap_line(line, sizeof line, rest, canvas->width);
		canvas_erase(canvas, (struct rect){0, canvas->height - 1 - rows, canvas->width, 1},
		             PAGE_SLAB);
	}
	wrap_draw(canvas, canvas_bounds(canvas), text, ink);
	return rows;
}
