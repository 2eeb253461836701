#include "core/unit.h"

#include <stddef.h>

#include "core/game.h"
#include "core/modes/mode.h"
#include "core/tuning.h"

#define AS_ROW(kind, name) [kind] = &name##_rules,

const struct unit_rules *unit_rules(enum unit_kind kind)
{
	static const struct unit_rules none = {.hostile = false};
	static const struct unit_rules *const rows[UNIT_KIND_COUNT] = {[UNIT_NONE] = &none,
	                                                               UNIT_KINDS(AS_ROW)};

	return rows[kind];
}

struct unit *unit_spawn(struct game *game, enum unit_kind kind, struct vec position)
{
	for (int32_t slot = 0; slot < MAX_UNITS; slot++) {
		struct unit *unit = &game->units[slot];

		if (unit->kind != UNIT_NONE)
			continue;
		*unit = (struct unit){
			.kind = kind,
			.generation = game_next_generation(game),
			.body = {.position = position, .radius = unit_rules(kind)->radius},
			.health = unit_rules(kind)->health,
		};
		game->unit_slots = int_max(game->unit_slots, slot + 1);
		return unit;
	}
	return NULL;
}

void unit_remove(struct unit *unit)
{
	*unit = (struct unit){.kind = UNIT_NONE};
}

struct handle unit_handle(const struct game *game, const struct unit *unit)
{
	return (struct handle){(int32_t)(unit - game->units), unit->generation};
}

bool unit_is(const struct unit *unit, struct handle handle)
{
	return unit->kind != UNIT_NONE && unit->generation == handle.generation;
}

struct unit *unit_find(struct game *game, struct handle handle)
{
	if (handle.slot < 0 || handle.slot >= MAX_UNITS ||
	    !unit_is(&game->units[handle.slot], handle))
		return NULL;
	return &game->units[handle.slot];
}

int32_t unit_count(const struct game *game, enum unit_kind kind)
{
	int32_t count = 0;

	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		count += game->units[slot].kind == kind && game->units[slot].state != STATE_FADING;
	return count;
}

bool unit_solid(const struct unit *unit)
{
	return unit->kind != UNIT_NONE && unit->state != STATE_ARRIVING &&
	       unit->state != STATE_ENTERING && unit->state != STATE_WRECKED &&
	       unit->state != STATE_FADING && unit->state != STATE_AWAY;
}

bool unit_hostile(const struct unit *unit)
{
	return unit_rules(unit->kind)->hostile;
}

bool unit_is_small_enemy(const struct unit *unit)
{
	return unit->kind != UNIT_SHRIKE && unit_hostile(unit) && unit_solid(unit);
}

void unit_enter(struct unit *unit, enum unit_state state)
{
	unit->state = state;
	unit->state_ticks = 0;
}

void unit_hurt(struct game *game, struct unit *unit, struct blow blow)
{
	if (!unit_solid(unit) || !unit_rules(unit->kind)->hurt)
		return;
	if (blow.owner != NOBODY && unit_hostile(unit) && mode_rules(game)->hit)
		mode_rules(game)->hit(game, blow.owner, unit);
	unit_rules(unit->kind)->hurt(game, unit, blow);
}

void unit_act_all(struct game *game)
{
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		struct unit *unit = &game->units[slot];

		if (unit->kind == UNIT_NONE)
			continue;
		count_up(&unit->state_ticks, 1);
		if (unit->state == STATE_FADING) {
			if (unit->state_ticks >= ENEMY_FADE_TIME)
				unit_remove(unit);
		} else if (unit->state == STATE_ARRIVING) {
			if (unit->state_ticks >= ENEMY_ARRIVAL_TIME)
				unit_enter(unit, STATE_ROAMING);
		} else {
			unit_rules(unit->kind)->act(game, unit);
		}
	}
}

void unit_touch_all(struct game *game)
{
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		struct unit *unit = &game->units[slot];

		if (unit_solid(unit) && unit_rules(unit->kind)->touch)
			unit_rules(unit->kind)->touch(game, unit);
	}
}
