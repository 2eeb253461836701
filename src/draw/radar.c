/* The radar is centred on the ship. What lies beyond its range sits on its rim. */
#include "draw/glyphs.h"
#include "draw/layers.h"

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
	const struct vec offset = vec_offset(radar->view->from.ship->body.position, position);
	const fixed row = 2 * RANGE_DOWN / (2 * radar->reach.y + 1);
	const int x = int_floor_div(offset.x + row / 4, row / 2);
	const int y = int_floor_div(offset.y + row / 2, row);

	canvas_put(radar->view->canvas,
	           radar->centre.x + int_clamp(x, -radar->reach.x, radar->reach.x),
	           radar->centre.y + int_clamp(y, -radar->reach.y, radar->reach.y),
	           (unsigned char)glyph, ink);
}

/* One cell can hold several things, so each layer is drawn over those before it. */
enum layer {
	LAYER_NONE,
	LAYER_PICKUPS,
	LAYER_DRIFTERS,
	LAYER_TARGETS,
	LAYER_ENEMIES,
	LAYER_SHIPS,
};

static enum layer layer_of(const struct scene_unit *unit)
{
	if (unit->targeted)
		return LAYER_TARGETS;
	if (!glyphs_unit(unit->kind)->blip || unit->state == STATE_FADING ||
	    unit->state == STATE_TOWED)
		return LAYER_NONE;
	if (unit->hostile)
		return LAYER_ENEMIES;
	if (unit->kind == UNIT_SHIP)
		return LAYER_SHIPS;
	return unit->kind == UNIT_DRIFTER ? LAYER_DRIFTERS : LAYER_PICKUPS;
}

static void blip_layer(const struct radar *radar, enum layer layer)
{
	const struct scene *scene = radar->view->from.scene;

	for (int32_t i = 0; i < scene->unit_count; i++) {
		const struct scene_unit *unit = &scene->units[i];
		const struct look *look = glyphs_unit(unit->kind);

		if (layer_of(unit) != layer)
			continue;
		if (layer == LAYER_TARGETS)
			blip(radar, unit->body.position, TARGET_BLIP, INK_MAGENTA);
		else
			blip(radar, unit->body.position, look->blip,
			     layer == LAYER_SHIPS ? INK_PLAIN : look->ink);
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
	blip_layer(&radar, LAYER_PICKUPS);
	blip(&radar, view->from.scene->wave.beacon, glyphs_beacon.blip, glyphs_beacon.ink);
	for (enum layer layer = LAYER_DRIFTERS; layer <= LAYER_SHIPS; layer++)
		blip_layer(&radar, layer);
	return box;
}
