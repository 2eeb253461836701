#include "scene/scene.h"

#include <stddef.h>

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

		if (unit->kind != kind || unit->state == STATE_TOWED || unit->state == STATE_FADING)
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

bool scene_near(const struct viewpoint *from, const struct scene_unit *unit, fixed range)
{
	return unit && vec_within(from->ship->body.position, unit->body.position, range);
}

bool scene_has_event(const struct scene *scene, enum event_kind kind)
{
	for (int32_t i = 0; i < scene->events.count; i++)
		if (scene->events.list[i].kind == kind)
			return true;
	return false;
}
