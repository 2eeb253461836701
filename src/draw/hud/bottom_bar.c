/* Frenzy is at its left and progress at its right. Between them are a message and the status. */
#include "draw/hud/coach.h"
#include "draw/hud/hud.h"
#include "draw/text/page.h"
#include "draw/text/wrap.h"

enum {
	FRENZY_CELLS = 12,
	LEAST_PROGRESS = 20,    /* columns, for a full build and the gauge */
	KEPT_FOR_MESSAGES = 60, /* columns, in which the build is not spelt out */
};

/* One that is too long for its place has the row above instead. */
static void draw_message(struct canvas *canvas, struct rect place, const struct message *message)
{
	const int width = text_width(message->text);
	const struct rect above = {0, place.top - 1, width + 2, 1};

	if (width <= place.width) {
		canvas_text(canvas, place.left, place.top, message->text, message->ink);
		return;
	}
	canvas_erase(canvas, above, PAGE_SLAB);
	if (width < canvas->width)
		canvas_text(canvas, 1, above.top, message->text, message->ink);
	else
		wrap_draw(canvas, (struct rect){1, above.top, canvas->width - 1, 2}, message->text,
		          message->ink);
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
	if (!narrow)
		left = gauges_draw_frenzy(canvas, (struct point){left, y}, FRENZY_CELLS, from);
	if (narrow ? width == 0 && text_width(status) + LEAST_PROGRESS <= canvas->width
	           : width < canvas->width) {
		const struct rect rest = {KEPT_FOR_MESSAGES, y, right - 1 - KEPT_FOR_MESSAGES, 1};

		right = progress_draw(coach, from, canvas, rest) - 1;
	}
	if (width > 0)
		draw_message(canvas, (struct rect){left, y, right - left, 1}, &message);

	const int start = right - 1 - text_width(status);
	if (start > left + width + 1 || width == 0)
		canvas_text(canvas, int_max(start, 0), y, status, INK_GREY);
}
