#include "ui/app/overlay.h"

#include "base/geometry.h"
#include "base/text.h"

void overlay_too_small(struct canvas *canvas, int least_width, int least_height, const char *status)
{
	const int top = int_max((canvas->height - 3) / 2, 0);
	char need[32];

	text_format(need, sizeof need, "need %dx%d", least_width, least_height);
	canvas_centre(canvas, top, canvas->width >= 20 ? "Terminal too small" : "too small",
	              INK_BOLD);
	canvas_centre(canvas, top + 1, need, INK_PLAIN);
	canvas_centre(canvas, top + 2, status, INK_PLAIN);
}

void overlay_strip_colour(struct canvas *canvas)
{
	for (int y = 0; y < canvas->height; y++) {
		struct cell *row = canvas_row(canvas, y);

		for (int x = 0; x < canvas->width; x++)
			row[x].ink = row[x].ink == INK_ALARM || row[x].ink == INK_REVERSE
			                     ? INK_REVERSE
			                     : INK_PLAIN;
	}
}
