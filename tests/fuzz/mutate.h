/* Moves a scene's fields about within their ranges, which makes the scenes that drawing must
 * survive. */
#ifndef FUZZ_MUTATE_H
#define FUZZ_MUTATE_H

#include "base/rng.h"
#include "base/text.h"
#include "scene/stream/fields.h"

static inline void mutate_field(enum part part, void *item, struct rng *rng)
{
	const struct part_table *table = &fields_parts[part];
	const struct field *field = &table->fields[rng_between(rng, 0, table->count - 1)];
	const int32_t high = field->coding == CODING_KIND ? fields_families[field->family].count - 1
	                                                  : field->high;
	const int32_t choices[] = {field->low, high, (int32_t)(rng_next(rng) % (uint32_t)high),
	                           rng_between(rng, 0, int_min(high, 32))};

	fields_set(field, item, choices[rng_next(rng) % COUNT_OF(choices)]);
}

static inline void mutate_scene(struct scene *changed, struct rng *rng)
{
	struct events *events = &changed->events;
	const int32_t part = rng_between(rng, 0, PART_COUNT - 1);
	const uint32_t nth = rng_next(rng);

	if (part == PART_GAME) {
		mutate_field(PART_GAME, changed, rng);
	} else if (part == PART_PLAYER) {
		mutate_field(
			PART_PLAYER,
			&changed->players[nth %
		                          (changed->player_count == MAX_PLAYERS ? MAX_PLAYERS : 2)],
			rng);
	} else if (part == PART_PLANET) {
		changed->terrain.planet_count = int_max(changed->terrain.planet_count, 1);
		mutate_field(PART_PLANET, &changed->terrain.planets[0], rng);
	} else if (part == PART_EVENT && events->count < MAX_EVENTS) {
		events->list[events->count] = (struct event){.player = 1, .value = SHOT_BOMB};
		for (int i = 0; i < 4; i++)
			mutate_field(PART_EVENT, &events->list[events->count], rng);
		events->count++;
	} else if (part == PART_SHOT && changed->shot_count > 0) {
		mutate_field(PART_SHOT, &changed->shots[nth % (uint32_t)changed->shot_count], rng);
	} else {
		struct scene_unit *unit = &changed->units[nth % (uint32_t)changed->unit_count];

		/* What is out of sight is not drawn. */
		unit->body.position = rng_around(rng, changed->units[0].body.position, 0, ROWS(10));
		mutate_field(PART_UNIT, unit, rng);
	}
}

#endif
