#include "core/enemies/shrike.h"

#include <stddef.h>

#include "core/enemies/enemy.h"
#include "core/ship/chain.h"
#include "core/ship/ship.h"
#include "core/tuning.h"
#include "core/wave.h"

_Static_assert(SHRIKE_RADIUS + SHRIKE_LARGEST * SHRIKE_RADIUS_PER_SIZE <= GRID_MARGIN,
               "the grid must find the largest shrike");

static void resize(struct game *game, struct unit *shrike, int32_t size)
{
	shrike->size = int_clamp(size, 1, SHRIKE_LARGEST);
	shrike->body.radius = SHRIKE_RADIUS + shrike->size * SHRIKE_RADIUS_PER_SIZE;
	shrike->health = SHRIKE_HEALTH_PER_SIZE;
	game->shrike_sizes[shrike->sibling] = shrike->size;
}

struct unit *shrike_spawn(struct game *game, int32_t nth, struct vec position)
{
	struct unit *shrike = unit_spawn(game, UNIT_SHRIKE, position);
	const int32_t least = game->wave.kind == WAVE_FIGHT
	                              ? SHRIKE_FIGHT_SIZE + game->wave.number / WAVE_FIGHT_EVERY
	                              : 1;

	if (!shrike)
		return NULL;
	shrike->sibling = nth;
	shrike->state = STATE_WAITING;
	resize(game, shrike, int_max(game->shrike_sizes[nth], least));
	return shrike;
}

static fixed speed_now(const struct game *game, const struct unit *shrike)
{
	const struct wave *wave = &game->wave;
	const fixed own = SHRIKE_SPEED + shrike->size * SHRIKE_SPEED_PER_SIZE +
	                  wave->number * SHRIKE_SPEED_PER_WAVE;
	const int64_t overtime = int_max(wave->ticks - SHRIKE_PATIENCE, 0);
	const int64_t hunt_gain =
		wave->kind == WAVE_FIGHT ? SHRIKE_FIGHT_HUNT_GAIN : SHRIKE_HUNT_GAIN;
	const int64_t speed =
		int_percent(own, wave_difficulty_pace(game->setup.difficulty)) +
		(overtime * SHRIKE_OVERTIME_GAIN + wave->hunt_ticks * hunt_gain) / TICKS_PER_SECOND;

	return speed < SHRIKE_TOP_SPEED ? (fixed)speed : SHRIKE_TOP_SPEED;
}

static struct unit *nearest_drifter(struct game *game, struct vec position, fixed range)
{
	struct unit *nearest = NULL;

	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		struct unit *unit = &game->units[slot];

		if (unit->kind == UNIT_DRIFTER &&
		    vec_within(position, unit->body.position, range)) {
			nearest = unit;
			range = vec_distance(position, unit->body.position);
		}
	}
	return nearest;
}

static const struct unit *choose_prey(struct game *game, struct unit *shrike)
{
	if (game->wave.hunt != HUNT_DRIFTERS)
		return game->wave.hunt == HUNT_SHIPS ? ship_nearest(game, shrike->body.position)
		                                     : NULL;

	const struct unit *prey = unit_find(game, shrike->target);
	if (prey)
		return prey;
	prey = nearest_drifter(game, shrike->body.position, SHRIKE_SENSOR_RANGE);
	if (prey)
		shrike->target = unit_handle(game, prey);
	return prey;
}

static void hunt(struct game *game, struct unit *shrike)
{
	struct body *body = &shrike->body;
	const struct unit *prey = choose_prey(game, shrike);

	body->heading =
		prey ? vec_bearing(body->position, prey->body.position) : SHRIKE_PROWL_HEADING;
	body->speed = speed_now(game, shrike);
	body->position = vec_ahead(body->position, body->heading, body->speed);
}

static void wake(struct game *game, struct unit *shrike)
{
	unit_enter(shrike, STATE_ROAMING);
	game_report(game,
	            (struct event){.kind = EVENT_SHRIKE_WOKE, .position = shrike->body.position});
}

static void throw_spines(struct game *game, struct unit *shrike)
{
	const angle toward_ship = enemy_bearing_to_ship(game, shrike);

	for (int32_t i = 0; i < SHRIKE_SPINES; i++)
		shot_fire(game, SHOT_PELLET, shrike, toward_ship + i * FULL_TURN / SHRIKE_SPINES);
}

static void act(struct game *game, struct unit *shrike)
{
	shrike->body.speed = 0;
	switch (shrike->state) {
	case STATE_WAITING:
		if (shrike->state_ticks >=
		    (game->wave.number == 1 ? SHRIKE_FIRST_SLEEP : SHRIKE_SLEEP))
			wake(game, shrike);
		break;
	case STATE_FEEDING:
		if (shrike->state_ticks >= SHRIKE_FEED_TIME)
			unit_enter(shrike, STATE_ROAMING);
		break;
	case STATE_WARNING:
		if (enemy_has_warned(shrike)) {
			throw_spines(game, shrike);
			unit_enter(shrike, STATE_ROAMING);
		}
		break;
	default:
		hunt(game, shrike);
		if (game->wave.kind == WAVE_FIGHT && shrike->state_ticks >= SHRIKE_SPINE_REST &&
		    enemy_sees_ship(game, shrike, SHRIKE_SPINE_RANGE))
			unit_enter(shrike, STATE_WARNING);
	}
}

static void eat(struct game *game, struct unit *shrike, struct unit *drifter)
{
	game_report(game, (struct event){.kind = EVENT_EATEN, .position = drifter->body.position});
	chain_release(game, drifter);
	unit_remove(drifter);
	count_up(&game->wave.eaten, 1);
	count_up(&game->eaten, 1);
	resize(game, shrike, shrike->size + 1);
	unit_enter(shrike, STATE_FEEDING);
	if (unit_count(game, UNIT_DRIFTER) == 0) {
		game->wave.hunt = HUNT_SHIPS;
		game->wave.hunt_ticks = 1;
	}
}

/* The ship finds its own collisions, with a shrike as with anything else. */
static void touch(struct game *game, struct unit *shrike)
{
	struct unit_list near;

	grid_touching(game, shrike->body.position, shrike->body.radius, &near);
	for (int32_t i = 0; i < near.count; i++) {
		struct unit *unit = near.units[i];

		if (unit->kind == UNIT_DRIFTER && unit_is(unit, shrike->target))
			eat(game, shrike, unit);
		else if (unit_hostile(unit) && unit->kind != UNIT_SHRIKE)
			unit_hurt(game, unit,
			          (struct blow){UNIT_SHRIKE, NOBODY, unit->health,
			                        shrike->body.heading});
	}
}

static void hurt(struct game *game, struct unit *shrike, struct blow blow)
{
	struct body *body = &shrike->body;

	if (shrike->state == STATE_WAITING)
		wake(game, shrike);
	body->position = vec_ahead(body->position, blow.heading, blow.damage * SHRIKE_KNOCKBACK);
	shrike->health -= blow.damage;
	if (shrike->health > 0) {
		game_report(game, (struct event){.kind = EVENT_SPARK, .position = body->position});
	} else if (shrike->size == 1 && game->wave.kind == WAVE_FIGHT) {
		enemy_destroy(game, shrike, blow);
	} else {
		if (shrike->size > 1)
			game_report(game, (struct event){.kind = EVENT_SHRIKE_SHRANK,
			                                 .position = body->position});
		resize(game, shrike, shrike->size - 1);
	}
}

const struct unit_rules shrike_rules = {
	.radius = SHRIKE_RADIUS,
	.health = SHRIKE_HEALTH_PER_SIZE,
	.hostile = true,
	.points = POINTS_SHRIKE,
	.warning = SHRIKE_SPINE_WARNING,
	.act = act,
	.touch = touch,
	.hurt = hurt,
};
