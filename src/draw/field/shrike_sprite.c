#include "draw/field/shrike_sprite.h"

#include "base/text.h"
#include "draw/field/shrike_forms.h"
#include "draw/glyphs.h"

enum {
	/* Ticks for each of the four frames of a wing beat. */
	WING_BEAT = 6,
	FRANTIC_BEAT = 3,
	TIRED_BEAT = 12,
	DIVE_SWEEP = DEGREES(40),       /* of each wing, from straight behind */
	BODY_ROW = CELL_HEIGHT * 9 / 8, /* rounds off the corners of its body */
	QUILLS = 12,
	PLATE_WIDTH = 3,
};

struct mood {
	enum shrike_pose pose;
	const char *face;
	bool glaring; /* it is about to kill */
};

/* In a recording from before the voyage, which lacks the bank's reach, any touch did. */
static bool kills_by_touch(const struct view *view, const struct scene_unit *shrike)
{
	return shrike->state == STATE_ATTACKING ||
	       (view->from.player->stats.bank_reach == 0 && shrike->state != STATE_ENTERING &&
	        shrike->state != STATE_FADING);
}

static enum shrike_pose flapping(const struct view *view, int32_t ticks)
{
	static const enum shrike_pose beat[] = {POSE_WINGS_LEVEL, POSE_WINGS_UP, POSE_WINGS_LEVEL,
	                                        POSE_WINGS_DOWN};

	return beat[view->animated ? int_wrap(view->from.scene->ticks / ticks, COUNT_OF(beat)) : 0];
}

static struct mood mood_of(const struct view *view, const struct scene_unit *shrike)
{
	const bool twitch = view_beat(view, WING_BEAT);

	switch (shrike->state) {
	case STATE_WARNING:
		return (struct mood){POSE_REARED, "OVO", true};
	case STATE_ATTACKING:
		return (struct mood){POSE_FOLDED, ">V<", true};
	case STATE_BRISTLING:
		return (struct mood){POSE_REARED, "*V*", true};
	case STATE_RAGING:
		return (struct mood){twitch ? POSE_WINGS_UP : POSE_REARED, "#V#", false};
	case STATE_HOLDING:
		return (struct mood){POSE_FOLDED, "^V^", false};
	case STATE_FEEDING:
		return (struct mood){POSE_FOLDED, twitch ? "-v-" : "-V-", false};
	case STATE_RESTING:
		return (struct mood){view_beat(view, TIRED_BEAT) ? POSE_FOLDED : POSE_WINGS_DOWN,
		                     "-V-", false};
	case STATE_FLEEING:
		return (struct mood){flapping(view, FRANTIC_BEAT), "xVx", false};
	case STATE_FADING:
		return (struct mood){POSE_WINGS_UP, "XVX", false};
	default:
		if (shrike->frenzy >= 100)
			return (struct mood){flapping(view, FRANTIC_BEAT), "OVO", false};
		return (struct mood){flapping(view, WING_BEAT), shrike->frenzy > 0 ? "oVo" : "'V'",
		                     false};
	}
}

int shrike_sprite_clearance(const struct view *view, const struct scene_unit *shrike)
{
	return shrike_form_of(view->from.scene, shrike).rows / 2 + 1;
}

static void put_filled(const struct view *view, struct point at, char glyph, enum ink ink,
                       uint8_t ground)
{
	canvas_put(view->canvas, at.x, at.y, (unsigned char)glyph, ink);
	canvas_paint(view->canvas, at.x, at.y, ground);
}

/* Wings swept back along its path make a barbed arrowhead of it, at any heading. */
static void draw_dive(const struct view *view, const struct scene_unit *shrike, struct point at)
{
	const struct body *body = &shrike->body;
	const struct vec ahead = vec_polar(body->heading, ROWS(1));
	const fixed length = body->radius * 2 + ROWS(2);
	const int rows = length * 3 / 2 / CELL_HEIGHT;

	for (int y = -rows; y <= rows; y++) {
		for (int x = -2 * rows; x <= 2 * rows; x++) {
			const fixed behind = body->radius - (x * ahead.x / 2 + y * ahead.y);
			const fixed aside = x * ahead.y / 2 - y * ahead.x;
			const fixed width = int_abs(aside);

			if (width * 7 / 4 <= behind + CELL_WIDTH &&
			    behind <= length * 4 / 5 + width * 2 / 3 &&
			    behind <= length + body->radius)
				put_filled(view, (struct point){at.x + x, at.y + y},
				           glyphs_stroke(body->heading +
				                         (aside > 0 ? -DIVE_SWEEP : DIVE_SWEEP)),
				           INK_DANGER, GROUND_DANGER);
		}
	}
}

static void draw_quills(const struct view *view, const struct scene_unit *shrike, struct point at)
{
	const fixed reach = shrike->body.radius + ROWS(2) + view_beat(view, WING_BEAT) * CELL_WIDTH;

	for (angle heading = 0; heading < FULL_TURN; heading += FULL_TURN / QUILLS)
		for (fixed along = reach - ROWS(1); along <= reach;
		     along += glyphs_stroke_length(heading))
			view_sprite(view, view_offset(at, vec_polar(heading, along)),
			            (const char[]){glyphs_stroke(heading), '\0'}, INK_DANGER);
}

/* A plate to each place, from the breast outwards, for as far as the wings can carry them. */
static void draw_armour(const struct view *view, const struct scene_unit *shrike, struct point at)
{
	static const struct point places[] = {{0, 0}, {0, 1}, {0, -1}, {1, 0}, {1, 1},  {1, -1},
	                                      {2, 0}, {0, 2}, {0, -2}, {2, 1}, {2, -1}, {1, 2}};
	const struct scene_fight *fight = &view->from.scene->wave.fight;
	const bool eaten = fight->boss == BOSS_WIDOW;
	const int first = shrike->body.radius / CELL_WIDTH + 2;

	for (int plate = 0; plate < int_min(fight->armour, 2 * COUNT_OF(places)); plate++) {
		const struct point place = places[plate / 2];
		const int out = first + place.x * PLATE_WIDTH - int_abs(place.y);
		const struct point middle = {at.x + (plate % 2 ? out : -out), at.y + place.y};

		view_sprite(view, middle, eaten ? "(x)" : "[=]", eaten ? INK_EATEN : INK_ARMOUR);
	}
}

/* The sparks of a hit go behind the wings, and so must light them to be seen. */
static bool has_spark(const struct view *view, struct point cell)
{
	return canvas_row(view->canvas, cell.y)[cell.x].ink == INK_SPARK_FIRE;
}

/* As it dies its wings are thrown apart, and come to pieces. */
static void draw_plumage(const struct view *view, const struct scene_unit *shrike, struct point at,
                         const struct shrike_form *form)
{
	const enum shrike_pose pose = mood_of(view, shrike).pose;
	const int reach = shrike_form_reach(form);
	const int torn = shrike->state == STATE_FADING && view->animated
	                         ? int_clamp(shrike->state_ticks, 0, SECONDS(1))
	                         : 0;

	for (int y = -form->rows / 2; y <= form->rows / 2; y++) {
		for (int x = -reach; x <= reach; x++) {
			const char glyph = shrike_form_glyph(form, pose, x, y);
			const struct point cell = {at.x + x + x * torn / reach,
			                           at.y + y + y * torn / 12};

			if (glyph == ' ' || !view_is_clear(view, cell))
				continue;
			canvas_put(view->canvas, cell.x, cell.y, (unsigned char)glyph,
			           has_spark(view, cell) ? INK_BOLT : form->ink);
			/* A mark that leaves most of its cell empty is an edge, outside the mass.
			 */
			if (view->detail == DETAIL_FULL && !strchr("_.,'-", glyph))
				canvas_paint(view->canvas, cell.x, cell.y, form->wings);
		}
	}
}

static void draw_call(const struct view *view, const struct scene_unit *shrike, struct point at)
{
	char call[32];

	text_format(call, sizeof call, " SHOOT x%d ", shrike->grip);
	at.y += shrike_sprite_clearance(view, shrike);
	view_label(view, at, call, INK_SCORE_PLATE);
}

void shrike_sprite_draw_wings(const struct view *view, const struct scene_unit *shrike)
{
	const struct point at = view_locate(view, shrike->body.position);
	const struct shrike_form form = shrike_form_of(view->from.scene, shrike);

	if (shrike->state == STATE_ATTACKING) {
		draw_dive(view, shrike, at);
		return;
	}
	draw_plumage(view, shrike, at, &form);
	if (shrike->state == STATE_BRISTLING)
		draw_quills(view, shrike, at);
	draw_armour(view, shrike, at);
	if (shrike->state == STATE_HOLDING && view_shows(view, at))
		draw_call(view, shrike, at);
}

static void draw_catch(const struct view *view, const struct scene_unit *shrike, struct point at)
{
	const struct point beak = {at.x, at.y + 1};

	if (shrike->state == STATE_FEEDING) {
		view_sprite(view, (struct point){at.x, at.y + 2},
		            view_beat(view, WING_BEAT) ? ". ," : ",'.", INK_DRIFTER);
		return;
	}
	/* The drifter shrinks as its time runs out. */
	view_sprite(view, beak,
	            shrike->state_ticks < shrike->state_span * 2 / 3 ? "(o)" : GLYPH_TOWED,
	            INK_CHAIN);
}

void shrike_sprite_draw_body(const struct view *view, const struct scene_unit *shrike)
{
	const struct point at = view_locate(view, shrike->body.position);
	const struct shrike_form form = shrike_form_of(view->from.scene, shrike);
	const struct mood mood = mood_of(view, shrike);
	const enum ink ink = kills_by_touch(view, shrike) ? INK_DANGER_PLATE : INK_BOLD;
	const int64_t radius = shrike->body.radius;
	const int reach = int_clamp(shrike->body.radius / CELL_WIDTH, 0, shrike_form_reach(&form));
	const int rows = int_min(reach / 2, form.rows / 2);

	for (int y = -rows; y <= rows; y++)
		for (int x = -reach; x <= reach; x++)
			if (vec_square((struct vec){x * CELL_WIDTH, y * BODY_ROW}) <=
			    radius * radius)
				put_filled(view, (struct point){at.x + x, at.y + y},
				           shrike_form_glyph(&form, mood.pose, x, y), ink,
				           form.body);
	view_sprite(view, at, mood.face, mood.glaring ? INK_DANGER_PLATE : ink);
	if (shrike->state == STATE_HOLDING || shrike->state == STATE_FEEDING)
		draw_catch(view, shrike, at);
}
