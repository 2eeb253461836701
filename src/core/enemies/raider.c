/* The raider wanders, and dives at a ship that comes near. */
#include "core/enemies/enemy.h"

enum {
	RAIDER_SPEED = MILLIROWS(280), /* fixed */
	RAIDER_DIVE_RANGE = ROWS(10),  /* fixed */
	RAIDER_DIVE_PERCENT = 40,      /* fixed */
};

static void act(struct game *game, struct unit *raider)
{
	if (!enemy_sees_ship(game, raider, RAIDER_DIVE_RANGE)) {
		raider->state = STATE_ROAMING;
	} else if (rng_chance(&game->rng, RAIDER_DIVE_PERCENT)) {
		raider->state = STATE_ATTACKING;
		raider->body.heading = enemy_bearing_to_ship(game, raider);
		raider->turn_ticks = 0;
	}
	if (raider->state == STATE_ROAMING)
		enemy_wander(game, raider);
	enemy_fly(game, raider, RAIDER_SPEED);
}

const struct unit_rules raider_rules = {
	.radius = ENEMY_RADIUS,
	.health = ENEMY_HEALTH,
	.hostile = true,
	.points = 10,
	.first_wave = 1,
	.act = act,
	.hurt = enemy_hurt,
};
