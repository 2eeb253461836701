#include "term/pen.h"

#include <stdlib.h>

#include "base/text.h"

enum {
	IMPOSSIBLE = 1000,   /* as a cost in bytes */
	LOST = 200,          /* the same, where it must fit in few bits */
	LONGEST_RETRACE = 3, /* cells; a control sequence goes further for no more */
};

enum way {
	WAY_ADDRESS,
	WAY_RELATIVE,      /* up or down, then along */
	WAY_RETURN,        /* to the left edge, down by line feeds, then along */
	WAY_FEED_AND_PLACE /* line feeds, then an absolute column */
};

enum step {
	STEP_RETRACE, /* write again the cells that are there */
	STEP_BACKSPACE,
	STEP_RELATIVE,
	STEP_ABSOLUTE,
};

/* A line feed keeps the column on most terminals and returns on some, so no route depends on it. */
struct route {
	int cost;
	enum way way;
	enum step step; /* along the row */
};

/* No canvas has a thousand rows or columns. */
static void add_number(struct bytes *output, int number)
{
	if (number >= 100)
		bytes_add_byte(output, (char)('0' + number / 100));
	if (number >= 10)
		bytes_add_byte(output, (char)('0' + number / 10 % 10));
	bytes_add_byte(output, (char)('0' + number % 10));
}

static int digits(int number)
{
	return 1 + (number >= 10) + (number >= 100);
}

void pen_control(struct pen *pen, int count, char final)
{
	bytes_add_byte(pen->output, '\033');
	bytes_add_byte(pen->output, '[');
	if (count != 1)
		add_number(pen->output, count);
	bytes_add_byte(pen->output, final);
}

static int control_cost(int count, char final)
{
	if (!final)
		return IMPOSSIBLE;
	return count == 1 ? 3 : 3 + digits(count);
}

void pen_control_pair(struct pen *pen, int first, int second, char final)
{
	bytes_add_byte(pen->output, '\033');
	bytes_add_byte(pen->output, '[');
	add_number(pen->output, first);
	bytes_add_byte(pen->output, ';');
	add_number(pen->output, second);
	bytes_add_byte(pen->output, final);
}

void pen_say(struct pen *pen, const struct phrase *phrase)
{
	bytes_add(pen->output, phrase->text, phrase->length);
}

/* A change of shade, as the parameters of one sequence. */
struct change {
	const struct phrase *parts[5];
	int count;
};

static inline struct change change_to(const struct pen *pen, struct shade to)
{
	const struct capabilities *capabilities = pen->capabilities;
	struct shade from = pen->shade;
	struct change change;

	change.count = 0;
	if ((from.bold > to.bold && capabilities->unbold.length == 0) ||
	    (from.reverse > to.reverse && capabilities->unreverse.length == 0) ||
	    (from.colour != to.colour && to.colour == INK_OWN_COLOUR) ||
	    (from.ground != to.ground && to.ground == INK_OWN_COLOUR)) {
		change.parts[change.count++] = &capabilities->plain;
		from = PALETTE_OWN_SHADE;
	}
	if (to.bold != from.bold && capabilities->bold.length > 0)
		change.parts[change.count++] =
			to.bold ? &capabilities->bold : &capabilities->unbold;
	if (to.reverse != from.reverse)
		change.parts[change.count++] =
			to.reverse ? &capabilities->reverse : &capabilities->unreverse;
	if (to.colour != from.colour)
		change.parts[change.count++] = &capabilities->colours[to.colour];
	if (to.ground != from.ground)
		change.parts[change.count++] = &capabilities->grounds[to.ground];
	return change;
}

static void say_change(struct pen *pen, const struct change *change)
{
	char text[2 + COUNT_OF(change->parts) * sizeof change->parts[0]->text] = "\033[";
	size_t length = 2;

	for (int i = 0; i < change->count; i++) {
		/* A copy of fixed length needs no call. */
		memcpy(text + length, change->parts[i]->text, sizeof change->parts[i]->text);
		length += change->parts[i]->length;
	}
	text[length - 1] = 'm';
	bytes_add(pen->output, text, length);
}

void pen_dip(struct pen *pen, struct shade shade)
{
	const struct change change = change_to(pen, shade);

	if (change.count > 0)
		say_change(pen, &change);
	pen->shade = shade;
}

void pen_dip_blank(struct pen *pen, struct cell blank)
{
	pen_dip(pen, pen_shade(pen, pen->shade, blank));
}

void pen_clear(struct pen *pen)
{
	struct canvas *shown = pen->shown;
	const struct cell gap = pen_gap(pen);

	say_change(pen, &(struct change){{&pen->capabilities->plain}, 1});
	pen->shade = PALETTE_OWN_SHADE;
	pen_dip_blank(pen, CANVAS_BLANK);
	pen_say(pen, &pen->capabilities->clear);
	pen->placed = false;
	for (int i = 0; i < shown->width * shown->height; i++)
		shown->cells[i] = gap;
}

static inline bool suits(const struct pen *pen, struct cell cell)
{
	return palette_same(pen->shade, pen_shade(pen, pen->shade, cell));
}

static void spell(struct pen *pen, uint16_t glyph)
{
	const struct glyph_parts parts = glyph_split(glyph);
	char bytes[TEXT_LONGEST_CHARACTER + 1];

	if (!pen->capabilities->palette.unicode) {
		for (int column = 0; column < glyph_width(glyph); column++)
			bytes_add_byte(pen->output, glyph_in_ascii(glyph));
		return;
	}
	for (const uint32_t *part = parts.at; *part; part++)
		bytes_add(pen->output, bytes, text_encode(*part, bytes));
}

void pen_write(struct pen *pen, struct cell cell)
{
	struct cell *row = canvas_row(pen->shown, pen->y);

	if (!suits(pen, cell))
		pen_dip(pen, pen_shade(pen, pen->shade, cell));
	row[pen->x++] = cell;
	if (cell.glyph < 0x80) {
		bytes_add_byte(pen->output, (char)cell.glyph);
		/* Terminals differ on where the cursor is after the last column. */
		pen->placed = pen->x < pen->shown->width;
		return;
	}
	spell(pen, cell.glyph);
	if (glyph_width(cell.glyph) == 2)
		row[pen->x++] = (struct cell){GLYPH_TAIL, cell.ink, cell.ground};
	/* They differ on widths too, which must not shift the rest of the row. */
	pen->placed = !pen->capabilities->palette.unicode && pen->x < pen->shown->width;
}

static bool can_retrace(const struct pen *pen, int from, int x, int y)
{
	const struct cell *row = canvas_row(pen->shown, y);

	if (x < from || x - from > LONGEST_RETRACE)
		return false;
	for (; from < x; from++)
		if (row[from].glyph >= 0x80 || !suits(pen, row[from]))
			return false;
	return true;
}

static void consider(struct route *best, struct route route)
{
	if (route.cost < best->cost)
		*best = route;
}

/* Considers each way to finish a route that has reached row y at column `from`. */
static void consider_steps(const struct pen *pen, struct route *best, struct route start, int from,
                           int x, int y)
{
	const struct capabilities *capabilities = pen->capabilities;
	const int distance = abs(x - from);

	if (start.cost >= best->cost)
		return;
	if (can_retrace(pen, from, x, y)) {
		consider(best, (struct route){start.cost + distance, start.way, STEP_RETRACE});
		return;
	}
	if (x < from && capabilities->backspace)
		consider(best, (struct route){start.cost + distance, start.way, STEP_BACKSPACE});
	consider(best,
	         (struct route){start.cost +
	                                (x < from ? control_cost(distance, capabilities->left)
	                                          : control_cost(distance, capabilities->right)),
	                        start.way, STEP_RELATIVE});
	consider(best, (struct route){start.cost + control_cost(x + 1, capabilities->to_column),
	                              start.way, STEP_ABSOLUTE});
}

static bool is_row_step(const struct pen *pen, int down)
{
	return abs(down) == 1 && pen->capabilities->row_steps;
}

static struct route plan(const struct pen *pen, int x, int y)
{
	const struct capabilities *capabilities = pen->capabilities;
	const int down = y - pen->y;
	struct route best = {.way = WAY_ADDRESS};
	struct route relative = {.way = WAY_RELATIVE};

	best.cost = x == 0 ? control_cost(y + 1, 'H') : 4 + digits(y + 1) + digits(x + 1);
	if (!pen->placed)
		return best;
	if (is_row_step(pen, down))
		relative.cost = 2;
	else if (down != 0)
		relative.cost = down > 0 ? control_cost(down, capabilities->down)
		                         : control_cost(-down, capabilities->up);
	consider_steps(pen, &best, relative, pen->x, x, y);
	if (down < 0 || (down > 0 && !capabilities->line_feed))
		return best;
	if (capabilities->carriage_return)
		consider_steps(pen, &best, (struct route){.cost = (pen->x > 0) + down, WAY_RETURN},
		               0, x, y);
	consider(&best, (struct route){down + control_cost(x + 1, capabilities->to_column),
	                               WAY_FEED_AND_PLACE, STEP_ABSOLUTE});
	return best;
}

static int16_t dip_cost(const struct phrase phrases[PALETTE_COLOURS], int16_t colour)
{
	/* With the sequence's own start, or the 0 that gives the terminal's colours back. */
	return (int16_t)(colour == INK_OWN_COLOUR ? 4 : phrases[colour].length + 1);
}

void pen_set_target(const struct pen *pen, struct pen_targets *targets, int place, int x, int y,
                    struct cell cell)
{
	const struct capabilities *capabilities = pen->capabilities;
	const struct shade shade = pen_shade(pen, PALETTE_OWN_SHADE, cell);
	const bool unseen = cell.glyph == ' ' && !shade.reverse;

	targets->x[place] = (int16_t)x;
	targets->y[place] = (int16_t)y;
	targets->address_cost[place] = (int16_t)(6 + (x >= 9) + (y >= 9));
	targets->colour[place] = shade.colour;
	targets->ground[place] = shade.ground;
	targets->colour_cost[place] =
		(int16_t)(unseen ? 0 : dip_cost(capabilities->colours, shade.colour));
	targets->ground_cost[place] = dip_cost(capabilities->grounds, shade.ground);
}

static int16_t lesser(int16_t a, int16_t b)
{
	return (int16_t)(a < b ? a : b);
}

static int16_t magnitude(int16_t value)
{
	const int16_t opposite = (int16_t)-value;

	return (int16_t)(value > opposite ? value : opposite);
}

/* Short of an address, each axis takes a byte for each column or two for each row, or else a
 * sequence: three bytes, and the digits of its count. */
int pen_nearest_target(const struct pen *pen, const struct pen_targets *targets, int count)
{
	/* A pen that is lost counts as far from everything. */
	const int16_t pen_x = (int16_t)(pen->placed ? pen->x : -LOST);
	const int16_t pen_y = (int16_t)(pen->placed ? pen->y : -LOST);
	const int16_t used = (int16_t)count;
	const struct shade shade = pen->shade;
	int16_t least = INT16_MAX;

	for (int16_t i = 0; i < (int16_t)PEN_TARGETS; i++) {
		const int16_t x = targets->x[i];
		const int16_t down = (int16_t)(targets->y[i] - pen_y);
		const int16_t across = lesser(magnitude((int16_t)(x - pen_x)), (int16_t)(x + 1));
		const int16_t near = (int16_t)(2 * lesser(magnitude(down), 2) + lesser(across, 4) +
		                               (across >= 10));
		/* A line feed is shorter still, but it loses the column. */
		const int16_t fed = (int16_t)(down <= 0 ? LOST : down + lesser(x, 4) + 1);
		const int cost = lesser(lesser(near, fed), targets->address_cost[i]) +
		                 (targets->colour[i] != shade.colour) * targets->colour_cost[i] +
		                 (targets->ground[i] != shade.ground) * targets->ground_cost[i] +
		                 (i >= used) * LOST;

		least = lesser(least, (int16_t)(cost * PEN_TARGETS + i));
	}
	return least % PEN_TARGETS;
}

static void repeat(struct pen *pen, char byte, int count)
{
	while (count-- > 0)
		bytes_add_byte(pen->output, byte);
}

/* Moves by a signed count, with the sequence for each direction. */
static void shift(struct pen *pen, int count, char forward, char back)
{
	if (count > 0)
		pen_control(pen, count, forward);
	else if (count < 0)
		pen_control(pen, -count, back);
}

static void change_row(struct pen *pen, int down)
{
	if (is_row_step(pen, down)) {
		bytes_add_byte(pen->output, '\033');
		bytes_add_byte(pen->output, down > 0 ? 'D' : 'M');
	} else {
		shift(pen, down, pen->capabilities->down, pen->capabilities->up);
	}
}

static void take_step(struct pen *pen, enum step step, int x, int y)
{
	switch (step) {
	case STEP_RETRACE:
		for (int at = pen->x; at < x; at++)
			bytes_add_byte(pen->output, (char)canvas_row(pen->shown, y)[at].glyph);
		break;
	case STEP_BACKSPACE:
		repeat(pen, '\b', pen->x - x);
		break;
	case STEP_RELATIVE:
		shift(pen, x - pen->x, pen->capabilities->right, pen->capabilities->left);
		break;
	case STEP_ABSOLUTE:
		pen_control(pen, x + 1, pen->capabilities->to_column);
		break;
	}
}

void pen_move(struct pen *pen, int x, int y)
{
	if (pen->placed && pen->x == x && pen->y == y)
		return;
	if (!pen->capabilities->moves_in_any_ink)
		pen_dip(pen, PALETTE_OWN_SHADE);

	const struct route route = plan(pen, x, y);
	if (route.way == WAY_RETURN && pen->x > 0) {
		bytes_add_byte(pen->output, '\r');
		pen->x = 0;
	}
	if (route.way == WAY_RELATIVE)
		change_row(pen, y - pen->y);
	else if (route.way != WAY_ADDRESS)
		repeat(pen, '\n', y - pen->y);

	if (route.way != WAY_ADDRESS)
		take_step(pen, route.step, x, y);
	else if (x == 0)
		pen_control(pen, y + 1, 'H');
	else
		pen_control_pair(pen, y + 1, x + 1, 'H');
	pen->x = x;
	pen->y = y;
	pen->placed = true;
}
