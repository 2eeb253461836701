/* Pointers are words, so that none is taken for a thing in the field. */
#include "base/text.h"
#include "draw/glyphs.h"
#include "draw/layers.h"

enum {
	SHRIKE_ALERT_RANGE = ROWS(32),
	NUDGES = 12,
	NUDGE_COLUMNS = 3,
};

/* Slides along the edge, either way, past whatever is there already. */
static struct point make_room(const struct view *view, struct point at, bool sideways,
                              const char *text, struct rect avoid)
{
	for (int nudge = 0; nudge <= NUDGES; nudge++) {
		const int steps = nudge % 2 ? (nudge + 1) / 2 : -nudge / 2;
		const struct point tried =
			sideways ? (struct point){at.x, at.y + steps}
				 : (struct point){at.x + NUDGE_COLUMNS * steps, at.y};

		if (view_has_room(view, tried, text, avoid))
			return tried;
	}
	return at;
}

static void point_to(const struct view *view, struct rect avoid, struct vec position,
                     const char *name, enum ink ink)
{
	const struct rect area = view->area;
	const struct point ship = view_locate(view, view->from.ship->body.position);
	const struct point target = view_locate(view, position);

	if (view_shows(view, target) && !canvas_holds(avoid, target.x, target.y))
		return;

	/* Walks from the ship toward the target as far as the edge or the overlay. */
	const struct vec offset = vec_offset(view->from.ship->body.position, position);
	const struct point way = {offset.x / CELL_WIDTH, offset.y / CELL_HEIGHT};
	const int steps = int_max(int_max(int_abs(way.x), int_abs(way.y)), 1);
	const struct rect wider = {avoid.left - 2, avoid.top, avoid.width + 2, avoid.height};
	struct point at = ship;
	struct point next = ship;
	for (int step = 1;
	     step <= 2 * steps && view_shows(view, next) && !canvas_holds(wider, next.x, next.y);
	     step++) {
		at = next;
		next = (struct point){ship.x + way.x * step / steps, ship.y + way.y * step / steps};
	}

	const bool sideways = next.x < area.left || next.x >= area.left + area.width ||
	                      (canvas_holds(wider, next.x, next.y) && at.x < wider.left);
	char text[16];
	if (sideways && way.x < 0)
		text_format(text, sizeof text, "<< %s", name);
	else if (sideways)
		text_format(text, sizeof text, "%s >>", name);
	else
		text_format(text, sizeof text, way.y < 0 ? "%s ^" : "%s v", name);
	view_label(view, make_room(view, at, sideways, text, avoid), text, ink);
}

static void point_to_unit(const struct view *view, struct rect avoid, const struct scene_unit *unit)
{
	const struct look *look = glyphs_unit(unit->kind);
	const bool striking = unit->state == STATE_WARNING || unit->state == STATE_BRISTLING;

	if (unit->kind == UNIT_SHRIKE)
		point_to(view, avoid, unit->body.position, striking ? "!SHRIKE!" : "SHRIKE",
		         striking ? INK_ALARM : look->ink);
	else
		point_to(view, avoid, unit->body.position, unit_kind_name((int32_t)unit->kind),
		         look->ink);
}

void pointers_draw(const struct view *view, struct rect avoid)
{
	const struct scene *scene = view->from.scene;
	const struct scene_unit *drifter = scene_nearest(&view->from, UNIT_DRIFTER);
	const struct scene_unit *shrike = scene_nearest(&view->from, UNIT_SHRIKE);

	if (scene->wave.phase != PHASE_FLYING)
		return;
	if (shrike &&
	    (scene->wave.kind == WAVE_FIGHT || shrike->state == STATE_HOLDING ||
	     view->from.player->chain_hunted ||
	     vec_within(view->from.ship->body.position, shrike->body.position, SHRIKE_ALERT_RANGE)))
		point_to_unit(view, avoid, shrike);
	if (scene->wave.drifters > 0)
		point_to(view, avoid, scene->wave.beacon, "home", glyphs_beacon.ink);
	if (drifter)
		point_to_unit(view, avoid, drifter);
	for (int32_t i = 0; i < scene->unit_count; i++)
		if (scene->units[i].state == STATE_HOLDING && &scene->units[i] != shrike)
			point_to_unit(view, avoid, &scene->units[i]);
	/* On a small screen an attack can be prepared just out of sight. */
	for (int32_t i = 0; i < scene->unit_count; i++)
		if (scene->units[i].state == STATE_WARNING && &scene->units[i] != shrike &&
		    !glyphs_unit(scene->units[i].kind)->minor)
			point_to(view, avoid, scene->units[i].body.position, "!", INK_ALARM);
}
