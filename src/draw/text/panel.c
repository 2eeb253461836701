#include "draw/text/panel.h"

#include "base/geometry.h"
#include "draw/text/page.h"
#include "draw/text/wrap.h"

enum {
	MARGIN = 3,
	BANNER_ROWS = BIG_TEXT_ROWS + 2,
};

char *panel_new_line(struct panel *panel, enum ink ink)
{
	panel->count = int_min(panel->count + 1, PANEL_LINES);
	panel->lines[panel->count - 1].ink = ink;
	panel->lines[panel->count - 1].spare = SPARE_NEVER;
	return panel->lines[panel->count - 1].text;
}

void panel_rest_cursor(struct panel *panel, int column)
{
	panel->cursor = (struct cursor){true, column, panel->count - 1};
}

void panel_spare(struct panel *panel, enum spare spare)
{
	panel->lines[panel->count - 1].spare = spare;
}

void panel_gap(struct panel *panel)
{
	panel_new_line(panel, INK_PLAIN)[0] = '\0';
	panel_spare(panel, SPARE_FIRST);
}

void panel_wrap(struct panel *panel, enum ink ink, const char *lead, const char *text)
{
	char whole[2 * sizeof panel->lines[0].text];
	const char *rest = whole;

	text_format(whole, sizeof whole, "%s%s", lead, text);
	for (int line = 0; line < 2 && *rest; line++)
		rest = wrap_line(panel_new_line(panel, ink), sizeof panel->lines[0].text, rest,
		                 PANEL_NARROWEST);
}

void panel_hide(struct panel *panel, int first)
{
	for (int i = first; i < panel->count; i++) {
		char *text = panel->lines[i].text;

		text_fit(text, sizeof panel->lines[i].text, "", text_width(text));
		panel->lines[i].ink = INK_PLAIN;
	}
	if (panel->cursor.y >= first)
		panel->cursor.placed = false;
}

/* The heading is in the top edge. */
static int height_of(const struct panel *panel)
{
	return panel->count + 1 + (panel->banner.text ? BANNER_ROWS : 0);
}

static int width_of(const struct panel *panel, const struct canvas *canvas)
{
	int width = panel->banner.text ? canvas->width : 0;

	for (int i = 0; i < panel->count; i++)
		width = int_max(width, text_width(panel->lines[i].text));
	width += 2 * MARGIN;
	/* A sliver of the screen behind would look like dirt. */
	return width + 2 * MARGIN > canvas->width ? canvas->width : width;
}

static void draw_at(const struct panel *panel, struct canvas *canvas, int top)
{
	const int width = width_of(panel, canvas);
	const struct rect box = {(canvas->width - width) / 2, top, width, height_of(panel)};
	const int body = top + (panel->banner.text ? BANNER_ROWS : 0);
	const int heading = text_width(panel->lines[0].text);

	page_draw_slab(canvas, box);
	canvas_erase(canvas, (struct rect){(canvas->width - heading) / 2 - 1, top, heading + 2, 1},
	             PAGE_BAND);
	canvas_paint_rect(canvas, (struct rect){box.left, top, width, 1}, PAGE_BAND);
	if (panel->banner.text)
		big_text_draw(canvas, (canvas->width - big_text_width(panel->banner)) / 2, top + 2,
		              panel->banner);
	for (int i = 0; i < panel->count; i++)
		canvas_centre(canvas, i == 0 ? top : body + i, panel->lines[i].text,
		              panel->lines[i].ink);
	if (panel->cursor.placed) {
		const int line = panel->cursor.y;
		const int margin =
			int_max((canvas->width - text_width(panel->lines[line].text)) / 2, 0);

		canvas->cursor =
			(struct cursor){true, int_min(margin + panel->cursor.x, canvas->width - 1),
		                        line == 0 ? top : body + line};
	}
}

/* Of those most easily spared, the lowest goes. */
static bool drop_line(struct panel *panel, enum spare dearest)
{
	int drop = 0;

	for (int i = 1; i < panel->count; i++)
		if (panel->lines[i].spare >= panel->lines[drop].spare)
			drop = i;
	if (panel->lines[drop].spare < dearest)
		return false;
	panel->count--;
	for (int i = drop; i < panel->count; i++)
		panel->lines[i] = panel->lines[i + 1];
	panel->cursor.y -= panel->cursor.y > drop;
	return true;
}

void panel_draw_within(const struct panel *panel, struct canvas *canvas, int rows)
{
	struct panel fitted = *panel;

	/* A banner is worth gaps, but no words. */
	while (height_of(&fitted) > rows && drop_line(&fitted, SPARE_FIRST))
		continue;
	if (fitted.banner.text &&
	    (height_of(&fitted) > rows || big_text_width(fitted.banner) + 2 > canvas->width)) {
		fitted = *panel;
		fitted.banner.text = NULL;
	}
	while (height_of(&fitted) > rows && drop_line(&fitted, SPARE_LAST))
		continue;
	draw_at(&fitted, canvas, (rows - height_of(&fitted)) / 2);
}

void panel_draw(const struct panel *panel, struct canvas *canvas)
{
	panel_draw_within(panel, canvas, canvas->height);
}

void panel_draw_high(const struct panel *panel, struct canvas *canvas)
{
	draw_at(panel, canvas, int_max(canvas->height / 2 - panel->count - 5, 1));
}

void panel_draw_low(const struct panel *panel, struct canvas *canvas)
{
	draw_at(panel, canvas, canvas->height - 1 - height_of(panel));
}
