#include "core/enemies/enemy.h"

#include <stddef.h>

#include "core/ship/pickup.h"
#include "core/ship/score.h"
#include "core/ship/ship.h"
#include "core/tuning.h"
#include "core/wave.h"

struct unit *enemy_spawn(struct game *game, enum unit_kind kind, struct vec position, angle heading)
{
	if (!terrain_clear(&game->terrain, position, unit_rules(kind)->radius))
		return NULL;
	struct unit *enemy = unit_spawn(game, kind, position);
	if (!enemy)
		return NULL;
	enemy->state = STATE_ARRIVING;
	enemy->body.heading = angle_wrap(heading);
	enemy->period = rng_between(&game->rng, ENEMY_SHORTEST_PERIOD, ENEMY_LONGEST_PERIOD);
	enemy->timer = enemy->period;
	return enemy;
}

void enemy_stalk(struct game *game, struct unit *enemy, fixed sight)
{
	count_down(&enemy->timer);
	if (enemy->timer == 0) {
		enemy->timer = enemy->period;
		enemy->turn_ticks = ENEMY_TURN_TIME;
		enemy->turn_goal = enemy_sees_ship(game, enemy, sight)
		                           ? enemy_bearing_to_ship(game, enemy)
		                           : rng_heading(&game->rng);
	}
	if (enemy->turn_ticks > 0) {
		const angle left = angle_turn(enemy->body.heading, enemy->turn_goal);

		enemy->body.heading = angle_wrap(enemy->body.heading + left / enemy->turn_ticks);
		enemy->turn_ticks--;
	}
}

void enemy_wander(struct game *game, struct unit *enemy)
{
	enemy_stalk(game, enemy, 0);
}

void enemy_fly(struct game *game, struct unit *enemy, fixed speed)
{
	enemy->body.speed = int_percent(speed, wave_pace(game, enemy->kind));
	/* Going on with a turn after a bounce would grind it along the rock. */
	if (motion_fly(&game->terrain, &enemy->body))
		enemy->turn_ticks = 0;
}

bool enemy_sees_ship(const struct game *game, const struct unit *enemy, fixed range)
{
	const struct unit *ship = ship_nearest(game, enemy->body.position);

	return unit_solid(ship) && vec_within(enemy->body.position, ship->body.position, range);
}

angle enemy_bearing_to_ship(const struct game *game, const struct unit *enemy)
{
	return vec_bearing(enemy->body.position,
	                   ship_nearest(game, enemy->body.position)->body.position);
}

void enemy_consider_attack(struct game *game, struct unit *enemy, int32_t rest, fixed range)
{
	if (enemy->state_ticks < rest || !enemy_sees_ship(game, enemy, range))
		return;
	unit_enter(enemy, STATE_WARNING);
	enemy->body.heading = enemy_bearing_to_ship(game, enemy);
	enemy->body.speed = 0;
	enemy->turn_ticks = 0;
}

bool enemy_has_warned(const struct unit *enemy)
{
	return enemy->state_ticks >= unit_rules(enemy->kind)->warning;
}

/* Starts it fading, and pays for it if a player's shot did it. */
static void destroy(struct game *game, struct unit *enemy, struct blow blow)
{
	const struct vec position = enemy->body.position;

	enemy->health = 0;
	unit_enter(enemy, STATE_FADING);
	game_report(game, (struct event){.kind = EVENT_DESTROYED,
	                                 .position = position,
	                                 .value = (int32_t)enemy->kind});
	if (blow.owner == NOBODY)
		return;
	score_kill(game, blow.owner, enemy);
	pickup_maybe_drop(game, position);
}

void enemy_hurt(struct game *game, struct unit *enemy, struct blow blow)
{
	enemy->health -= blow.damage;
	if (enemy->health <= 0)
		destroy(game, enemy, blow);
	else
		game_report(game,
		            (struct event){.kind = EVENT_SPARK, .position = enemy->body.position});
}
