/* Home, and the rings round it: the rivals' haven, and a wider bank. */
#include "base/text.h"
#include "draw/field/field.h"
#include "draw/glyphs.h"

#define HAVEN_LABEL " haven "

enum {
	BEACON_RIM = ROWS(5), /* banking from within this needs no ring to explain it */
	BEACON_BEAT = 12,     /* ticks */
	HAVEN_GROUND = 233,
};

static const int ring_dots[] = {[DETAIL_FULL] = 60, [DETAIL_LEAN] = 30, [DETAIL_BARE] = 12};

/* The radius is in columns. */
static void draw_glow(const struct view *view, struct point centre, int radius, uint8_t ground)
{
	if (!view_nears(view, centre, radius))
		return;
	for (int y = centre.y - radius / 2; y <= centre.y + radius / 2; y++) {
		const struct chord chord = view_chord(view, centre, radius, y);

		if (chord.left < chord.right)
			canvas_erase(view->canvas,
			             (struct rect){chord.left, y, chord.right - chord.left, 1},
			             ground);
	}
}

void beacon_draw_rings(const struct view *view)
{
	const struct scene *scene = view->from.scene;
	const struct point centre = view_locate(view, scene->wave.beacon);
	const fixed haven = scene->round.haven;
	const fixed bank_reach = view->from.player->stats.bank_reach;

	if (haven > 0 && view->shaded)
		draw_glow(view, centre, int_min(haven / CELL_WIDTH + 1, WORLD_ROWS), HAVEN_GROUND);
	if (view->scrum)
		return;
	if (haven > 0)
		view_ring(view, scene->wave.beacon, haven, ring_dots[view->detail], INK_SURF);
	for (int side = -1; side <= 1 && haven > 0 && view->detail == DETAIL_FULL; side += 2)
		canvas_text(view->canvas, centre.x - (int)strlen(HAVEN_LABEL) / 2,
		            centre.y + side * (haven / CELL_HEIGHT), HAVEN_LABEL, INK_BLUE);
	if (bank_reach > BEACON_RIM)
		view_ring(view, scene->wave.beacon, bank_reach, ring_dots[view->detail], INK_BLUE);
}

void beacon_draw(const struct view *view)
{
	static const struct {
		int radius;
		uint8_t ground;
	} glows[] = {{9, 18}, {6, 19}};
	const struct vec beacon = view->from.scene->wave.beacon;
	const struct point centre = view_locate(view, beacon);
	const bool calling = view->from.player->chain > 0 && view_beat(view, BEACON_BEAT);

	if (!view_sees(view, beacon))
		return;
	for (size_t i = 0; i < (view->scrum ? 1 : COUNT_OF(glows)) && view->shaded; i++)
		draw_glow(view, centre, glows[i].radius, glows[i].ground);
	if (view->scrum)
		view_sprite(view, centre, GLYPH_HOME, glyphs_beacon.ink);
	else
		view_sprite(view, centre, calling ? glyphs_beacon.other : glyphs_beacon.sprite,
		            glyphs_beacon.ink);
}
