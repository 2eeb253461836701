/* The radar is centred on the ship. What lies beyond its range sits on its rim. */
#include "draw/draw.h"
#include "draw/glyphs.h"

enum {
	RANGE_DOWN = ROWS(44),
	TARGET_BLIP = '!',
};

struct radar {
	const struct view *view;
	struct point centre, reach; /* in cells */
};

static void blip(const struct radar *radar, struct vec position, char glyph, enum ink ink)
{
	const struct vec offset = vec_offset(radar->view->scene->ship.body.position, position);
	const fixed row = 2 * RANGE_DOWN / (2 * radar->reach.y + 1);
	const int x = int_floor_div(offset.x + row / 4, row / 2);
	const int y = int_floor_div(offset.y + row / 2, row);

	canvas_put(radar->view->canvas,
	           radar->centre.x + int_clamp(x, -radar->reach.x, radar->reach.x),
	           radar->centre.y + int_clamp(y, -radar->reach.y, radar->reach.y),
	           (unsigned char)glyph, ink);
}

static void blip_all(const struct radar *radar, enum unit_kind kind, bool targeted)
{
	const struct scene *scene = radar->view->scene;
	const struct look *look = glyphs_unit(kind);

	for (int32_t i = 0; i < scene->unit_count; i++) {
		const struct scene_unit *unit = &scene->units[i];

		if (unit->kind != kind || unit->targeted != targeted || unit->state == STATE_FADING)
			continue;
		if (targeted)
			blip(radar, unit->body.position, TARGET_BLIP, INK_MAGENTA);
		else if (unit->state != STATE_TOWED)
			blip(radar, unit->body.position, look->blip, look->ink);
	}
}

struct rect radar_draw(const struct view *view)
{
	const struct rect area = view->area;
	const int down = int_clamp(int_min(area.height / 10, area.width / 30), 1, 5);
	const struct point reach = {2 * down + 3, down};
	const struct rect box = {area.left + area.width - (2 * reach.x + 3), area.top,
	                         2 * reach.x + 3, 2 * reach.y + 3};
	const struct radar radar = {view, {box.left + reach.x + 1, box.top + reach.y + 1}, reach};

	canvas_box(view->canvas, box, INK_BACKDROP);
	/* The least important first: one cell can hold several. */
	blip_all(&radar, UNIT_AMMO, false);
	blip_all(&radar, UNIT_SHIELD, false);
	blip(&radar, view->scene->wave.beacon, glyphs_beacon.blip, glyphs_beacon.ink);
	blip_all(&radar, UNIT_DRIFTER, false);
	blip_all(&radar, UNIT_DRIFTER, true);
	blip_all(&radar, UNIT_SHRIKE, false);
	blip(&radar, view->scene->ship.body.position, glyphs_unit(UNIT_SHIP)->blip, INK_PLAIN);
	return box;
}
