/* The lancer stops, takes aim, and charges along that line whatever the ship does next. */
#include "core/enemies/enemies.h"
#include "core/enemies/enemy.h"
#include "core/tuning.h"

void lancer_act(struct game *game, struct unit *lancer)
{
	switch (lancer->state) {
	case STATE_WARNING:
		if (lancer->state_ticks <= LANCER_AIM_TIME)
			lancer->body.heading = enemy_bearing_to_ship(game, lancer);
		if (lancer->state_ticks >= LANCER_WARNING)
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
