#include "term/painter_direct.h"

#include "term/scroll.h"

enum {
	LOOK_AHEAD = PEN_PLACES, /* strokes; bounds the work of choosing each one */
	LONGEST_GAP = 2,         /* unchanged cells inside a stroke */
	SHORTEST_ERASURE = 5     /* cells for which a sequence is shorter than blanks */
};

/* Neighbouring cells to write, with no change of shade. */
struct stroke {
	int x, y, length;
	struct cell sample; /* its first glyph, or a blank if it has none */
};

/* Strokes that have been found and not yet painted, in reading order. */
struct queue {
	struct stroke strokes[LOOK_AHEAD];
	struct pen_places starts;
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

static int ink_cost(const struct pen *pen, const struct stroke *stroke)
{
	return pen_dip_cost(pen, pen_shade(pen, pen->shade, stroke->sample));
}

/* Orders strokes by cost, and then by their place in the queue. */
static int16_t rank_of(int cost, int place)
{
	return (int16_t)(cost * LOOK_AHEAD + place);
}

static int least_rank(const int16_t ranks[LOOK_AHEAD])
{
	int16_t least = INT16_MAX;

	for (int i = 0; i < LOOK_AHEAD; i++)
		least = (int16_t)(ranks[i] < least ? ranks[i] : least);
	return least;
}

/* Planning a move is slow, so a stroke is ranked by a floor on its cost until it comes first. */
static int find_nearest(const struct pen *pen, const struct queue *queue)
{
	const struct stroke *strokes = queue->strokes;
	int16_t floors[LOOK_AHEAD];
	int16_t ranks[LOOK_AHEAD];
	bool planned[LOOK_AHEAD] = {false};

	if (queue->count == 1)
		return 0;
	for (int i = 0; i < LOOK_AHEAD; i++)
		ranks[i] = INT16_MAX;
	pen_move_floors(pen, &queue->starts, floors);
	for (int i = 0; i < queue->count; i++)
		ranks[i] = rank_of(ink_cost(pen, &strokes[i]) + floors[i], i);
	for (;;) {
		const int i = least_rank(ranks) % LOOK_AHEAD;

		if (planned[i])
			return i;

		const int cost =
			ink_cost(pen, &strokes[i]) + pen_move_cost(pen, strokes[i].x, strokes[i].y);
		if (rank_of(cost, i) == ranks[i])
			return i;
		ranks[i] = rank_of(cost, i);
		planned[i] = true;
	}
}

static void set_stroke(struct queue *queue, int place, struct stroke stroke)
{
	queue->strokes[place] = stroke;
	queue->starts.x[place] = (int16_t)stroke.x;
	queue->starts.y[place] = (int16_t)stroke.y;
}

/* Changes of ink and moves are most of a frame, so the next stroke is the cheapest to reach. */
static void paint_nearest(struct pen *pen, const struct canvas *canvas, struct queue *queue)
{
	const int nearest = find_nearest(pen, queue);

	paint_stroke(pen, canvas, queue->strokes[nearest]);
	queue->count--;
	for (int i = nearest; i < queue->count; i++)
		set_stroke(queue, i, queue->strokes[i + 1]);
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

			set_stroke(&queue, queue.count++, stroke);
			x += stroke.length;
			if (queue.count == LOOK_AHEAD)
				paint_nearest(pen, canvas, &queue);
		}
	}
	while (queue.count > 0)
		paint_nearest(pen, canvas, &queue);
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
