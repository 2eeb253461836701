#include "draw/field/shrike_sprite.h"

#include "base/text.h"
#include "draw/glyphs.h"

enum pose {
	POSE_WINGS_DOWN,
	POSE_WINGS_UP,
	POSE_REARED,
	POSE_SWEPT,
	POSE_HUNCHED,
	POSE_COUNT
};

enum {
	SIZES_TO_A_SPRITE = 3,
	WING_BEAT = 7, /* ticks */
	FRANTIC_BEAT = 3,
	WAKE_MARKS = 5,
	PLATES_TO_A_LAYER = 6, /* three on each side */
	MOST_PLATES_SHOWN = 4 * PLATES_TO_A_LAYER,
};

/* Each has its face in the middle. */
/* clang-format off */
static const char *const sprites[][POSE_COUNT] = {
	{
		"       \n"
		"_/'V'\\_\n"
		"/  ^  \\",

		"\\_   _/\n"
		" \\'V'/ \n"
		"   ^   ",

		"\\|   |/\n"
		" \\'V'/ \n"
		"  /W\\  ",

		"<'V'>",

		"  _,_  \n"
		" /'V'\\ \n"
		"/|   |\\",
	},
	{
		"   ,^,   \n"
		"//('V')\\\\\n"
		"/  /W\\  \\",

		"\\\\_,^,_//\n"
		" \\('V')/ \n"
		"   /W\\   ",

		"\\\\|,^,|//\n"
		" \\('V')/ \n"
		"  /WWW\\  ",

		"  /^\\  \n"
		"<<'V'>>\n"
		"  \\W/  ",

		"  _,^,_  \n"
		"//('V')\\\\\n"
		"||     ||",
	},
	{
		"           \n"
		"  __,^,__  \n"
		"///('V')\\\\\\\n"
		"// \\WWW/ \\\\\n"
		"/   /^\\   \\",

		"\\\\       //\n"
		"\\\\\\_,^,_///\n"
		" \\\\('V')// \n"
		"   \\WWW/   \n"
		"    /^\\    ",

		"\\\\|     |//\n"
		"\\\\\\|,^,|///\n"
		" \\\\('V')// \n"
		"   VWWWV   \n"
		"   /^ ^\\   ",

		"  _/^\\_  \n"
		"<<('V')>>\n"
		"  \\WWW/  ",

		"           \n"
		"  __,^,__  \n"
		"///('V')\\\\\\\n"
		"|||     |||\n"
		"\\\\       //",
	},
};
/* clang-format on */

struct mood {
	enum pose pose;
	const char *face;
	enum ink ink;
};

static int sprite_size(const struct scene_unit *shrike)
{
	return int_min(shrike->size / SIZES_TO_A_SPRITE, COUNT_OF(sprites) - 1);
}

int shrike_sprite_clearance(const struct scene_unit *shrike)
{
	return sprite_size(shrike) == COUNT_OF(sprites) - 1 ? 3 : 2;
}

/* As it did in a recording from before the voyage, which also lacks this figure. */
static bool kills_by_touch(const struct view *view)
{
	return view->from.player->stats.bank_reach == 0;
}

static struct mood mood_of(const struct view *view, const struct scene_unit *shrike)
{
	const bool frantic = view_beat(view, FRANTIC_BEAT);
	const enum pose flapping = view_beat(view, WING_BEAT) ? POSE_WINGS_UP : POSE_WINGS_DOWN;

	switch (shrike->state) {
	case STATE_WARNING:
		return (struct mood){POSE_REARED, "OVO", INK_RED};
	case STATE_ATTACKING:
		return (struct mood){POSE_SWEPT, ">V<", INK_RED};
	case STATE_BRISTLING:
		return (struct mood){POSE_REARED, "*V*", INK_RED};
	case STATE_RAGING:
		return (struct mood){frantic ? POSE_WINGS_UP : POSE_REARED, "#V#", INK_BOLD};
	case STATE_HOLDING:
		return (struct mood){POSE_HUNCHED, "^V^", INK_MAGENTA};
	case STATE_FEEDING:
		return (struct mood){POSE_HUNCHED, frantic ? "-v-" : "-V-", INK_MAGENTA};
	case STATE_RESTING:
	case STATE_FLEEING:
		return (struct mood){shrike->state == STATE_RESTING ? POSE_WINGS_DOWN : flapping,
		                     "xVx", INK_MAGENTA};
	default:
		if (shrike->frenzy >= 100)
			return (struct mood){frantic ? POSE_WINGS_UP : POSE_WINGS_DOWN, "OVO",
			                     kills_by_touch(view) ? INK_RED : INK_MAGENTA};
		return (struct mood){flapping, shrike->frenzy > 0 ? "oVo" : "'V'", INK_MAGENTA};
	}
}

void shrike_sprite_draw_wake(const struct view *view, const struct scene_unit *shrike)
{
	const struct body *body = &shrike->body;
	const char stroke[] = {glyphs_stroke(body->heading), '\0'};

	if (!view->decorated ||
	    (shrike->state != STATE_ATTACKING && shrike->state != STATE_ENTERING))
		return;
	for (int mark = 1; mark <= WAKE_MARKS; mark++)
		view_sprite(view,
		            view_locate(view, vec_ahead(body->position, body->heading,
		                                        -body->radius - mark * ROWS(1))),
		            stroke, mood_of(view, shrike).ink);
}

static void draw_catch(const struct view *view, const struct scene_unit *shrike, struct point at)
{
	const struct point beak = {at.x, at.y + 1};
	char call[32];

	if (shrike->state == STATE_FEEDING) {
		view_sprite(view, beak, view_beat(view, WING_BEAT) ? ". ," : ",'.", INK_GREEN);
		return;
	}
	/* The drifter shrinks as its time runs out. */
	view_sprite(view, beak,
	            shrike->state_ticks < shrike->state_span * 2 / 3 ? "(o)" : GLYPH_TOWED,
	            INK_GREEN);
	text_format(call, sizeof call, " SHOOT x%d ", shrike->grip);
	if (view_shows(view, at))
		view_label(view, (struct point){at.x, at.y + shrike_sprite_clearance(shrike)}, call,
		           INK_ALARM);
}

/* One bracket for each plate. They stay clear of the wings, whatever the pose. */
static void draw_armour(const struct view *view, const struct scene_unit *shrike, struct point at)
{
	static const int rows[] = {0, -1, 1};
	const int reach = (int)strcspn(sprites[sprite_size(shrike)][POSE_WINGS_UP], "\n") / 2 + 1;
	const int plates = int_min(view->from.scene->wave.fight.armour, MOST_PLATES_SHOWN);

	for (int plate = 0; plate < plates; plate++) {
		const int side = plate % 2 ? 1 : -1;
		const struct point cell = {at.x + side * (reach + plate / PLATES_TO_A_LAYER),
		                           at.y + rows[plate % PLATES_TO_A_LAYER / 2]};

		if (view_is_clear(view, cell))
			canvas_put(view->canvas, cell.x, cell.y, side < 0 ? '[' : ']', INK_CYAN);
	}
}

void shrike_sprite_draw(const struct view *view, const struct scene_unit *shrike)
{
	const struct point at = view_locate(view, shrike->body.position);
	const struct mood mood = mood_of(view, shrike);

	view_solid_sprite(view, at, sprites[sprite_size(shrike)][mood.pose], mood.ink);
	view_sprite(view, at, mood.face, mood.ink);
	draw_armour(view, shrike, at);
	if (mood.pose == POSE_HUNCHED)
		draw_catch(view, shrike, at);
}
