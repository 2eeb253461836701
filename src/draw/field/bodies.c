#include <stddef.h>
#include <string.h>

#include "draw/field/field.h"
#include "draw/field/shrike_sprite.h"
#include "draw/glyphs.h"

enum {
	IDLE_BEAT = 12,    /* ticks */
	SPRITE_REACH = 14, /* cells from a unit's centre to the furthest mark beside it */
	WING_BEAT = 7,
	WARNING_BEAT = 5,
	AIM_LINE_STEP = ROWS(2),
	LANCE_TAIL = 4, /* half rows */
	DANGER_RANGE = ROWS(13),
	BARE_BOLT_RANGE = ROWS(5),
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
	static const char *const embers[] = {"\\ /\n * \n/ \\", "' '\n + \n, ,", "."};
	const struct look *look = glyphs_unit(unit->kind);

	if (unit->state == STATE_FADING)
		return embers[int_min(int_min(unit->state_ticks, unit->state_span) * 3 /
		                              int_max(unit->state_span, 1),
		                      2)];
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

static void draw_unit(const struct view *view, const struct scene_unit *unit)
{
	const struct point at = view_locate(view, unit->body.position);
	const struct rect area = view->area;

	if (!canvas_holds((struct rect){area.left - SPRITE_REACH, area.top - SPRITE_REACH,
	                                area.width + 2 * SPRITE_REACH,
	                                area.height + 2 * SPRITE_REACH},
	                  at.x, at.y) ||
	    !in_sight(view, unit))
		return;

	if (unit->kind == UNIT_SHRIKE && unit->state != STATE_FADING) {
		shrike_sprite_draw(view, unit);
		return;
	}

	const char *sprite = sprite_of(view, unit);
	enum ink ink = glyphs_unit(unit->kind)->ink;

	if (unit->state == STATE_WARNING) {
		if (!glyphs_unit(unit->kind)->minor)
			flank(view, at, sprite, GLYPH_WARNING, GLYPH_WARNING, INK_ALARM);
		ink = view_beat(view, WARNING_BEAT) ? INK_ALARM : ink;
	}
	view_sprite(view, at, sprite, unit->state == STATE_FADING ? INK_GREY : ink);
	if (unit->targeted)
		flank(view, at, sprite, GLYPH_TARGET_LEFT, GLYPH_TARGET_RIGHT, INK_MAGENTA);
	if (unit->state == STATE_HOLDING)
		view_sprite(view, (struct point){at.x, at.y + 1}, glyphs_unit(UNIT_DRIFTER)->sprite,
		            INK_GREEN);
}

static void draw_cloud(const struct view *view, const struct scene_shot *shot,
                       const struct look *look)
{
	const int rows = shot->cloud / CELL_HEIGHT;
	const struct point centre = view_locate(view, shot->body.position);
	/* Seven others' would fog the field. */
	const int step = view_is_another(view, shot->owner) ? 3 : 1;

	for (int y = -rows; y <= rows; y += step)
		for (int x = -2 * rows; x <= 2 * rows; x++)
			if (int_wrap(x + 2 * y + 2 * view_beat(view, WING_BEAT), 4) == 0 &&
			    vec_length((struct vec){x * CELL_WIDTH, y * CELL_HEIGHT}) < shot->cloud)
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

static void draw_hostiles(const struct view *view, fixed range)
{
	const struct scene *scene = view->from.scene;
	const struct vec ship = view->from.ship->body.position;

	for (int32_t i = 0; i < scene->unit_count; i++)
		if (scene->units[i].hostile && scene->units[i].state != STATE_FADING &&
		    vec_within(ship, scene->units[i].body.position, range))
			draw_unit(view, &scene->units[i]);
	for (int32_t i = 0; i < scene->shot_count; i++)
		if (scene->shots[i].owner == NOBODY &&
		    vec_within(ship, scene->shots[i].body.position, range))
			draw_shot(view, &scene->shots[i]);
}

/* Embers and lines of aim are not things in the field, so they go under all that is. */
static void draw_traces(const struct view *view, const struct scene_unit *unit)
{
	if (unit->state == STATE_FADING && view->detail != DETAIL_BARE)
		draw_unit(view, unit);
	if (unit->kind == UNIT_SHRIKE && in_sight(view, unit))
		shrike_sprite_draw_wake(view, unit);

	const fixed step = unit->kind == UNIT_SHRIKE ? AIM_LINE_STEP / 2 : AIM_LINE_STEP;
	for (fixed along = step; along <= unit->aim; along += step)
		put(view, vec_ahead(unit->body.position, unit->body.heading, along), GLYPH_AIM,
		    unit->kind == UNIT_SHRIKE ? INK_RED : INK_ORANGE);
}

/* At a few frames a second, a bolt shows only that the gun is firing. */
static bool worth_showing(const struct view *view, const struct scene_shot *shot)
{
	if (view->detail != DETAIL_FULL && shot->kind == SHOT_BOLT &&
	    view_is_another(view, shot->owner))
		return view->from.scene->rules == RULES_RIVALS &&
		       vec_within(view->from.ship->body.position, shot->body.position,
		                  BARE_BOLT_RANGE);
	return view->detail != DETAIL_BARE || shot->kind != SHOT_BOLT ||
	       vec_within(view->from.ship->body.position, shot->body.position, BARE_BOLT_RANGE);
}

void bodies_draw(const struct view *view)
{
	const struct scene *scene = view->from.scene;

	for (int32_t i = 0; i < scene->shot_count; i++)
		if (scene->shots[i].owner != NOBODY && worth_showing(view, &scene->shots[i]))
			draw_shot(view, &scene->shots[i]);
	for (int32_t i = 0; i < scene->unit_count; i++)
		draw_traces(view, &scene->units[i]);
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
