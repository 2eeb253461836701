/* The first wave's lesson has a place of its own, over the ship, where no news can bury it. */
#include "draw/glyphs.h"
#include "draw/hud/coach.h"
#include "draw/hud/hud.h"
#include "draw/text/wrap.h"

enum {
	ABOVE_MIDDLE = 4, /* rows: clear of the beacon that the ship starts on */
	MOST_ROWS = 3,
};

static struct message instruction_for(enum lesson lesson, const struct coach_keys *keys)
{
	struct message message = {"", INK_PLAIN};

	switch (lesson) {
	case LESSON_STEER:
		MESSAGE(message, INK_REVERSE, "Tap %s, %s, %s or %s to fly", keys->up.text,
		        keys->down.text, keys->left.text, keys->right.text);
		break;
	case LESSON_TOW:
		MESSAGE(message, INK_REVERSE, "Fly into a drifter (o) to tow it");
		break;
	case LESSON_BANK:
		MESSAGE(message, INK_REVERSE, "Now tow it HOME to bank it");
		break;
	case LESSON_FIRE:
		MESSAGE(message, INK_REVERSE, "Press %s to shoot a raider -w-", keys->fire.text);
		break;
	case LESSON_DIAGONAL:
		MESSAGE(message, INK_REVERSE, "Fly a diagonal: %s+%s, or %s", keys->up.text,
		        keys->right.text, keys->diagonal.text);
		break;
	default:
		MESSAGE(message, INK_REVERSE, "Press %s to brake; steer to go on",
		        keys->brake.text);
	}
	return message;
}

/* Out of sight, the pointers at the edge do this. */
static void point_at(const struct view *view, struct vec position, int clearance, enum ink ink)
{
	const struct point at = view_locate(view, position);

	for (int side = -1; side <= 1 && view_shows(view, at); side += 2) {
		const struct point beside = {at.x, at.y + side * clearance};
		const char *text = side < 0 ? "v HERE v" : "^ HERE ^";

		if (view_shows(view, beside) &&
		    view_has_room(view, beside, text, (struct rect){0})) {
			view_label(view, beside, text, ink);
			return;
		}
	}
}

static void point_out(const struct view *view, enum lesson lesson)
{
	const enum unit_kind kind = lesson == LESSON_FIRE ? UNIT_RAIDER : UNIT_DRIFTER;
	const struct scene_unit *unit = scene_nearest(&view->from, kind);

	if (lesson == LESSON_BANK && view->from.player->chain > 0)
		point_at(view, view->from.scene->wave.beacon, 3, glyphs_beacon.ink);
	else if (unit && lesson > LESSON_STEER && lesson <= LESSON_FIRE)
		point_at(view, unit->body.position, 1, glyphs_unit(kind)->ink);
}

void lesson_draw(const struct coach *coach, const struct view *view)
{
	const struct scene_wave *wave = &view->from.scene->wave;
	const struct rect area = view->area;
	struct point at = {area.left + area.width / 2, area.top + area.height / 2 - ABOVE_MIDDLE};
	char line[sizeof(struct message)];
	char padded[sizeof line + 2];

	if (wave->lesson == LESSON_NONE || wave->phase != PHASE_FLYING ||
	    !coach_has_pupil(coach, &view->from))
		return;

	/* A chain that was lost on the way home has to be fetched again. */
	const bool empty = wave->lesson == LESSON_BANK && view->from.player->chain == 0;
	const struct message message =
		instruction_for(empty ? LESSON_TOW : wave->lesson, &coach->keys);
	const char *rest = message.text;

	text_format(line, sizeof line, " %s%d of %d ", coach->praise_left > 0 ? "Good!  " : "",
	            (int)wave->lesson, LESSON_COUNT - 1);
	banners_draw_text(view, (struct point){at.x, at.y - 1}, line,
	                  coach->praise_left > 0 ? INK_GREEN : INK_GREY);
	for (int row = 0; row < MOST_ROWS && *rest; row++, at.y++) {
		rest = wrap_line(line, sizeof line, rest, area.width - 2);
		text_format(padded, sizeof padded, " %s ", line);
		banners_draw_text(view, at, padded, message.ink);
	}
	point_out(view, wave->lesson);
}
