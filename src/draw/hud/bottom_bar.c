/* Frenzy is at its left and progress at its right. Between them are a message and the status. */
#include "draw/glyphs.h"
#include "draw/hud/coach.h"
#include "draw/hud/hud.h"
#include "draw/text/page.h"
#include "draw/text/wrap.h"

enum {
	FRENZY_CELLS = 12,
	LEAST_PROGRESS = 21,    /* columns, for a full build and the gauge */
	KEPT_FOR_MESSAGES = 60, /* columns, in which the build is not spelt out */
};

static bool must_show(struct cell cell)
{
	return cell.ink == INK_DANGER || cell.ink == INK_DANGER_PLATE || cell.ink == INK_HUNTED ||
	       cell.ink == INK_ARMED || (cell.ink == INK_DRIFTER && cell.glyph == GLYPH_TOWED[0]);
}

/* On the field's last row, where it passes behind dangers and links, and on into the bar. */
static void draw_long_message(struct canvas *canvas, int y, const struct message *message)
{
	char line[sizeof message->text];
	const char *rest = wrap_line(line, sizeof line, message->text, canvas->width - 1);
	const int width = int_min(text_width(line) + 2, canvas->width);
	struct cell under[sizeof line + 2];

	memcpy(under, canvas_row(canvas, y - 1), (size_t)width * sizeof *under);
	canvas_erase(canvas, (struct rect){0, y - 1, width, 1}, PAGE_SLAB);
	canvas_text(canvas, 1, y - 1, line, message->ink);
	canvas_text(canvas, 1, y, rest, message->ink);
	for (int x = 0; x < width; x++)
		if (must_show(under[x]))
			canvas_put(canvas, x, y - 1, under[x].glyph, (enum ink)under[x].ink);
}

void bottom_bar_draw(const struct coach *coach, const struct viewpoint *from, struct canvas *canvas,
                     int y, const char *status)
{
	const struct message message = hints_message(coach, from);
	const int width = text_width(message.text);
	const bool narrow = canvas->width < HUD_NARROW;
	int left = 1;
	int right = canvas->width;

	page_draw_bar(canvas, y);
	/* A narrow one has room for one thing at a time, and frenzy is in the top bar. */
	if (!narrow && width < canvas->width)
		left = gauges_draw_frenzy(canvas, (struct point){left, y}, FRENZY_CELLS, from);
	if (narrow ? width == 0 && text_width(status) + LEAST_PROGRESS <= canvas->width
	           : width < canvas->width) {
		const struct rect rest = {KEPT_FOR_MESSAGES, y, right - 1 - KEPT_FOR_MESSAGES, 1};

		right = progress_draw(coach, from, canvas, rest) - 1;
	}
	if (width <= right - left)
		canvas_text(canvas, left, y, message.text, message.ink);
	else
		draw_long_message(canvas, y, &message);

	const int start = right - 1 - text_width(status);
	if (start > left + width + 1 || width == 0)
		canvas_text(canvas, int_max(start, 0), y, status, INK_GREY);
}
