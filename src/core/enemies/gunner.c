/* The gunner closes in, stops, and shoots at where the ship is going. */
#include "core/enemies/enemy.h"
#include "core/ship/ship.h"

enum {
	GUNNER_SPEED = MILLIROWS(140),
	GUNNER_SIGHT = ROWS(26),
	GUNNER_REST = SECONDS(4),
};

/* Half the lead that a sure hit needs: flying straight is a risk, and any turn is an answer. */
static angle lead_the_ship(const struct game *game, const struct unit *gunner)
{
	const struct body *ship = &ship_nearest(game, gunner->body.position)->body;
	const int32_t flight = vec_distance(gunner->body.position, ship->position) / PELLET_SPEED;

	return vec_bearing(gunner->body.position,
	                   vec_ahead(ship->position, ship->heading, ship->speed * flight / 2));
}

static void act(struct game *game, struct unit *gunner)
{
	if (gunner->state != STATE_WARNING) {
		enemy_stalk(game, gunner, GUNNER_SIGHT);
		enemy_fly(game, gunner, GUNNER_SPEED);
		enemy_consider_attack(game, gunner, GUNNER_REST, ENEMY_ATTACK_RANGE);
	} else if (enemy_has_warned(gunner)) {
		shot_fire(game, SHOT_PELLET, gunner, lead_the_ship(game, gunner));
		unit_enter(gunner, STATE_ROAMING);
	}
}

const struct unit_rules gunner_rules = {
	.radius = ENEMY_RADIUS,
	.health = 2 * BOLT_DAMAGE,
	.hostile = true,
	.points = 80,
	.first_wave = 6,
	.warning = MILLISECONDS(800),
	.act = act,
	.hurt = enemy_hurt,
};
