#include "scene/scene.h"

#include <stddef.h>

/* Half of 80 columns, and of the 22 rows between the two lines of text. */
enum {
	VIEW_ACROSS = ROWS(20),
	VIEW_DOWN = ROWS(11),
};

struct viewpoint scene_viewpoint(const struct scene *scene, int32_t player)
{
	const struct scene_player *seen = &scene->players[player - 1];

	return (struct viewpoint){scene, player, seen, &scene->units[seen->ship]};
}

const struct scene_unit *scene_nearest(const struct viewpoint *from, enum unit_kind kind)
{
	const struct scene_unit *nearest = NULL;
	int64_t least = INT64_MAX;

	for (int32_t i = 0; i < from->scene->unit_count; i++) {
		const struct scene_unit *unit = &from->scene->units[i];

		if (unit->kind != kind || unit->state == STATE_TOWED ||
		    unit->state == STATE_SEIZED || unit->state == STATE_FADING)
			continue;
		const int64_t square =
			vec_square(vec_offset(from->ship->body.position, unit->body.position));
		if (square < least) {
			least = square;
			nearest = unit;
		}
	}
	return nearest;
}

fixed scene_distance(const struct viewpoint *from, struct vec position)
{
	return vec_distance(from->ship->body.position, position);
}

bool scene_near(const struct viewpoint *from, const struct scene_unit *unit, fixed range)
{
	return unit && vec_within(from->ship->body.position, unit->body.position, range);
}

bool scene_in_view(const struct viewpoint *from, struct vec position)
{
	const struct vec offset = vec_offset(from->ship->body.position, position);

	return int_abs(offset.x) < VIEW_ACROSS && int_abs(offset.y) < VIEW_DOWN;
}

int32_t scene_count_in_view(const struct viewpoint *from, enum unit_kind kind)
{
	int32_t count = 0;

	for (int32_t i = 0; i < from->scene->unit_count; i++) {
		const struct scene_unit *unit = &from->scene->units[i];

		count += unit->kind == kind && unit->state != STATE_FADING &&
		         scene_in_view(from, unit->body.position);
	}
	return count;
}

bool scene_has_event(const struct scene *scene, enum event_kind kind)
{
	for (int32_t i = 0; i < scene->events.count; i++)
		if (scene->events.list[i].kind == kind)
			return true;
	return false;
}

int32_t scene_options(enum phase phase)
{
	static const int32_t options[PHASE_COUNT] = {[PHASE_ENDING] = ENDING_COUNT,
	                                             [PHASE_ROUTE] = SECTORS_OFFERED,
	                                             [PHASE_CARDS] = CARDS_DEALT};

	return options[phase];
}

/* A letter for each ten points. */
char scene_grade(int32_t saved_percent)
{
	return "DCBAS"[int_clamp((saved_percent - 50) / 10, 0, 4)];
}

int32_t scene_score(const struct scene *scene)
{
	int32_t score = scene->round.score;

	for (int32_t i = 0; i < scene->player_count; i++)
		score = int_max(score, scene->players[i].score);
	return score;
}
