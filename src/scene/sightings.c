#include "scene/sightings.h"

void sightings_add(struct sightings *sightings, const struct viewpoint *from)
{
	const struct events *events = &from->scene->events;

	count_up(&sightings->shrike_ticks, scene_count_in_view(from, UNIT_SHRIKE) > 0);
	for (int32_t i = 0; i < events->count; i++)
		count_up(&sightings->meals, events->list[i].kind == EVENT_EATEN &&
		                                    scene_in_view(from, events->list[i].position));
}
