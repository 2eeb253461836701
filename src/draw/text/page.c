#include "draw/text/page.h"

#include "base/geometry.h"
#include "base/rng.h"

enum {
	CELLS_TO_A_STAR = 45,
	MARGIN = 2, /* columns */
};

void page_draw_bar(struct canvas *canvas, int y)
{
	canvas_paint_rect(canvas, (struct rect){0, y, canvas->width, 1}, PAGE_SLAB);
}

void page_draw_slab(struct canvas *canvas, struct rect box)
{
	if (canvas->painted)
		canvas_erase(canvas, box, PAGE_SLAB);
	else
		canvas_box(canvas, box, INK_GREY);
}

void page_draw_stars(struct canvas *canvas, struct rect area, struct rect avoid)
{
	struct rng rng = rng_seeded(1, (uint32_t)area.left);

	for (int star = 0; canvas->painted && star < area.width * area.height / CELLS_TO_A_STAR;
	     star++) {
		const int x = area.left + rng_between(&rng, 0, area.width - 1);
		const int y = area.top + rng_between(&rng, 0, area.height - 1);

		if (!canvas_holds(avoid, x, y))
			canvas_put(canvas, x, y, star % 8 ? '.' : '+', INK_STAR);
	}
}

void page_draw(struct canvas *canvas, struct rect text)
{
	const struct rect box = {text.left - MARGIN, text.top, text.width + 2 * MARGIN,
	                         text.height};

	page_draw_stars(canvas, canvas_bounds(canvas), box);
	canvas_paint_rect(canvas, box, PAGE_SHADE);
	canvas_paint_rect(canvas, (struct rect){box.left, box.top, box.width, 1}, PAGE_BAND);
	canvas_paint_rect(canvas, (struct rect){box.left, box.top + box.height - 1, box.width, 1},
	                  PAGE_SLAB);
}
