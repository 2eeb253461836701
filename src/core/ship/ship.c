#include "core/ship/ship.h"

#include "core/ship/chain.h"
#include "core/ship/gun.h"
#include "core/ship/pickup.h"
#include "core/tuning.h"

static void clear_the_beacon(struct game *game)
{
	const struct vec beacon = game->wave.beacon;

	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		struct unit *unit = &game->units[slot];
		struct body *body = &unit->body;

		if (!unit_hostile(unit) ||
		    !vec_within(beacon, body->position, SHIP_ARRIVAL_CLEARANCE))
			continue;
		if (unit->kind == UNIT_SHRIKE)
			body->position = vec_ahead(beacon, vec_bearing(beacon, body->position),
			                           SHIP_ARRIVAL_CLEARANCE);
		else if (unit->state != STATE_FADING)
			unit_enter(unit, STATE_FADING);
	}
	for (int32_t slot = 0; slot < game->shot_slots; slot++)
		shot_remove(&game->shots[slot]);
}

void ship_launch(struct game *game)
{
	struct unit *ship = ship_unit(game);

	ship->body = (struct body){.position = game->wave.beacon, .radius = SHIP_RADIUS};
	unit_enter(ship, STATE_WAITING);
	game->helm = (struct helm){0};
	game->player.guard = SHIP_GUARD_TIME;
	chain_reset_trail(game, ship->body.position);
	clear_the_beacon(game);
}

bool ship_at_beacon(struct game *game)
{
	const struct unit *ship = ship_unit(game);

	return unit_solid(ship) && vec_within(ship->body.position, game->wave.beacon,
	                                      BEACON_RADIUS + ship->body.radius);
}

static void steer(struct game *game, struct unit *ship, angle heading)
{
	if (game->helm.recoil > 0 && heading == game->helm.blocked)
		return;
	ship->body.heading = heading;
	ship->body.speed = SHIP_SPEED;
	if (ship->state == STATE_WAITING)
		unit_enter(ship, STATE_ROAMING);
}

void ship_obey(struct game *game, const struct command *command)
{
	struct unit *ship = ship_unit(game);

	if (!unit_solid(ship))
		return;
	if (command->steer != DIRECTION_NONE)
		steer(game, ship, direction_heading(command->steer));
	if (command->brake)
		ship->body.speed = 0;
	gun_obey(game, ship, command);
}

void ship_act(struct game *game, struct unit *ship)
{
	if (ship->state == STATE_WRECKED) {
		if (ship->state_ticks >= SHIP_WRECK_TIME && game->player.ships > 0)
			ship_launch(game);
		return;
	}
	if (ship->state != STATE_WAITING || ship->state_ticks > SHIP_GUARDED_WAIT)
		count_down(&game->player.guard);
	count_down(&game->helm.recoil);

	const angle heading = ship->body.heading;
	if (motion_fly(&game->terrain, &ship->body)) {
		game->helm.recoil = SHIP_RECOIL;
		game->helm.blocked = heading;
	}
	if (ship->body.speed > 0)
		chain_extend_trail(game, ship->body.position);
}

static void collide(struct game *game, struct unit *ship, struct unit *enemy)
{
	const struct blow blow = {enemy->kind, BOLT_DAMAGE, enemy->body.heading};

	/* Dealt as by no one, so that ramming earns nothing. */
	if (enemy->kind != UNIT_SHRIKE)
		unit_hurt(game, enemy, (struct blow){UNIT_NONE, enemy->health, ship->body.heading});
	unit_hurt(game, ship, blow);
}

void ship_touch(struct game *game, struct unit *ship)
{
	struct unit_list near;

	grid_touching(game, ship->body.position, SHIP_REACH, &near);
	for (int32_t i = 0; i < near.count && unit_solid(ship); i++) {
		struct unit *unit = near.units[i];

		if (unit->kind == UNIT_DRIFTER)
			chain_take(game, unit);
		else if (unit->kind == UNIT_AMMO || unit->kind == UNIT_SHIELD)
			pickup_collect(game, unit);
		else if (unit_hostile(unit) && motion_touching(&ship->body, &unit->body))
			collide(game, ship, unit);
	}
	if (ship_at_beacon(game))
		chain_bank(game);
}

void ship_hurt(struct game *game, struct unit *ship, struct blow blow)
{
	struct player *player = &game->player;

	if (player->guard > 0)
		return;
	if (player->shield) {
		player->shield = false;
		player->guard = SHIP_SHIELD_GUARD_TIME;
		event_report(&game->events, EVENT_SHIELD_LOST, ship->body.position, 0);
		return;
	}
	count_down(&player->ships);
	player->lost_to = blow.source;
	game->wave.caught |= game->wave.hunt_ticks > 0;
	ship->body.speed = 0;
	unit_enter(ship, STATE_WRECKED);
	chain_scatter(game);
	event_report(&game->events, EVENT_DESTROYED, ship->body.position, UNIT_SHIP);
}
