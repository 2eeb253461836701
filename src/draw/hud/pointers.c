/* Pointers are words, so that none is taken for a thing in the field. */
#include "base/text.h"
#include "draw/glyphs.h"
#include "draw/hud/hud.h"
#include "draw/text/pilots.h"
#include "draw/text/words.h"

enum {
	SHRIKE_ALERT_RANGE = ROWS(32),
	OWN_AFFAIRS_RANGE = ROWS(18),
	NAME_WIDTH = 8, /* columns */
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

	if (view_shows(view, target) && !canvas_holds(avoid, target.x, target.y) &&
	    view_sees(view, position))
		return;

	/* Walks from the ship toward the target as far as the edge, the overlay or the fog. */
	const struct vec offset = vec_offset(view->from.ship->body.position, position);
	const struct point way = {offset.x / CELL_WIDTH, offset.y / CELL_HEIGHT};
	const int steps = int_max(int_max(int_abs(way.x), int_abs(way.y)), 1);
	const struct rect wider = {avoid.left - 2, avoid.top, avoid.width + 2, avoid.height};
	struct point at = ship;
	struct point next = ship;
	for (int step = 1; step <= 2 * steps && view_shows(view, next) &&
	                   !canvas_holds(wider, next.x, next.y) && view_sees_cell(view, next);
	     step++) {
		at = next;
		next = (struct point){ship.x + way.x * step / steps, ship.y + way.y * step / steps};
	}

	const bool sideways =
		next.x < area.left || next.x >= area.left + area.width ||
		(canvas_holds(wider, next.x, next.y) && at.x < wider.left) ||
		(!view_sees_cell(view, next) && int_abs(offset.x) > int_abs(offset.y));
	char text[sizeof(struct pilot_label) + 8];
	text_copy_safe(text, sizeof text, sideways && way.x < 0 ? "<< " : "");
	words_add(text, sizeof text, name);
	if (!sideways)
		words_add(text, sizeof text, way.y < 0 ? " ^" : " v");
	else if (way.x >= 0)
		words_add(text, sizeof text, " >>");
	view_label(view, make_room(view, at, sideways, text, avoid), text, ink);
}

/* In a room, what goes on far away is another's affair. */
static bool concerns(const struct view *view, const struct scene_unit *unit)
{
	return !scene_in_arena(view->from.scene) ||
	       scene_near(&view->from, unit, OWN_AFFAIRS_RANGE);
}

static void point_to_unit(const struct view *view, struct rect avoid, const struct scene_unit *unit)
{
	const struct look *look = glyphs_unit(unit->kind);
	const bool striking = unit->state == STATE_WARNING || unit->state == STATE_BRISTLING;

	if (unit->kind == UNIT_SHRIKE)
		point_to(view, avoid, unit->body.position, striking ? "!SHRIKE!" : "SHRIKE",
		         striking ? INK_DANGER_PLATE : look->ink);
	else
		point_to(view, avoid, unit->body.position, unit_kind_name((int32_t)unit->kind),
		         look->ink);
}

/* To a pod, a friend who calls or the leader. False for a pilot who is none of them. */
static bool point_to_pilot(const struct view *view, struct rect avoid, struct viewpoint other)
{
	const struct scene_pilot *pilot = &other.player->pilot;
	const bool calls = other.scene->rules == RULES_CREW &&
	                   (pilot->call == CALL_HELP || pilot->call == CALL_FOLLOW);
	const bool flies = pilots_flying(other.scene, other.number);
	struct pilot_label text;

	if (!pilot->in_pod && !(flies && (calls || pilot->leader)))
		return false;

	const struct pilot_label name = pilots_name(other.scene, other.number, NAME_WIDTH);
	if (pilot->in_pod)
		text_format(text.text, sizeof text.text, "%s's pod %ds", name.text,
		            words_seconds(pilot->air));
	else if (calls)
		text_format(text.text, sizeof text.text, "%s: %s", name.text,
		            words_call(pilot->call));
	else
		text_format(text.text, sizeof text.text, "*%s*", name.text);
	point_to(view, avoid, other.ship->body.position, text.text,
	         calls ? pilots_plate(&view->from, other.number)
	               : (pilot->in_pod ? INK_GREEN : INK_GOLD));
	return true;
}

/* Failing those, to the nearest, so that nobody feels alone in a room. */
static void point_to_pilots(const struct view *view, struct rect avoid)
{
	const struct scene *scene = view->from.scene;
	int32_t nearest = NOBODY;
	int64_t least = INT64_MAX;
	bool pointed = false;

	for (int32_t player = 1; player <= scene->player_count; player++) {
		const struct viewpoint other = scene_viewpoint(scene, player);
		const int64_t square = vec_square(
			vec_offset(view->from.ship->body.position, other.ship->body.position));

		if (player == view->from.number)
			continue;
		pointed |= point_to_pilot(view, avoid, other);
		if (pilots_flying(scene, player) && other.ship->state != STATE_AWAY &&
		    square < least) {
			least = square;
			nearest = player;
		}
	}
	if (!pointed && nearest != NOBODY)
		point_to(view, avoid, scene_viewpoint(scene, nearest).ship->body.position,
		         pilots_label(scene, nearest, NAME_WIDTH).text,
		         pilots_ink(&view->from, nearest));
}

void pointers_draw(const struct view *view, struct rect avoid)
{
	const struct scene *scene = view->from.scene;
	const struct scene_unit *drifter = scene_nearest(&view->from, UNIT_DRIFTER);
	const struct scene_unit *shrike = scene_nearest(&view->from, UNIT_SHRIKE);
	const struct scene_unit *raider =
		scene->wave.lesson == LESSON_FIRE ? scene_nearest(&view->from, UNIT_RAIDER) : NULL;

	if (scene->wave.phase != PHASE_FLYING)
		return;
	if (shrike &&
	    (scene->wave.kind == WAVE_FIGHT || shrike->state == STATE_HOLDING ||
	     view->from.player->chain_hunted ||
	     vec_within(view->from.ship->body.position, shrike->body.position, SHRIKE_ALERT_RANGE)))
		point_to_unit(view, avoid, shrike);
	if (hud_has_drifters(&scene->wave))
		point_to(view, avoid, scene->wave.beacon, "home", glyphs_beacon.ink);
	if (scene_in_arena(scene))
		point_to_pilots(view, avoid);
	if (raider)
		point_to_unit(view, avoid, raider);
	if (drifter && !view->from.player->pilot.in_pod)
		point_to_unit(view, avoid, drifter);
	for (int32_t i = 0; i < scene->unit_count; i++)
		if (scene->units[i].state == STATE_HOLDING && &scene->units[i] != shrike &&
		    concerns(view, &scene->units[i]))
			point_to_unit(view, avoid, &scene->units[i]);
	/* On a small screen an attack can be prepared just out of sight. */
	for (int32_t i = 0; i < scene->unit_count; i++)
		if (scene->units[i].state == STATE_WARNING && &scene->units[i] != shrike &&
		    !glyphs_unit(scene->units[i].kind)->minor && concerns(view, &scene->units[i]))
			point_to(view, avoid, scene->units[i].body.position, "!", INK_DANGER_PLATE);
}
