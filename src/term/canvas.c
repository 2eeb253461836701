#include "term/canvas.h"

#include <stdlib.h>
#include <string.h>
#include <unictype.h>

#include "base/geometry.h"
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
	canvas->has_right_to_left = false;
	canvas->painted = !canvas->own_background;
	canvas->sky = CANVAS_NIGHT;
}

void canvas_clip(struct canvas *canvas, struct rect clip)
{
	const int left = int_max(clip.left, 0);
	const int top = int_max(clip.top, 0);

	canvas->clip =
		(struct rect){left, top, int_min(clip.left + clip.width, canvas->width) - left,
	                      int_min(clip.top + clip.height, canvas->height) - top};
}

static inline void set_glyph(struct cell *cell, uint16_t glyph, enum ink ink)
{
	cell->glyph = glyph;
	/* Blanks that look alike are stored alike, so that they compare equal. */
	cell->ink = (uint8_t)(glyph == ' ' && !ink_is_plate(ink) ? INK_PLAIN : ink);
}

/* Columns of one row, from `start` up to but not including `end`. */
struct span {
	int start, end;
};

/* Readies a span to be written over, by blanking the other half of any wide glyph that it cuts. */
static inline void cut_out(struct canvas *canvas, struct span span, int y)
{
	struct cell *row = canvas_row(canvas, y);

	if (row[span.start].glyph == GLYPH_TAIL)
		set_glyph(&row[span.start - 1], ' ', INK_PLAIN);
	if (span.end < canvas->width && row[span.end].glyph == GLYPH_TAIL)
		set_glyph(&row[span.end], ' ', INK_PLAIN);
}

/* The part of a run of cells that is inside the clip, which may be empty. */
static struct span clipped(const struct canvas *canvas, int x, int y, int count)
{
	const struct rect clip = canvas->clip;
	const struct span span = {int_max(x, clip.left),
	                          int_min(x + count, clip.left + clip.width)};

	if (span.start >= span.end || !canvas_holds(clip, span.start, y))
		return (struct span){0, 0};
	return span;
}

/* The same, cut out. */
static struct span claim(struct canvas *canvas, int x, int y, int count)
{
	const struct span span = clipped(canvas, x, y, count);

	if (span.start < span.end)
		cut_out(canvas, span, y);
	return span;
}

static inline void put_cell(struct canvas *canvas, int x, int y, uint16_t glyph, enum ink ink)
{
	if (!canvas_holds(canvas->clip, x, y))
		return;
	cut_out(canvas, (struct span){x, x + 1}, y);
	set_glyph(&canvas_row(canvas, y)[x], glyph, ink);
}

/* Returns the columns that it takes. A mark with nothing to sit on takes none. */
static int put_parts(struct canvas *canvas, int x, int y, struct glyph_parts parts, enum ink ink)
{
	const int width = text_columns(parts.at[0]);

	if (!text_printable(parts.at[0]))
		parts.at[0] = '?';
	canvas->has_right_to_left |= text_right_to_left(parts.at[0]);
	/* In the last column, some terminals would wrap before the marks. */
	if (x + width >= canvas->width)
		parts = (struct glyph_parts){{parts.at[0]}};
	if (width == 1) {
		put_cell(canvas, x, y, glyph_join(parts), ink);
	} else if (width == 2) {
		const bool whole =
			canvas_holds(canvas->clip, x, y) && canvas_holds(canvas->clip, x + 1, y);

		put_cell(canvas, x, y, whole ? glyph_join(parts) : ' ', ink);
		put_cell(canvas, x + 1, y, whole ? GLYPH_TAIL : ' ', ink);
		if (whole)
			canvas_row(canvas, y)[x + 1].ground = canvas_row(canvas, y)[x].ground;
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

/* Unseen marks change a symbol's width on some terminals and not on others. */
static bool is_drawn(uint32_t mark, uint32_t base)
{
	return !text_invisible(mark) || (uc_is_property_join_control(mark) && uc_is_alpha(base));
}

/* Reads a character and its marks. */
static struct glyph_parts next_parts(const char **text)
{
	struct glyph_parts parts = {{text_next(text)}};
	int count = 1;

	for (const char *after = *text; *after; *text = after) {
		const uint32_t mark = text_next(&after);

		if (text_columns(mark) != 0)
			break;
		if (count < GLYPH_MOST_CHARACTERS && is_drawn(mark, parts.at[0]))
			parts.at[count++] = mark;
	}
	return parts;
}

/* How many characters at the start are ASCII, and sure to have no mark on them. */
static int count_plain(const char *text)
{
	int count = 0;

	while (is_ascii_glyph((unsigned char)text[count]))
		count++;
	return count > 0 && (unsigned char)text[count] >= 0x80 ? count - 1 : count;
}

int canvas_text(struct canvas *canvas, int x, int y, const char *text, enum ink ink)
{
	while (*text) {
		const int count = count_plain(text);
		const struct span span = claim(canvas, x, y, count);

		for (int at = span.start; at < span.end; at++)
			set_glyph(&canvas_row(canvas, y)[at], (unsigned char)text[at - x], ink);
		text += count;
		x += count;
		if (*text)
			x += put_parts(canvas, x, y, next_parts(&text), ink);
	}
	return x;
}

void canvas_centre(struct canvas *canvas, int y, const char *text, enum ink ink)
{
	const int margin = (canvas->width - text_width(text)) / 2;

	canvas_text(canvas, int_max(margin, 0), y, text, ink);
}

/* Both halves of a wide glyph have the ground of the first. */
static inline void paint_span(struct cell *row, struct span span, int width, uint8_t ground)
{
	const int end = span.end + (span.end < width && row[span.end].glyph == GLYPH_TAIL);

	for (int x = span.start + (row[span.start].glyph == GLYPH_TAIL); x < end; x++)
		row[x].ground = ground;
}

void canvas_paint(struct canvas *canvas, int x, int y, uint8_t ground)
{
	if (canvas->painted && canvas_holds(canvas->clip, x, y))
		paint_span(canvas_row(canvas, y), (struct span){x, x + 1}, canvas->width, ground);
}

void canvas_paint_rect(struct canvas *canvas, struct rect rect, uint8_t ground)
{
	for (int y = rect.top; y < rect.top + rect.height && canvas->painted; y++) {
		const struct span span = clipped(canvas, rect.left, y, rect.width);

		if (span.start < span.end)
			paint_span(canvas_row(canvas, y), span, canvas->width, ground);
	}
}

void canvas_erase(struct canvas *canvas, struct rect rect, uint8_t ground)
{
	const struct cell blank = {' ', INK_PLAIN, canvas->painted ? ground : CANVAS_SKY};

	for (int y = rect.top; y < rect.top + rect.height; y++) {
		const struct span span = claim(canvas, rect.left, y, rect.width);

		for (int at = span.start; at < span.end; at++)
			canvas_row(canvas, y)[at] = blank;
	}
}

void canvas_box(struct canvas *canvas, struct rect rect, enum ink ink)
{
	canvas_erase(canvas, rect, CANVAS_SKY);
	for (int y = 0; y < rect.height; y++) {
		const char *parts = "| |";

		if (y == 0)
			parts = ".-.";
		else if (y == rect.height - 1)
			parts = "'-'";
		for (int x = 0; x < rect.width; x++)
			put_cell(canvas, rect.left + x, rect.top + y,
			         (unsigned char)parts[(x > 0) + (x == rect.width - 1)], ink);
	}
}

/* At bare detail only text, gauges and warnings keep their plates. */
static enum ink simpler_ink(enum ink ink, enum detail detail)
{
	if (detail == DETAIL_BARE)
		return ink_is_plate(ink) && ink <= INK_DANGER_PLATE ? INK_REVERSE : INK_PLAIN;
	if (ink == INK_PRIZE || ink == INK_GOLD)
		return INK_DRIFTER;
	/* Not plain, which alone in the field would have bold turned off and on again. */
	if (ink == INK_BOLT || ink >= INK_BACKDROP)
		return INK_BLUE;
	return ink;
}

void canvas_simplify(struct canvas *canvas, enum detail detail)
{
	for (int i = 0; i < canvas->width * canvas->height && detail != DETAIL_FULL; i++)
		if (canvas->cells[i].ink != INK_PLAIN)
			set_glyph(&canvas->cells[i], canvas->cells[i].glyph,
			          simpler_ink((enum ink)canvas->cells[i].ink, detail));
}

static bool reads_leftwards(struct cell cell)
{
	return text_right_to_left(glyph_split(cell.glyph).at[0]);
}

/* The last cell of the right-to-left words that start at x. A space or hyphen does not end them. */
static int end_of_words(const struct cell *row, int x, int width)
{
	int last = x;

	for (int at = x + 1; at < width && at <= last + 2; at++)
		if (reads_leftwards(row[at]) && row[at].ink == row[x].ink)
			last = at;
	return last;
}

static void add_direction_mark(struct cell *cell)
{
	if (cell->glyph == GLYPH_TAIL)
		cell--;

	struct glyph_parts parts = glyph_split(cell->glyph);
	int place = 1;

	while (place < GLYPH_MOST_CHARACTERS - 1 && parts.at[place] &&
	       parts.at[place] != TEXT_LEFT_TO_RIGHT)
		place++;
	parts.at[place] = TEXT_LEFT_TO_RIGHT;
	cell->glyph = glyph_join(parts);
}

void canvas_mark_directions(struct canvas *canvas)
{
	for (int y = 0; y < canvas->height && canvas->has_right_to_left; y++) {
		struct cell *row = canvas_row(canvas, y);

		for (int x = 0; x < canvas->width; x++) {
			if (!reads_leftwards(row[x]))
				continue;
			if (x > 0)
				add_direction_mark(&row[x - 1]);
			x = end_of_words(row, x, canvas->width);
			if (x < canvas->width - 1)
				add_direction_mark(&row[x]);
		}
	}
}
