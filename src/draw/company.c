#include "draw/company.h"

#include "base/text.h"
#include "draw/glyphs.h"
#include "draw/words.h"

enum {
	/* Cells from the player's ship, within which the two outlines would run together. */
	CLEAR_ACROSS = 4,
	CLEAR_DOWN = 2,
};

/* An empty hull with its name under it, so that it takes no colour to tell what it is. */
void company_draw_ghost(const struct company *company, const struct view *view)
{
	if (!company->ghost)
		return;

	const struct point at = view_locate(view, company->ghost->position);
	const struct point own = view_locate(view, view->from.ship->body.position);
	const enum direction facing = direction_nearest(company->ghost->heading);
	const bool hull_below =
		facing != DIRECTION_EAST && facing != DIRECTION_WEST && facing != DIRECTION_NORTH;

	if (int_abs(at.x - own.x) <= CLEAR_ACROSS && int_abs(at.y - own.y) <= CLEAR_DOWN)
		return;
	view_sprite(view, at, glyphs_ship(facing), INK_BACKDROP);
	canvas_put(view->canvas, at.x, at.y, ' ', INK_PLAIN);
	view_sprite(view, (struct point){at.x, at.y + 1 + hull_below}, GLYPH_GHOST_TAG,
	            INK_BACKDROP);
}

static int draw_lead(const struct view *view, int32_t lead)
{
	char text[64] = " LEVEL WITH GHOST ";

	if (lead != 0)
		text_format(text, sizeof text, " %s %s GHOST ", words_number(int_abs(lead)).text,
		            lead > 0 ? "AHEAD OF" : "BEHIND");
	return canvas_text(view->canvas, view->area.left, view->area.top, text,
	                   lead > 0 ? INK_GREEN : INK_GREY);
}

int company_draw_signs(const struct company *company, const struct view *view)
{
	const int x = company->racing ? draw_lead(view, company->lead) : view->area.left;

	if (company->watchers > 0) {
		char text[32];

		text_format(text, sizeof text, " %d WATCHING ", company->watchers);
		canvas_text(view->canvas, x, view->area.top, text, INK_CYAN);
	}
	return view->area.top + (company->racing || company->watchers > 0);
}
