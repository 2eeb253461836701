#include "scene/scramble.h"

#include "base/text.h"
#include "scene/stream/fields.h"

static void scramble_fields(enum part part, void *item, struct rng *rng)
{
	const struct part_table *table = &fields_parts[part];

	for (const struct field *field = table->fields; field < table->fields + table->count;
	     field++) {
		const int32_t high = field->coding == CODING_KIND
		                             ? fields_families[field->family].count - 1
		                             : field->high;
		const int32_t choices[] = {field->low, high,
		                           rng_between(rng, 0, int_min(high, 999))};

		fields_set(field, item, choices[rng_next(rng) % COUNT_OF(choices)]);
	}
}

static void scramble_body(enum part part, void *item, struct body *body, struct rng *rng)
{
	scramble_fields(part, item, rng);
	body->position.x = rng_between(rng, 0, WORLD_WIDTH - 1);
	body->position.y = rng_between(rng, 0, WORLD_HEIGHT - 1);
	body->heading = rng_heading(rng);
	body->speed = rng_between(rng, 0, ROWS(4));
}

static void scramble_event(struct event *event, enum rules rules, struct rng *rng)
{
	scramble_fields(PART_EVENT, event, rng);
	if (rules == RULES_SOLO || event->player == NOBODY)
		event->kind %= EVENT_JOINED;

	const enum family family = fields_event_family(event->kind);
	if (family != FAMILY_NONE)
		event->value = rng_between(rng, event->kind == EVENT_AMMO ? SHOT_FIRST_SPECIAL : 0,
		                           fields_families[family].count - 1);
	if (event->kind == EVENT_LINK_HOME)
		event->value = int_max(event->value, 1);
	if (event->kind >= EVENT_JOINED)
		event->value = rng_between(
			rng, 1, event->kind == EVENT_CALLED ? CALL_COUNT - 1 : MAX_PLAYERS);
}

/* Half the time a list is full. */
static int32_t any_length(int32_t least, int32_t most, struct rng *rng)
{
	return int_min(rng_between(rng, least, 2 * most), most);
}

void scramble_scene(struct scene *scene, struct rng *rng)
{
	scramble_fields(PART_GAME, scene, rng);
	scene->terrain.planet_count = any_length(0, TERRAIN_MAX_PLANETS, rng);
	for (int32_t i = 0; i < scene->terrain.planet_count; i++)
		scramble_fields(PART_PLANET, &scene->terrain.planets[i], rng);
	scene->wave.number = int_max(scene->wave.number, 1);
	scene->player_count = any_length(1, MAX_PLAYERS, rng);
	if (scene->player_count < MAX_PLAYERS)
		scene->rules = RULES_SOLO;
	scene->unit_count = any_length(1, MAX_UNITS, rng);
	scene->shot_count = any_length(0, MAX_SHOTS, rng);
	scene->events.count = any_length(0, MAX_EVENTS, rng);
	for (int32_t i = 0; i < scene->player_count; i++) {
		scramble_fields(PART_PLAYER, &scene->players[i], rng);
		scene->players[i].ship %= scene->unit_count;
	}
	for (struct scene_unit *unit = scene->units; unit < scene->units + scene->unit_count;
	     unit++) {
		scramble_body(PART_UNIT, unit, &unit->body, rng);
		if (unit->kind == UNIT_NONE ||
		    (unit->kind == UNIT_POD && !(scene_in_arena(scene) && unit->passenger)))
			unit->kind = UNIT_SHIP;
		unit->cargo = unit->kind == UNIT_AMMO ? SHOT_BOMB : unit->cargo;
	}
	for (struct scene_shot *shot = scene->shots; shot < scene->shots + scene->shot_count;
	     shot++) {
		scramble_body(PART_SHOT, shot, &shot->body, rng);
		shot->kind = shot->kind == SHOT_NONE ? SHOT_BOLT : shot->kind;
	}
	for (int32_t i = 0; i < scene->events.count; i++)
		scramble_event(&scene->events.list[i], scene->rules, rng);
}
