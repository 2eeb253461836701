#include "draw/hud/signs.h"

#include "base/text.h"
#include "draw/text/words.h"

static int draw_lead(const struct view *view, int32_t lead)
{
	char text[64] = " LEVEL WITH GHOST ";

	if (lead != 0)
		text_format(text, sizeof text, " %s %s GHOST ", words_number(int_abs(lead)).text,
		            lead > 0 ? "AHEAD OF" : "BEHIND");
	return canvas_text(view->canvas, view->area.left, view->area.top, text,
	                   lead > 0 ? INK_GREEN : INK_GREY);
}

int signs_draw(const struct signs *signs, const struct view *view)
{
	const int x = signs->has_ghost ? draw_lead(view, signs->lead) : view->area.left;

	if (signs->watchers > 0) {
		char text[32];

		text_format(text, sizeof text, " %d WATCHING ", signs->watchers);
		canvas_text(view->canvas, x, view->area.top, text, INK_CYAN);
	}
	return view->area.top + (signs->has_ghost || signs->watchers > 0);
}
