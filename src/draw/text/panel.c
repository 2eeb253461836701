#include "draw/text/panel.h"

#include "base/geometry.h"
#include "draw/text/wrap.h"

enum {
	MARGIN = 3,
	FIGURE_WIDTH = 30,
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

void panel_figure(struct panel *panel, enum ink ink, const char *label, const char *value)
{
	PANEL_ADD(panel, ink, "%s%*s", label, FIGURE_WIDTH - text_width(label), value);
}

static void draw_at(const struct panel *panel, struct canvas *canvas, int top)
{
	int width = 0;

	for (int i = 0; i < panel->count; i++)
		width = int_max(width, text_width(panel->lines[i].text));
	width += 2 * MARGIN;
	/* A sliver of the screen behind would look like dirt. */
	if (width + 2 * MARGIN > canvas->width)
		width = canvas->width;
	canvas_box(canvas, (struct rect){(canvas->width - width) / 2, top, width, panel->count + 2},
	           INK_GREY);
	for (int i = 0; i < panel->count; i++)
		canvas_centre(canvas, top + 1 + i, panel->lines[i].text, panel->lines[i].ink);
	if (panel->cursor.placed) {
		const int margin = int_max(
			(canvas->width - text_width(panel->lines[panel->cursor.y].text)) / 2, 0);

		canvas->cursor =
			(struct cursor){true, int_min(margin + panel->cursor.x, canvas->width - 1),
		                        top + 1 + panel->cursor.y};
	}
}

/* Of those most easily spared, the lowest goes. */
static bool drop_line(struct panel *panel)
{
	int drop = 0;

	for (int i = 1; i < panel->count; i++)
		if (panel->lines[i].spare >= panel->lines[drop].spare)
			drop = i;
	if (panel->lines[drop].spare == SPARE_NEVER)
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

	while (fitted.count + 2 > rows && drop_line(&fitted))
		continue;
	draw_at(&fitted, canvas, (rows - fitted.count - 2) / 2);
}

void panel_draw(const struct panel *panel, struct canvas *canvas)
{
	panel_draw_within(panel, canvas, canvas->height);
}

void panel_draw_high(const struct panel *panel, struct canvas *canvas)
{
	draw_at(panel, canvas, int_max(canvas->height / 2 - panel->count - 6, 1));
}
