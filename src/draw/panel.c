#include "draw/panel.h"

#include "base/geometry.h"

enum {
	MARGIN = 3,
	FIGURE_WIDTH = 30,
};

char *panel_new_line(struct panel *panel, enum ink ink)
{
	panel->count = int_min(panel->count + 1, PANEL_LINES);
	panel->lines[panel->count - 1].ink = ink;
	return panel->lines[panel->count - 1].text;
}

void panel_rest_cursor(struct panel *panel, int column)
{
	panel->cursor = (struct cursor){true, column, panel->count - 1};
}

void panel_gap(struct panel *panel)
{
	panel_new_line(panel, INK_PLAIN)[0] = '\0';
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
	width = int_min(width + 2 * MARGIN, canvas->width);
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

void panel_draw(const struct panel *panel, struct canvas *canvas)
{
	draw_at(panel, canvas, (canvas->height - panel->count - 2) / 2);
}

void panel_draw_high(const struct panel *panel, struct canvas *canvas)
{
	draw_at(panel, canvas, int_max(canvas->height / 2 - panel->count - 6, 1));
}
