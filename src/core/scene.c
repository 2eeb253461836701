#include "core/scene.h"

#include <stddef.h>

#include "core/enemies/arrivals.h"
#include "core/game.h"

static struct scene_unit view_of(const struct unit *unit)
{
	return (struct scene_unit){
		.kind = unit->kind,
		.state = unit->state,
		.state_ticks = unit->state_ticks,
		.body = unit->body,
		.hostile = unit_hostile(unit),
		.place = unit->kind == UNIT_DRIFTER ? unit->place : 0,
		.size = unit->size,
		.cargo = unit->cargo,
	};
}

static bool targeted(const struct game *game, const struct unit *drifter)
{
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		const struct unit *unit = &game->units[slot];

		if (unit->kind == UNIT_SHRIKE && unit_solid(unit) && unit_is(drifter, unit->target))
			return true;
	}
	return false;
}

void scene_capture(struct scene *scene, const struct game *game)
{
	scene->setup = game->setup;
	scene->ticks = game->ticks;
	scene->player = game->player;
	scene->wave = game->wave;
	scene->newcomer = arrivals_newcomer(game->wave.number);
	scene->ship_handle = game->ship;
	scene->ship = view_of(&game->units[game->ship.slot]);
	scene->terrain = &game->terrain;
	scene->chain_targeted = false;

	scene->unit_count = 0;
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		const struct unit *unit = &game->units[slot];

		if (unit->kind == UNIT_NONE || slot == game->ship.slot)
			continue;
		struct scene_unit *seen = &scene->units[scene->unit_count++];
		*seen = view_of(unit);
		seen->targeted = unit->kind == UNIT_DRIFTER && targeted(game, unit);
		scene->chain_targeted |= seen->targeted && unit->state == STATE_TOWED;
	}

	scene->shot_count = 0;
	for (int32_t slot = 0; slot < game->shot_slots; slot++) {
		const struct shot *shot = &game->shots[slot];

		if (shot->kind != SHOT_NONE)
			scene->shots[scene->shot_count++] = (struct scene_shot){
				shot->kind, shot->body, shot->source != UNIT_SHIP};
	}
}

const struct scene_unit *scene_nearest(const struct scene *scene, enum unit_kind kind)
{
	const struct scene_unit *nearest = NULL;
	int64_t least = INT64_MAX;

	for (int32_t i = 0; i < scene->unit_count; i++) {
		const struct scene_unit *unit = &scene->units[i];

		if (unit->kind != kind || unit->state == STATE_TOWED || unit->state == STATE_FADING)
			continue;
		const int64_t square =
			vec_square(vec_offset(scene->ship.body.position, unit->body.position));
		if (square < least) {
			least = square;
			nearest = unit;
		}
	}
	return nearest;
}
