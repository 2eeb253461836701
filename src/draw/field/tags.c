/* The names beside a room's ships and pods. One that only names a ship gives way to anything. */
#include "base/text.h"
#include "draw/field/field.h"
#include "draw/glyphs.h"
#include "draw/text/pilots.h"
#include "draw/text/words.h"

enum {
	NAME_WIDTH = 8, /* columns */
	ROOMY = 110,
};

enum need {
	NEED_LEAST,  /* a name alone */
	NEED_SOME,   /* is placed first, looks further for room, and is kept on the slowest link */
	NEED_UTMOST, /* is shown even without room */
};

struct tag {
	char text[sizeof(struct pilot_label) + 32];
	enum ink ink;
	enum need need;
};

static const char *plight_of(struct viewpoint pilot)
{
	if (pilot.player->pilot.seat == SEAT_AWAY || pilot.ship->state == STATE_AWAY)
		return " (away)";
	if (pilot.player->pilot.stunned)
		return " stunned";
	return pilot.player->pilot.loitering ? " disarmed" : "";
}

/* A player's own ship is named only when they may have lost sight of it. */
static struct tag tag_of(const struct view *view, struct viewpoint flier, bool mine)
{
	const struct scene_pilot *pilot = &flier.player->pilot;
	const int width = view->area.width >= ROOMY ? PILOTS_WIDEST_NAME : NAME_WIDTH;
	const struct pilot_label label =
		mine ? (struct pilot_label){"YOU"} : pilots_label(flier.scene, flier.number, width);
	struct tag tag = {"", pilots_ink(&view->from, flier.number), NEED_SOME};

	if (pilot->call != CALL_NONE) {
		text_format(tag.text, sizeof tag.text, " %s: %s ",
		            mine ? label.text : pilots_name(flier.scene, flier.number, width).text,
		            words_call(pilot->call));
		tag.ink = pilot->call == CALL_HELP ? INK_GOLD_PLATE : INK_REVERSE;
		tag.need = pilot->call == CALL_HELP ? NEED_UTMOST : NEED_SOME;
	} else if (pilot->in_pod) {
		text_format(tag.text, sizeof tag.text, "%s %ds", label.text,
		            words_seconds(pilot->air));
		tag.ink = glyphs_unit(UNIT_POD)->ink;
	} else if (pilot->leader) {
		text_format(tag.text, sizeof tag.text, "*%s*%s", label.text, plight_of(flier));
		tag.need = mine || view->scrum ? NEED_LEAST : NEED_UTMOST;
	} else if (!mine || *plight_of(flier) || flier.player->guard > 0 ||
	           flier.ship->state == STATE_WAITING) {
		text_format(tag.text, sizeof tag.text, "%s%s", label.text, plight_of(flier));
		tag.need = mine ? NEED_SOME : NEED_LEAST;
	}
	return tag;
}

/* Above the hull, or below it when the chain trails above. */
static void place(const struct view *view, struct viewpoint flier, const struct tag *tag,
                  struct rect avoid)
{
	const struct point at = view_locate(view, flier.ship->body.position);
	const enum direction facing = direction_nearest(flier.ship->body.heading);
	const bool flat = flier.player->pilot.in_pod ||
	                  (flier.number != view->from.number &&
	                   (facing == DIRECTION_EAST || facing == DIRECTION_WEST));
	const int side = facing > DIRECTION_WEST && !flier.player->pilot.in_pod ? 1 : -1;
	const int gap = flat ? 1 : 2;
	const int rows[] = {side * gap, -side * gap, side * (gap + 1), -side * (gap + 1)};

	if (!view_shows(view, at) || canvas_holds(avoid, at.x, at.y))
		return;
	for (size_t i = 0; i < (tag->need > NEED_LEAST ? COUNT_OF(rows) : 2); i++) {
		const struct point beside = {at.x, at.y + rows[i]};

		if (view_shows(view, beside) && view_has_room(view, beside, tag->text, avoid)) {
			view_label(view, beside, tag->text, tag->ink);
			return;
		}
	}
	if (tag->need == NEED_UTMOST)
		view_label(view, (struct point){at.x, at.y + rows[0]}, tag->text, tag->ink);
}

void tags_draw(const struct view *view, struct rect avoid, bool watching)
{
	const struct scene *scene = view->from.scene;
	const int least = view->detail == DETAIL_BARE || view->scrum ? NEED_SOME : NEED_LEAST;
	struct tag tags[MAX_PLAYERS] = {0};

	for (int32_t player = 1; player <= scene->player_count; player++)
		if (pilots_flying(scene, player) || scene->players[player - 1].pilot.in_pod)
			tags[player - 1] = tag_of(view, scene_viewpoint(scene, player),
			                          player == view->from.number && !watching);
	for (int need = NEED_UTMOST; need >= least; need--)
		for (int32_t i = 0; i < scene->player_count; i++)
			if (tags[i].text[0] && (int)tags[i].need == need)
				place(view, scene_viewpoint(scene, i + 1), &tags[i], avoid);
}
