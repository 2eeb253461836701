#include "term/painter_direct.h"

#include "term/scroll.h"

enum {
	LONGEST_GAP = 2,     /* unchanged cells inside a stroke */
	SHORTEST_ERASURE = 5 /* cells for which a sequence is shorter than blanks */
};

/* Neighbouring cells to write, with no change of shade. */
struct stroke {
	int x, y, length;
	struct cell sample; /* its first glyph, or a blank if it has none */
};

/* Strokes that have been found and not yet painted. */
struct queue {
	struct stroke strokes[PEN_TARGETS];
	struct pen_targets starts;
	int count;
};

bool painter_direct_open(struct painter_direct *painter, const char *name, enum colouring colouring)
{
	painter->shown = (struct canvas){0};
	return capabilities_load(&painter->capabilities, name, colouring);
}

void painter_direct_open_common(struct painter_direct *painter)
{
	painter->shown = (struct canvas){0};
	capabilities_common(&painter->capabilities);
}

void painter_direct_close(struct painter_direct *painter)
{
	canvas_free(&painter->shown);
}

static bool is_blank(struct cell cell)
{
	return cell.glyph == ' ' && cell.ink == INK_PLAIN;
}

/* The stroke that starts at a cell that has changed. */
static struct stroke find_stroke(const struct pen *pen, const struct canvas *canvas, int x, int y)
{
	const struct cell *wanted = canvas_row(canvas, y);
	const struct cell *shown = canvas_row(pen->shown, y);
	struct stroke stroke = {x, y, 1, wanted[x]};
	struct cell sample = wanted[x];
	struct shade shade = pen_shade(pen, PALETTE_OWN_SHADE, sample);

	for (int at = x + 1; at < canvas->width && at <= x + stroke.length + LONGEST_GAP; at++) {
		if (!canvas_same(wanted[at], sample)) {
			const struct shade next = pen_shade(pen, shade, wanted[at]);

			if (is_blank(sample) && next.ground == shade.ground && !next.reverse) {
				sample = wanted[at];
				shade = next;
			}
			if (!palette_same(shade, next))
				break;
		}
		if (!canvas_same(wanted[at], shown[at])) {
			stroke.length = at + 1 - x;
			stroke.sample = sample;
		}
	}
	return stroke;
}

/* The column at which the glyph before column x begins. */
static int glyph_before(const struct cell *row, int x)
{
	return x > 1 && row[x - 1].glyph == GLYPH_TAIL ? x - 2 : x - 1;
}

/* Writes the last glyph one place early, and pushes it into the corner. */
static void paint_corner(struct pen *pen, const struct canvas *canvas)
{
	const int y = canvas->height - 1;
	const struct cell *wanted = canvas_row(canvas, y);
	const int last = glyph_before(wanted, canvas->width);
	const int x = glyph_before(wanted, last);

	if (x < 0)
		return;
	pen_move(pen, x, y);
	pen_write(pen, wanted[last]);
	pen_move(pen, x, y);
	pen_dip_blank(pen, CANVAS_BLANK);
	pen_control(pen, last - x, pen->capabilities->insert_cells);
	pen_write(pen, wanted[x]);
	for (int at = last; at < canvas->width; at++)
		canvas_row(pen->shown, y)[at] = wanted[at];
}

static void erase(struct pen *pen, struct stroke stroke)
{
	pen_dip_blank(pen, stroke.sample);
	pen_control(pen, stroke.length, pen->capabilities->erase_cells);
	for (int i = 0; i < stroke.length; i++)
		canvas_row(pen->shown, stroke.y)[stroke.x + i] = stroke.sample;
}

static void paint_stroke(struct pen *pen, const struct canvas *canvas, struct stroke stroke)
{
	const struct cell *wanted = canvas_row(canvas, stroke.y);
	const int after = stroke.x + stroke.length;
	const int end = after + (after < canvas->width && wanted[after].glyph == GLYPH_TAIL);
	const bool corner = pen->capabilities->corner_scrolls && end == canvas->width &&
	                    stroke.y == canvas->height - 1;

	pen_move(pen, stroke.x, stroke.y);
	if (is_blank(stroke.sample) && stroke.length >= SHORTEST_ERASURE &&
	    pen->capabilities->erase_cells && is_blank(pen_gap(pen))) {
		erase(pen, stroke);
		return;
	}
	pen_dip(pen, pen_shade(pen, pen->shade, stroke.sample));
	for (int x = stroke.x; x < (corner ? glyph_before(wanted, end) : end); x++) {
		if (wanted[x].glyph == GLYPH_TAIL)
			continue;
		if (!pen->placed)
			pen_move(pen, x, stroke.y);
		pen_write(pen, wanted[x]);
	}
	if (corner)
		paint_corner(pen, canvas);
}

static void set_stroke(const struct pen *pen, struct queue *queue, int place, struct stroke stroke)
{
	queue->strokes[place] = stroke;
	pen_set_target(pen, &queue->starts, place, stroke.x, stroke.y, stroke.sample);
}

/* Changes of shade and moves are most of a frame, so the next stroke is the cheapest to reach.
 * Returns the place that it leaves. */
static int paint_nearest(struct pen *pen, const struct canvas *canvas, const struct queue *queue)
{
	const int nearest = pen_nearest_target(pen, &queue->starts, queue->count);

	paint_stroke(pen, canvas, queue->strokes[nearest]);
	return nearest;
}

static void paint_changes(struct pen *pen, const struct canvas *canvas)
{
	struct queue queue = {.count = 0};

	for (int y = 0; y < canvas->height; y++) {
		const struct cell *wanted = canvas_row(canvas, y);
		const struct cell *shown = canvas_row(pen->shown, y);

		for (int x = canvas_next_change(shown, wanted, 0, canvas->width); x < canvas->width;
		     x = canvas_next_change(shown, wanted, x, canvas->width)) {
			const struct stroke stroke = find_stroke(pen, canvas, x, y);
			const int place = queue.count < PEN_TARGETS
			                          ? queue.count++
			                          : paint_nearest(pen, canvas, &queue);

			set_stroke(pen, &queue, place, stroke);
			x += stroke.length;
		}
	}
	for (; queue.count > 0; queue.count--)
		set_stroke(pen, &queue, paint_nearest(pen, canvas, &queue),
		           queue.strokes[queue.count - 1]);
}

void painter_direct_paint(struct painter_direct *painter, const struct canvas *canvas, bool afresh,
                          struct bytes *output)
{
	struct canvas *shown = &painter->shown;
	struct pen *pen = &painter->pen;

	pen->capabilities = &painter->capabilities;
	pen->shown = shown;
	pen->output = output;
	if (afresh || shown->width != canvas->width || shown->height != canvas->height ||
	    (shown->sky != canvas->sky && painter->capabilities.palette.painted)) {
		if (!canvas_resize(shown, canvas->width, canvas->height)) {
			output->incomplete = true;
			return;
		}
		shown->sky = canvas->sky;
		pen_clear(pen);
	}
	scroll_follow(pen, canvas);
	shown->scrolling = canvas->scrolling;
	paint_changes(pen, canvas);
	if (canvas_has_cursor(canvas))
		pen_move(pen, canvas->cursor.x, canvas->cursor.y);
}
