#include <stddef.h>
#include <string.h>

#include "draw/field/field.h"
#include "draw/field/shrike_sprite.h"
#include "draw/glyphs.h"

enum {
	IDLE_BEAT = 12,    /* ticks */
	SPRITE_REACH = 20, /* cells from a unit's centre to the furthest mark beside it */
	WING_BEAT = 7,
	WARNING_BEAT = 6,
	ARROW_GAP = ROWS(2),
	GLOW_RANGE = ROWS(10), /* a ground doubles the bytes that a moving thing takes */
	LANCE_TAIL = 4,        /* half rows */
	DANGER_RANGE = ROWS(13),
	LEAN_BOLT_RANGE = ROWS(5),
};

static void put(const struct view *view, struct vec position, char glyph, enum ink ink)
{
	const struct point at = view_locate(view, position);

	canvas_put(view->canvas, at.x, at.y, (unsigned char)glyph, ink);
}

static void flank(const struct view *view, struct point at, const char *sprite, char left,
                  char right, enum ink ink)
{
	const int reach = (int)strcspn(sprite, "\n") / 2 + 1;

	canvas_put(view->canvas, at.x - reach, at.y, (unsigned char)left, ink);
	canvas_put(view->canvas, at.x + reach, at.y, (unsigned char)right, ink);
}

static const char *frame_of(const struct view *view, const struct look *look, int32_t beat)
{
	return look->other && view_beat(view, beat) ? look->other : look->sprite;
}

static const char *sprite_of(const struct view *view, const struct scene_unit *unit)
{
	const struct look *look = glyphs_unit(unit->kind);

	if (unit->state == STATE_ARRIVING)
		return look->arriving ? look->arriving : GLYPH_ARRIVING;
	if (unit->kind == UNIT_AMMO)
		return glyphs_pickup(unit->cargo);
	if (unit->state == STATE_ATTACKING && look->attack)
		return look->attack;
	return frame_of(view, look, IDLE_BEAT);
}

/* Fog never hides an attack, or the warning of one. */
static bool in_sight(const struct view *view, const struct scene_unit *unit)
{
	return view_sees(view, unit->body.position) || unit->state == STATE_WARNING ||
	       unit->state == STATE_ATTACKING || unit->state == STATE_BRISTLING ||
	       unit->state == STATE_ARRIVING;
}

static bool is_drawn(const struct view *view, const struct scene_unit *unit)
{
	return view_nears(view, view_locate(view, unit->body.position), SPRITE_REACH) &&
	       in_sight(view, unit);
}

/* Gives the marks of a sprite a ground. */
static void underlay(const struct view *view, struct point at, const char *sprite, uint8_t ground)
{
	const int width = (int)strcspn(sprite, "\n");
	const int height = ((int)strlen(sprite) + 1) / (width + 1);

	for (int i = 0; sprite[i]; i++)
		if (sprite[i] > ' ')
			canvas_paint(view->canvas, at.x - width / 2 + i % (width + 1),
			             at.y - height / 2 + i / (width + 1), ground);
}

static void draw_unit(const struct view *view, const struct scene_unit *unit)
{
	if (!is_drawn(view, unit))
		return;
	if (unit->kind == UNIT_SHRIKE) {
		shrike_sprite_draw_body(view, unit);
		return;
	}

	const struct point at = view_locate(view, unit->body.position);
	const struct look *look = glyphs_unit(unit->kind);
	const char *sprite = sprite_of(view, unit);
	const bool lit = unit->state == STATE_ATTACKING ||
	                 (unit->state == STATE_WARNING && view_beat(view, WARNING_BEAT));

	if (unit->state == STATE_WARNING && !look->minor)
		flank(view, at, sprite, GLYPH_WARNING, GLYPH_WARNING, INK_DANGER_PLATE);
	view_sprite(view, at, sprite, lit ? INK_DANGER_PLATE : look->ink);
	if (unit->hostile && unit->state != STATE_ARRIVING &&
	    scene_near(&view->from, unit, GLOW_RANGE))
		underlay(view, at, sprite, GROUND_DANGER);
	if (unit->targeted)
		flank(view, at, sprite, GLYPH_TARGET_LEFT, GLYPH_TARGET_RIGHT, INK_SHRIKE);
	if (unit->state == STATE_HOLDING)
		view_sprite(view, (struct point){at.x, at.y + 1}, glyphs_unit(UNIT_DRIFTER)->sprite,
		            INK_DRIFTER);
}

static void draw_cloud(const struct view *view, const struct scene_shot *shot,
                       const struct look *look)
{
	const int rows = shot->cloud / CELL_HEIGHT;
	const struct point centre = view_locate(view, shot->body.position);
	const int64_t square = (int64_t)shot->cloud * shot->cloud;
	/* Seven others' would fog the field, and on a slow link even one is dear. */
	const int own_step = view->detail == DETAIL_FULL ? 1 : 2;
	const int step = view_is_another(view, shot->owner) ? 3 : own_step;

	if (!view_nears(view, centre, SPRITE_REACH + 2 * rows))
		return;
	for (int y = -rows; y <= rows; y += step)
		for (int x = -2 * rows; x <= 2 * rows; x++)
			if (int_wrap(x + 2 * y + 2 * view_beat(view, WING_BEAT), 4) == 0 &&
			    vec_square((struct vec){x * CELL_WIDTH, y * CELL_HEIGHT}) < square)
				view_sprite(view, (struct point){centre.x + x, centre.y + y},
				            look->sprite, look->ink);
}

static void draw_shot(const struct view *view, const struct scene_shot *shot)
{
	const struct look *look = glyphs_shot(shot->kind);
	const struct body *body = &shot->body;

	if (shot->cloud > 0) {
		draw_cloud(view, shot, look);
	} else if (shot->kind == SHOT_BOLT && shot->owner == view->from.number &&
	           upgrade_is_in(view->from.player->upgrades, UPGRADE_HAMMER)) {
		for (int32_t back = 0; back < 3; back++)
			put(view, vec_ahead(body->position, body->heading, -back * CELL_WIDTH),
			    glyphs_stroke(body->heading), INK_BOLD);
	} else if (shot->kind == SHOT_BOLT) {
		put(view, body->position, glyphs_stroke(body->heading),
		    view_is_another(view, shot->owner) ? INK_BLUE : look->ink);
	} else {
		for (int32_t back = shot->kind == SHOT_LANCE ? LANCE_TAIL : 0; back >= 0; back--)
			put(view, vec_ahead(body->position, body->heading, -back * CELL_WIDTH),
			    *frame_of(view, look, 2), look->ink);
	}
}

static void draw_enemies(const struct view *view, fixed range, bool shrikes)
{
	const struct scene *scene = view->from.scene;

	for (int32_t i = 0; i < scene->unit_count; i++) {
		const struct scene_unit *unit = &scene->units[i];

		if (unit->hostile && (unit->kind == UNIT_SHRIKE) == shrikes &&
		    unit->state != STATE_FADING &&
		    vec_within(view->from.ship->body.position, unit->body.position, range))
			draw_unit(view, unit);
	}
}

/* The smaller a danger, the later it is drawn. */
static void draw_hostiles(const struct view *view, fixed range)
{
	const struct scene *scene = view->from.scene;
	const struct vec ship = view->from.ship->body.position;

	draw_enemies(view, range, true);
	draw_enemies(view, range, false);
	for (int32_t i = 0; i < scene->shot_count; i++)
		if (scene->shots[i].owner == NOBODY &&
		    vec_within(ship, scene->shots[i].body.position, range))
			draw_shot(view, &scene->shots[i]);
}

/* The ground that a charge will sweep, as wide as the charger. */
static void draw_lane(const struct view *view, const struct scene_unit *unit)
{
	const struct body *body = &unit->body;
	const struct point at = view_locate(view, body->position);
	const struct vec ahead = vec_polar(body->heading, ROWS(1));
	const struct vec end = vec_polar(body->heading, unit->aim);
	const int margin = body->radius / CELL_WIDTH + 1;

	for (int y = int_min(end.y / CELL_HEIGHT, 0) - margin;
	     y <= int_max(end.y / CELL_HEIGHT, 0) + margin; y++) {
		for (int x = int_min(end.x / CELL_WIDTH, 0) - margin;
		     x <= int_max(end.x / CELL_WIDTH, 0) + margin; x++) {
			const fixed along = x * ahead.x / 2 + y * ahead.y;
			const fixed aside = x * ahead.y / 2 - y * ahead.x;
			const struct point cell = {at.x + x, at.y + y};

			if (along > 0 && along <= unit->aim && int_abs(aside) <= body->radius &&
			    view_is_clear(view, cell))
				canvas_erase(view->canvas, (struct rect){cell.x, cell.y, 1, 1},
				             GROUND_DANGER);
		}
	}
}

/* Arrows along the line of a charge. Those of a lunge light up like a fuse, as its time runs out.
 */
static void draw_aim(const struct view *view, const struct scene_unit *unit)
{
	const bool lunge = unit->kind == UNIT_SHRIKE;
	const fixed step = lunge ? CELL_WIDTH : ARROW_GAP;
	const int64_t burnt = lunge && view->animated ? (int64_t)unit->aim * unit->state_ticks /
	                                                        int_max(unit->state_span, 1)
	                                              : 0;
	const struct point from = view_locate(view, unit->body.position);

	if (lunge && view->detail == DETAIL_FULL)
		draw_lane(view, unit);
	for (fixed along = step; along <= unit->aim; along += step) {
		const struct point at = view_offset(from, vec_polar(unit->body.heading, along));

		canvas_put(view->canvas, at.x, at.y,
		           (unsigned char)glyphs_arrow(unit->body.heading),
		           along <= burnt ? INK_DANGER_PLATE : INK_DANGER);
	}
}

/* Wings and lines of aim touch nothing, so they go under all that does. */
static void draw_traces(const struct view *view, const struct scene_unit *unit)
{
	if (unit->kind == UNIT_SHRIKE && is_drawn(view, unit))
		shrike_sprite_draw_wings(view, unit);
	if (unit->aim > 0)
		draw_aim(view, unit);
}

/* On a slow link, a bolt shows only that the gun is firing. */
static bool worth_showing(const struct view *view, const struct scene_shot *shot)
{
	if (view->scrum && view_is_another(view, shot->owner) &&
	    view->from.scene->rules == RULES_CREW)
		return false;
	if ((view->detail != DETAIL_FULL || view->scrum) && shot->kind == SHOT_BOLT &&
	    view_is_another(view, shot->owner))
		return view->from.scene->rules == RULES_RIVALS &&
		       vec_within(view->from.ship->body.position, shot->body.position,
		                  LEAN_BOLT_RANGE);
	return view->detail == DETAIL_FULL || shot->kind != SHOT_BOLT ||
	       vec_within(view->from.ship->body.position, shot->body.position, LEAN_BOLT_RANGE);
}

void bodies_draw(const struct view *view)
{
	const struct scene *scene = view->from.scene;

	for (int32_t i = 0; i < scene->unit_count; i++)
		draw_traces(view, &scene->units[i]);
	for (int32_t i = 0; i < scene->shot_count; i++)
		if (scene->shots[i].owner != NOBODY && worth_showing(view, &scene->shots[i]))
			draw_shot(view, &scene->shots[i]);
	for (int32_t i = 0; i < scene->unit_count; i++)
		if (!scene->units[i].hostile && scene->units[i].owner == NOBODY &&
		    scene->units[i].state == STATE_ROAMING && scene->units[i].kind != UNIT_POD)
			draw_unit(view, &scene->units[i]);
}

void bodies_draw_hostiles(const struct view *view)
{
	draw_hostiles(view, WORLD_WIDTH);
}

void bodies_draw_dangers(const struct view *view)
{
	draw_hostiles(view, DANGER_RANGE);
}
