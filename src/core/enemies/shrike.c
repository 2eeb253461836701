#include "core/enemies/shrike.h"

#include <stddef.h>

#include "core/enemies/enemy.h"
#include "core/enemies/fight.h"
#include "core/enemies/hunt.h"
#include "core/ship/ship.h"

enum {
	AIM_REFINEMENTS = 4,
	LONGEST_LUNGE = ROWS(23), /* so that it is over within a second of its warning */
};

_Static_assert(SHRIKE_RADIUS + SHRIKE_LARGEST * SHRIKE_RADIUS_PER_SIZE <= GRID_MARGIN,
               "the grid must find the largest shrike");

void shrike_resize(struct game *game, struct unit *shrike, int32_t size)
{
	shrike->size = int_clamp(size, 1, SHRIKE_LARGEST);
	shrike->body.radius = SHRIKE_RADIUS + shrike->size * SHRIKE_RADIUS_PER_SIZE;
	game->shrike_sizes[shrike->sibling] = shrike->size;
}

struct unit *shrike_spawn(struct game *game, int32_t nth, struct vec position)
{
	struct unit *shrike = unit_spawn(game, UNIT_SHRIKE, position);

	if (!shrike)
		return NULL;
	shrike->sibling = nth;
	shrike_resize(game, shrike, game->shrike_sizes[nth]);
	if (game->wave.kind == WAVE_FIGHT)
		fight_arm(game, shrike);
	return shrike;
}

struct unit *shrike_enter(struct game *game, int32_t nth, angle heading, fixed distance)
{
	struct unit *shrike =
		shrike_spawn(game, nth, vec_ahead(game->wave.beacon, heading, -distance));

	if (!shrike)
		return NULL;
	unit_enter(shrike, STATE_ENTERING);
	shrike->body.heading = angle_wrap(heading);
	/* One that has come to fight stops in sight. */
	shrike->timer =
		(distance + (game->wave.kind == WAVE_FIGHT ? ENEMY_ATTACK_RANGE : distance)) /
		SHRIKE_ENTRANCE_SPEED;
	return shrike;
}

void shrike_fly(struct unit *shrike, angle heading, fixed speed)
{
	struct body *body = &shrike->body;

	body->heading = angle_wrap(heading);
	body->speed = speed;
	body->position = vec_ahead(body->position, heading, speed);
}

void shrike_flee(struct unit *shrike, angle heading, int32_t ticks)
{
	unit_enter(shrike, STATE_FLEEING);
	shrike->body.heading = angle_wrap(heading);
	shrike->timer = ticks;
}

static void keep_fleeing(struct unit *shrike)
{
	shrike_fly(shrike, shrike->body.heading, SHRIKE_FLIGHT_SPEED);
	if (shrike->state_ticks >= shrike->timer)
		unit_enter(shrike, STATE_ROAMING);
}

void shrike_aim(struct unit *shrike, const struct body *prey)
{
	const struct vec from = shrike->body.position;
	struct vec meeting = prey->position;

	for (int32_t i = 0; i < AIM_REFINEMENTS; i++) {
		const int32_t flight =
			int_min(vec_distance(from, meeting), LONGEST_LUNGE) / SHRIKE_LUNGE_SPEED;

		meeting = vec_ahead(prey->position, prey->heading,
		                    prey->speed *
		                            (SHRIKE_LUNGE_WARNING - shrike->state_ticks + flight));
	}
	shrike->body.heading = vec_bearing(from, meeting);
	shrike->timer = int_min(vec_distance(from, meeting) + SHRIKE_OVERSHOOT, LONGEST_LUNGE) /
	                        SHRIKE_LUNGE_SPEED +
	                1;
}

void shrike_rear(struct unit *shrike, const struct body *prey)
{
	unit_enter(shrike, STATE_WARNING);
	shrike->body.speed = 0;
	shrike_aim(shrike, prey);
}

void shrike_lunge(struct unit *shrike)
{
	if (shrike->state == STATE_WARNING) {
		if (enemy_has_warned(shrike))
			unit_enter(shrike, STATE_ATTACKING);
	} else if (shrike->state_ticks <= shrike->timer) {
		shrike_fly(shrike, shrike->body.heading, SHRIKE_LUNGE_SPEED);
	} else {
		unit_enter(shrike, STATE_RESTING);
	}
}

fixed shrike_lunge_length(const struct unit *shrike)
{
	return shrike->timer * SHRIKE_LUNGE_SPEED;
}

static void sweep_in(struct game *game, struct unit *shrike)
{
	struct body *body = &shrike->body;
	const fixed gap = shrike->sibling == 0 ? SHRIKE_ENTRANCE_GAP : -SHRIKE_ENTRANCE_GAP;
	const fixed below =
		vec_offset(body->position, ship_nearest(game, body->position)->body.position).y;

	shrike_fly(shrike, body->heading, SHRIKE_ENTRANCE_SPEED);
	/* It means to be seen, wherever the ship has gone. */
	if (shrike->state_ticks < shrike->timer * 2 / 3)
		body->position =
			vec_move(body->position,
		                 (struct vec){0, int_clamp(below - gap, -SHIP_SPEED, SHIP_SPEED)});
	if (shrike->state_ticks == shrike->timer / 4 && shrike->sibling == 0)
		game_report(game, (struct event){.kind = EVENT_SHRIKE_CAME,
		                                 .position = shrike->body.position});
	if (shrike->state_ticks >= shrike->timer)
		unit_enter(shrike, STATE_WAITING);
}

static void act(struct game *game, struct unit *shrike)
{
	shrike->body.speed = 0;
	shrike->pain = int_max(shrike->pain - FIGHT_PAIN_DECAY, 0);
	if (shrike->state == STATE_ENTERING)
		sweep_in(game, shrike);
	else if (shrike->state == STATE_FLEEING)
		keep_fleeing(shrike);
	else if (game->wave.kind == WAVE_FIGHT && game->wave.hunt != HUNT_DRIFTERS)
		fight_act(game, shrike);
	else
		hunt_act(game, shrike);
}

/* From its elder, so that two are not taken for one. */
static bool recoils_from(const struct unit *shrike, const struct unit *other)
{
	const bool idle = shrike->state == STATE_RESTING || shrike->state == STATE_ROAMING;

	return idle && other->kind == UNIT_SHRIKE && other->sibling < shrike->sibling;
}

/* The ship finds its own collisions, with a shrike as with anything else. */
static void touch(struct game *game, struct unit *shrike)
{
	struct unit_list near;

	grid_touching(game, shrike->body.position, shrike->body.radius, &near);
	for (int32_t i = 0; i < near.count; i++) {
		struct unit *unit = near.units[i];

		if (recoils_from(shrike, unit))
			shrike_flee(shrike, vec_bearing(unit->body.position, shrike->body.position),
			            SHRIKE_STARTLED_TIME);
		if (unit_hostile(unit) && unit->kind != UNIT_SHRIKE && unit->kind != UNIT_CHICK)
			unit_hurt(game, unit,
			          (struct blow){UNIT_SHRIKE, NOBODY, unit->health,
			                        shrike->body.heading});
	}
}

static void hurt(struct game *game, struct unit *shrike, struct blow blow)
{
	struct body *body = &shrike->body;

	if (shrike->state == STATE_ROAMING)
		body->position =
			vec_ahead(body->position, blow.heading, blow.damage * SHRIKE_KNOCKBACK);
	if (game->wave.kind == WAVE_FIGHT && shrike->state != STATE_HOLDING)
		fight_hurt(game, shrike, blow);
	else
		hunt_hurt(game, shrike, blow);
}

const struct unit_rules shrike_rules = {
	.radius = SHRIKE_RADIUS,
	.health = SHRIKE_HEALTH_PER_SIZE,
	.hostile = true,
	.points = POINTS_SHRIKE,
	.warning = SHRIKE_LUNGE_WARNING,
	.charge_speed = SHRIKE_LUNGE_SPEED,
	.act = act,
	.touch = touch,
	.hurt = hurt,
};
