/* The thief closes on the last link of a chain, darts in, and carries it off. Shot, or tired, it
 * drops it. */
#include <stddef.h>

#include "core/enemies/enemy.h"
#include "core/ship/chain.h"
#include "core/ship/ship.h"

enum {
	THIEF_SPEED = MILLIROWS(200),
	THIEF_CHASE_SPEED = MILLIROWS(400),
	THIEF_DART_SPEED = MILLIROWS(750),
	THIEF_LADEN_SPEED = MILLIROWS(260),
	THIEF_SIGHT = ROWS(26),
	THIEF_SHYNESS = ROWS(6), /* it keeps this far from a ship, until it darts */
	THIEF_DART_RANGE = ROWS(6),
	THIEF_DART_TIME = MILLISECONDS(1200),
	THIEF_REACH = MILLIROWS(1500),
	THIEF_CARRY_TIME = SECONDS(5),
	THIEF_REST = SECONDS(2),
};

static struct unit *last_link(struct game *game, const struct unit *thief)
{
	const int32_t player = ship_nearest(game, thief->body.position)->owner;

	return enemy_sees_ship(game, thief, THIEF_SIGHT)
	               ? chain_link(game, player, game_player(game, player)->chain)
	               : NULL;
}

static void prowl(struct game *game, struct unit *thief, const struct unit *link)
{
	struct body *body = &thief->body;
	const bool keen = link && thief->state_ticks >= THIEF_REST;

	if (keen && vec_within(body->position, link->body.position, THIEF_DART_RANGE)) {
		unit_enter(thief, STATE_WARNING);
		body->speed = 0;
		return;
	}
	if (enemy_sees_ship(game, thief, THIEF_SHYNESS))
		body->heading = angle_wrap(enemy_bearing_to_ship(game, thief) + DEGREES(120));
	else if (keen)
		body->heading = vec_bearing(body->position, link->body.position);
	else
		enemy_wander(game, thief);
	enemy_fly(game, thief, keen ? THIEF_CHASE_SPEED : THIEF_SPEED);
}

static void dart(struct game *game, struct unit *thief, struct unit *link)
{
	if (!link || thief->state_ticks > THIEF_DART_TIME) {
		unit_enter(thief, STATE_ROAMING);
		return;
	}
	thief->body.heading = vec_bearing(thief->body.position, link->body.position);
	enemy_fly(game, thief, THIEF_DART_SPEED);
	if (vec_within(thief->body.position, link->body.position, THIEF_REACH)) {
		chain_seize(game, link, thief);
		thief->body.heading = angle_wrap(enemy_bearing_to_ship(game, thief) + DEGREES(180));
	}
}

static void carry(struct game *game, struct unit *thief)
{
	struct unit *loot = chain_captive(game, thief);

	if (!loot || thief->state_ticks >= THIEF_CARRY_TIME) {
		unit_enter(thief, STATE_ROAMING);
		return;
	}
	enemy_fly(game, thief, THIEF_LADEN_SPEED);
	if (!terrain_contact(&game->terrain, thief->body.position, loot->body.radius, NULL))
		loot->body.position = thief->body.position;
}

static void act(struct game *game, struct unit *thief)
{
	switch (thief->state) {
	case STATE_WARNING:
		if (enemy_has_warned(thief))
			unit_enter(thief, STATE_ATTACKING);
		break;
	case STATE_ATTACKING:
		dart(game, thief, last_link(game, thief));
		break;
	case STATE_HOLDING:
		carry(game, thief);
		break;
	default:
		prowl(game, thief, last_link(game, thief));
	}
}

const struct unit_rules thief_rules = {
	.radius = ENEMY_RADIUS,
	.health = ENEMY_HEALTH,
	.hostile = true,
	.points = 100,
	.first_wave = 7,
	.warning = MILLISECONDS(500),
	.act = act,
	.hurt = enemy_hurt,
};
