#include "core/ship/ship.h"

#include <stddef.h>

#include "core/modes/mode.h"
#include "core/ship/chain.h"
#include "core/ship/gun.h"
#include "core/ship/pickup.h"
#include "core/ship/score.h"
#include "core/tuning.h"
#include "core/voyage/perk.h"

const struct unit *ship_nearest(const struct game *game, struct vec position)
{
	const struct unit *nearest = &game->units[game->players[0].ship.slot];

	for (int32_t i = 1; i < game->player_count; i++) {
		const struct unit *ship = &game->units[game->players[i].ship.slot];
		const bool nearer = vec_square(vec_offset(position, ship->body.position)) <
		                    vec_square(vec_offset(position, nearest->body.position));

		if (unit_solid(ship) == unit_solid(nearest) ? nearer : unit_solid(ship))
			nearest = ship;
	}
	return nearest;
}

static void clear_the_beacon(struct game *game)
{
	const struct vec beacon = game->wave.beacon;

	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		struct unit *unit = &game->units[slot];
		struct body *body = &unit->body;

		/* One that has a drifter is too busy to matter. */
		if (!unit_hostile(unit) || unit->state == STATE_HOLDING ||
		    !vec_within(beacon, body->position, SHIP_ARRIVAL_CLEARANCE))
			continue;
		if (unit->kind == UNIT_SHRIKE)
			body->position = vec_ahead(beacon, vec_bearing(beacon, body->position),
			                           SHIP_ARRIVAL_CLEARANCE);
		else if (unit->state != STATE_FADING)
			unit_enter(unit, STATE_FADING);
	}
}

/* The ship's own, and those of the enemies' that no other ship is nearer to. */
static void clear_shots(struct game *game, const struct unit *ship)
{
	for (int32_t slot = 0; slot < game->shot_slots; slot++) {
		struct shot *shot = &game->shots[slot];

		if (shot->owner == NOBODY ? ship_nearest(game, shot->body.position) == ship
		                          : shot->owner == ship->owner)
			shot_remove(shot);
	}
}

void ship_place(struct game *game, struct unit *ship, struct vec position, angle heading)
{
	struct player *player = game_player(game, ship->owner);

	ship->body = (struct body){.position = position, .heading = heading, .radius = SHIP_RADIUS};
	unit_enter(ship, STATE_WAITING);
	player->helm = (struct helm){0};
	player->guard = SHIP_GUARD_TIME;
	chain_reset_trail(player, ship->body.position);
}

void ship_launch(struct game *game, struct unit *ship)
{
	ship_place(game, ship, game->wave.beacon, 0);
	clear_the_beacon(game);
	clear_shots(game, ship);
}

void ship_report(struct game *game, enum event_kind kind, int32_t player, int32_t value)
{
	game_report(game,
	            (struct event){kind, ship_of(game, player)->body.position, player, value, 0});
}

bool ship_in_play(const struct game *game, const struct unit *ship)
{
	return unit_solid(ship) && !game->players[ship->owner - 1].pilot.absent;
}

bool ship_at_beacon(const struct game *game, const struct unit *ship)
{
	const struct body *body = &ship->body;
	const struct vec beacon = game->wave.beacon;
	const fixed reach = perk_stats(game, ship->owner).bank_reach;

	if (!ship_in_play(game, ship) || !vec_within(body->position, beacon, reach))
		return false;
	return body->speed == 0 || vec_within(body->position, beacon, BEACON_REACH / 2) ||
	       angle_gap(body->heading, vec_bearing(body->position, beacon)) <= BEACON_CONE;
}

fixed ship_cruise(const struct game *game, int32_t player)
{
	const struct player *flier = &game->players[player - 1];
	const struct ship_stats stats = perk_stats(game, player);
	const fixed speed =
		int_percent(stats.speed, 100 - chain_drag_percent(&stats, flier->chain));

	return flier->pilot.stun > 0 ? int_percent(speed, RIVALS_STUNNED_PERCENT) : speed;
}

static void set_off(struct game *game, struct unit *ship, angle heading)
{
	ship->body.heading = heading;
	ship->body.speed = ship_cruise(game, ship->owner);
	if (ship->state == STATE_WAITING)
		unit_enter(ship, STATE_ROAMING);
}

static void steer(struct game *game, struct unit *ship, angle heading)
{
	const struct helm *helm = &game_player(game, ship->owner)->helm;

	if (helm->recoil > 0 && heading == helm->blocked)
		return;
	if (angle_gap(heading, ship->body.heading) >= DEGREES(90))
		perk_trigger(game, ship->owner, ON_TURN, NULL);
	set_off(game, ship, heading);
}

void ship_obey(struct game *game, struct unit *ship, const struct command *command)
{
	if (ship->state == STATE_WRECKED)
		return;
	if (command->steer != DIRECTION_NONE)
		steer(game, ship, direction_heading(command->steer));
	if (command->brake)
		ship->body.speed = 0;
	if (ship->state != STATE_AWAY)
		gun_obey(game, ship, command);
}

static void act(struct game *game, struct unit *ship)
{
	struct player *player = game_player(game, ship->owner);

	if (ship->state == STATE_WRECKED) {
		if (ship->state_ticks >= SHIP_WRECK_TIME && player->ships > 0)
			ship_launch(game, ship);
		return;
	}
	if (ship->state != STATE_WAITING || ship->state_ticks > SHIP_GUARDED_WAIT)
		count_down(&player->guard);
	count_down(&player->helm.recoil);
	score_tick(player);
	if (ship->body.speed > 0)
		ship->body.speed = ship_cruise(game, ship->owner);

	const angle heading = ship->body.heading;
	if (motion_fly(&game->terrain, &ship->body)) {
		player->helm.recoil = SHIP_RECOIL;
		player->helm.blocked = heading;
		perk_trigger(game, ship->owner, ON_BOUNCE, NULL);
	}
	if (ship->body.speed > 0)
		chain_extend_trail(game, ship);
}

static void throw_clear(struct game *game, struct unit *ship, const struct unit *shrike)
{
	struct helm *helm = &game_player(game, ship->owner)->helm;
	const angle away = vec_bearing(shrike->body.position, ship->body.position);

	if (ship->body.speed > 0 && angle_gap(ship->body.heading, away) < DEGREES(90))
		return;
	helm->recoil = SHIP_RECOIL;
	helm->blocked = ship->body.heading;
	set_off(game, ship, away);
	ship_report(game, EVENT_THROWN, ship->owner, 0);
}

static void collide(struct game *game, struct unit *ship, struct unit *enemy)
{
	const struct blow blow = {enemy->kind, NOBODY, BOLT_DAMAGE, enemy->body.heading};

	/* A shrike kills only in a lunge, and it always warns of that. */
	if (enemy->kind == UNIT_SHRIKE && enemy->state != STATE_ATTACKING) {
		throw_clear(game, ship, enemy);
		return;
	}
	/* Dealt as by no one, so that ramming earns nothing. */
	if (enemy->kind != UNIT_SHRIKE)
		unit_hurt(game, enemy,
		          (struct blow){UNIT_NONE, NOBODY, enemy->health, ship->body.heading});
	unit_hurt(game, ship, blow);
}

static bool may_collect(struct game *game, const struct unit *ship, const struct unit *prize)
{
	const struct mode_rules *rules = mode_rules(game);

	return ship_in_play(game, ship) &&
	       (!rules->may_collect || rules->may_collect(game, ship, prize));
}

static void touch(struct game *game, struct unit *ship)
{
	struct unit_list near;

	grid_touching(game, ship->body.position, perk_stats(game, ship->owner).reach, &near);
	for (int32_t i = 0; i < near.count && unit_solid(ship); i++) {
		struct unit *unit = near.units[i];

		if (unit->kind == UNIT_DRIFTER && may_collect(game, ship, unit))
			chain_take(game, ship->owner, unit);
		else if ((unit->kind == UNIT_AMMO || unit->kind == UNIT_SHIELD) &&
		         may_collect(game, ship, unit))
			pickup_collect(game, ship->owner, unit);
		else if (unit_hostile(unit) && unit_solid(unit) &&
		         motion_touching(&ship->body, &unit->body))
			collide(game, ship, unit);
	}
	if (ship_at_beacon(game, ship))
		chain_bank(game, ship->owner);
}

static void hurt(struct game *game, struct unit *ship, struct blow blow)
{
	struct player *player = game_player(game, ship->owner);

	if (blow.owner != NOBODY) {
		mode_rules(game)->shoot(game, blow.owner, ship);
		return;
	}
	if (player->guard > 0)
		return;
	if (player->shield) {
		player->shield = false;
		player->guard = SHIP_SHIELD_GUARD_TIME;
		game_report(game, (struct event){.kind = EVENT_SHIELD_LOST,
		                                 .position = ship->body.position,
		                                 .player = ship->owner});
		return;
	}
	if (perk_trigger(game, ship->owner, ON_HIT, NULL)) {
		player->guard = SHIP_SHIELD_GUARD_TIME;
		return;
	}
	count_down(&player->ships);
	if (game->rules != RULES_SOLO)
		count_up(&player->pilot.wrecks, 1);
	player->lost_to = blow.source;
	player->streak = 0;
	if (mode_rules(game)->wreck)
		mode_rules(game)->wreck(game, ship->owner);
	else if (game->wave.hunt == HUNT_SHIPS && game->wave.kind == WAVE_RESCUE)
		game->wave.hunt = HUNT_OVER;
	ship->body.speed = 0;
	unit_enter(ship, STATE_WRECKED);
	chain_cut(game, ship->owner, 1);
	game_report(game, (struct event){.kind = EVENT_DESTROYED,
	                                 .position = ship->body.position,
	                                 .player = ship->owner,
	                                 .value = UNIT_SHIP});
}

const struct unit_rules ship_rules = {
	.radius = SHIP_RADIUS, .act = act, .touch = touch, .hurt = hurt};
