#include "term/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

bool canvas_resize(struct canvas *canvas, int width, int height)
{
	struct cell *cells = calloc((size_t)width * (size_t)height, sizeof *cells);

	if (!cells)
		return false;
	free(canvas->cells);
	canvas->cells = cells;
	canvas->width = width;
	canvas->height = height;
	canvas_clear(canvas);
	return true;
}

void canvas_free(struct canvas *canvas)
{
	free(canvas->cells);
	*canvas = (struct canvas){0};
}

struct rect canvas_bounds(const struct canvas *canvas)
{
	return (struct rect){0, 0, canvas->width, canvas->height};
}

void canvas_clear(struct canvas *canvas)
{
	for (int x = 0; x < canvas->width; x++)
		canvas->cells[x] = CANVAS_BLANK;
	for (int y = 1; y < canvas->height; y++)
		memcpy(canvas_row(canvas, y), canvas->cells,
		       (size_t)canvas->width * sizeof *canvas->cells);
	canvas->clip = canvas_bounds(canvas);
	canvas->scrolling = (struct scrolling){0};
	canvas->cursor = (struct cursor){0};
}

void canvas_clip(struct canvas *canvas, struct rect clip)
{
	canvas->clip = clip;
}

void canvas_put(struct canvas *canvas, int x, int y, uint32_t glyph, enum ink ink)
{
	if (!canvas_holds(canvas->clip, x, y) || !canvas_holds(canvas_bounds(canvas), x, y))
		return;
	if ((glyph < ' ' || glyph > '~') && (glyph > UINT16_MAX || !text_printable(glyph)))
		glyph = '?';
	/* Blanks that look alike are stored alike, so that they compare equal. */
	if (glyph == ' ' && !canvas_reversed(ink))
		ink = INK_PLAIN;
	canvas_row(canvas, y)[x] = (struct cell){(uint16_t)glyph, (uint16_t)ink};
}

int canvas_text(struct canvas *canvas, int x, int y, const char *text, enum ink ink)
{
	while (*text)
		canvas_put(canvas, x++, y, text_next(&text), ink);
	return x;
}

void canvas_centre(struct canvas *canvas, int y, const char *text, enum ink ink)
{
	const int margin = (canvas->width - text_width(text)) / 2;

	canvas_text(canvas, margin > 0 ? margin : 0, y, text, ink);
}

void canvas_box(struct canvas *canvas, struct rect rect, enum ink ink)
{
	for (int y = 0; y < rect.height; y++) {
		const char *parts = "| |";

		if (y == 0)
			parts = ".-.";
		else if (y == rect.height - 1)
			parts = "'-'";
		for (int x = 0; x < rect.width; x++)
			canvas_put(canvas, rect.left + x, rect.top + y,
			           (unsigned char)parts[(x > 0) + (x == rect.width - 1)], ink);
	}
}
