/* The radar is centred on the ship. What lies beyond its range sits on its rim. */
#include "draw/glyphs.h"
#include "draw/hud/hud.h"
#include "draw/text/page.h"
#include "draw/text/pilots.h"

enum {
	RANGE_DOWN = ROWS(35),
	LEAST_REACH = 2, /* rows: with fewer, most things would share a row */
	ROOMY = 20 /* rows of field */,
	TARGET_BLIP = '!',
};

struct radar {
	const struct view *view;
	struct point centre, reach; /* in cells */
	bool small;                 /* it leaves out pick-ups */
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
	LAYER_PODS,
};

static enum layer layer_of(const struct scene_unit *unit)
{
	if (unit->kind == UNIT_POD)
		return LAYER_PODS;
	if (unit->targeted)
		return LAYER_TARGETS;
	if (!glyphs_unit(unit->kind)->blip || unit->kind == UNIT_SHIP ||
	    unit->state == STATE_FADING || unit->state == STATE_TOWED ||
	    unit->state == STATE_SEIZED)
		return LAYER_NONE;
	if (unit->hostile)
		return LAYER_ENEMIES;
	return unit->kind == UNIT_DRIFTER ? LAYER_DRIFTERS : LAYER_PICKUPS;
}

static void blip_unit(const struct radar *radar, const struct scene_unit *unit)
{
	const struct look *look = glyphs_unit(unit->kind);

	if (unit->targeted && unit->kind != UNIT_POD)
		blip(radar, unit->body.position, TARGET_BLIP, INK_MAGENTA);
	else
		blip(radar, unit->body.position, look->blip, look->ink);
}

/* The best last, so that the leader is not hidden. */
static void blip_other_ships(const struct radar *radar)
{
	const struct viewpoint *from = &radar->view->from;
	const struct pilot_list pilots = pilots_ranked(from->scene);

	for (int i = pilots.count - 1; i >= 0; i--) {
		const int32_t player = pilots.list[i];
		const struct viewpoint other = scene_viewpoint(from->scene, player);

		if (player != from->number && pilots_flying(from->scene, player))
			blip(radar, other.ship->body.position, pilots_mark(from, player),
			     pilots_ink(from, player));
	}
}

static void blip_all(const struct radar *radar)
{
	const struct scene *scene = radar->view->from.scene;
	const int32_t count = scene->unit_count;
	uint8_t layers[MAX_UNITS];

	for (int32_t i = 0; i < count; i++)
		layers[i] = (uint8_t)layer_of(&scene->units[i]);
	for (enum layer layer = radar->small ? LAYER_DRIFTERS : LAYER_PICKUPS; layer <= LAYER_PODS;
	     layer++) {
		if (layer == LAYER_DRIFTERS)
			blip(radar, scene->wave.beacon, glyphs_beacon.blip, glyphs_beacon.ink);
		if (layer == LAYER_ENEMIES)
			blip_other_ships(radar);
		for (int32_t i = 0; i < count; i++)
			if (layers[i] == layer)
				blip_unit(radar, &scene->units[i]);
	}
	/* The radar may be centred on a friend's ship, for a pilot who has none. */
	if (radar->view->from.ship == &scene->units[radar->view->from.player->ship])
		blip(radar, radar->view->from.ship->body.position, glyphs_unit(UNIT_SHIP)->blip,
		     INK_PLAIN);
}

/* With no ground to set it off, it has a line along the two sides that face the field. */
static void draw_edge(struct canvas *canvas, struct rect box)
{
	const int foot = box.top + box.height - 1;

	for (int y = box.top; y <= foot; y++)
		canvas_put(canvas, box.left, y, y < foot ? '|' : '\'', INK_BACKDROP);
	for (int x = 1; x < box.width; x++)
		canvas_put(canvas, box.left + x, foot, '-', INK_BACKDROP);
}

struct rect radar_draw(const struct view *view)
{
	const struct rect area = view->area;
	const int down = int_clamp(int_min(area.height / 10, area.width / 30), LEAST_REACH, 5);
	const struct point reach = {2 * down + 3, down};
	const int width = 2 * reach.x + 3;
	const struct rect box = {area.left + area.width - width, area.top, width,
	                         2 * reach.y + 1 + !view->canvas->painted};
	const struct radar radar = {
		view, {box.left + reach.x + 1, box.top + reach.y}, reach, area.height < ROOMY};

	canvas_erase(view->canvas, box, PAGE_SLAB);
	if (!view->canvas->painted)
		draw_edge(view->canvas, box);
	blip_all(&radar);
	return box;
}
