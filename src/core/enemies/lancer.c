/* The lancer stops, takes aim, and charges along that line whatever the ship does next. */
#include "core/enemies/enemy.h"

enum {
	LANCER_SPEED = MILLIROWS(170),
	LANCER_CHARGE_SPEED = MILLIROWS(620),
	LANCER_SIGHT = ROWS(30),
	LANCER_AIM_TIME = MILLISECONDS(500), /* of the warning; then its line is set */
	LANCER_CHARGE_TIME = MILLISECONDS(1600),
	LANCER_REST = MILLISECONDS(1500),
};

static void act(struct game *game, struct unit *lancer)
{
	switch (lancer->state) {
	case STATE_WARNING:
		if (lancer->state_ticks <= LANCER_AIM_TIME)
			lancer->body.heading = enemy_bearing_to_ship(game, lancer);
		if (enemy_has_warned(lancer))
			unit_enter(lancer, STATE_ATTACKING);
		break;
	case STATE_ATTACKING:
		enemy_fly(game, lancer, LANCER_CHARGE_SPEED);
		if (lancer->state_ticks >= LANCER_CHARGE_TIME)
			unit_enter(lancer, STATE_ROAMING);
		break;
	default:
		enemy_stalk(game, lancer, LANCER_SIGHT);
		enemy_fly(game, lancer, LANCER_SPEED);
		enemy_consider_attack(game, lancer, LANCER_REST, ENEMY_ATTACK_RANGE);
	}
}

const struct unit_rules lancer_rules = {
	.radius = ENEMY_RADIUS,
	.health = ENEMY_HEALTH,
	.hostile = true,
	.points = 50,
	.first_wave = 2,
	.warning = SECONDS(1),
	.charge_speed = LANCER_CHARGE_SPEED,
	.act = act,
	.hurt = enemy_hurt,
};
