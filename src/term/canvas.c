#include "term/canvas.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/width.h"

/* Marks that change a character's width on some terminals and not on others, so are left out. */
enum {
	AS_TEXT = 0xfe0e,
	AS_EMOJI = 0xfe0f,
};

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

static bool is_open(const struct canvas *canvas, int x, int y)
{
	return canvas_holds(canvas->clip, x, y) && canvas_holds(canvas_bounds(canvas), x, y);
}

static void put_cell(struct canvas *canvas, int x, int y, uint16_t glyph, enum ink ink)
{
	if (!is_open(canvas, x, y))
		return;

	struct cell *row = canvas_row(canvas, y);
	if (row[x].glyph == GLYPH_TAIL)
		row[x - 1] = CANVAS_BLANK;
	if (x + 1 < canvas->width && row[x + 1].glyph == GLYPH_TAIL)
		row[x + 1] = CANVAS_BLANK;
	/* Blanks that look alike are stored alike, so that they compare equal. */
	if (glyph == ' ' && !canvas_reversed(ink))
		ink = INK_PLAIN;
	row[x] = (struct cell){glyph, (uint16_t)ink};
}

/* Returns the columns that it takes. A mark with nothing to sit on takes none. */
static int put_parts(struct canvas *canvas, int x, int y, struct glyph_parts parts, enum ink ink)
{
	const int width = width_of(parts.at[0]);

	if (!text_printable(parts.at[0]))
		parts.at[0] = '?';
	/* In the last column, some terminals would wrap before the marks. */
	if (x + width >= canvas->width)
		parts = (struct glyph_parts){{parts.at[0]}};
	if (width == 1) {
		put_cell(canvas, x, y, glyph_join(parts), ink);
	} else if (width == 2) {
		const bool whole = is_open(canvas, x, y) && is_open(canvas, x + 1, y);

		put_cell(canvas, x, y, whole ? glyph_join(parts) : ' ', ink);
		put_cell(canvas, x + 1, y, whole ? GLYPH_TAIL : ' ', ink);
	}
	return width;
}

static bool is_ascii_glyph(uint32_t character)
{
	return character >= ' ' && character <= '~';
}

void canvas_put(struct canvas *canvas, int x, int y, uint32_t glyph, enum ink ink)
{
	if (is_ascii_glyph(glyph))
		put_cell(canvas, x, y, (uint16_t)glyph, ink);
	else
		put_parts(canvas, x, y, (struct glyph_parts){{glyph}}, ink);
}

/* Reads a character and its marks. */
static struct glyph_parts next_parts(const char **text)
{
	struct glyph_parts parts = {{text_next(text)}};
	int count = 1;

	for (const char *after = *text; *after; *text = after) {
		const uint32_t mark = text_next(&after);

		if (width_of(mark) != 0)
			break;
		if (count < GLYPH_MOST_CHARACTERS && mark != AS_TEXT && mark != AS_EMOJI)
			parts.at[count++] = mark;
	}
	return parts;
}

int canvas_text(struct canvas *canvas, int x, int y, const char *text, enum ink ink)
{
	while (*text) {
		if (is_ascii_glyph((unsigned char)text[0]) && (unsigned char)text[1] < 0x80)
			put_cell(canvas, x++, y, (unsigned char)*text++, ink);
		else
			x += put_parts(canvas, x, y, next_parts(&text), ink);
	}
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
