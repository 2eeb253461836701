#include "core/ship/gun.h"

#include <stddef.h>

#include "core/modes/mode.h"
#include "core/tuning.h"
#include "core/voyage/perk.h"

angle gun_heading(const struct game *game, const struct unit *ship)
{
	return ship->body.heading + (game->players[ship->owner - 1].helm.astern ? DEGREES(180) : 0);
}

angle gun_aim(const struct game *game, const struct unit *ship, angle ahead)
{
	const struct ship_stats stats = perk_stats(game, ship->owner);
	angle heading = ahead;
	fixed nearest = stats.aim_range;

	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		const struct unit *unit = &game->units[slot];

		if (!unit_solid(unit) ||
		    !(unit_hostile(unit) || mode_may_shoot(game, ship->owner, unit)) ||
		    !vec_within(ship->body.position, unit->body.position, nearest))
			continue;
		const angle bearing = vec_bearing(ship->body.position, unit->body.position);
		if (angle_gap(bearing, ahead) <= stats.aim_cone) {
			heading = bearing;
			nearest = vec_distance(ship->body.position, unit->body.position);
		}
	}
	return heading;
}

static void select_next_special(struct player *player)
{
	const int32_t current = (int32_t)player->special - SHOT_FIRST_SPECIAL;

	player->special = SHOT_NONE;
	for (int32_t step = 1; step <= SHOT_SPECIALS && player->special == SHOT_NONE; step++) {
		const int32_t kind = SHOT_FIRST_SPECIAL + int_wrap(current + step, SHOT_SPECIALS);

		if (player->ammo[kind] > 0)
			player->special = (enum shot_kind)kind;
	}
}

void gun_fire_bolt(struct game *game, const struct unit *source, angle heading)
{
	struct shot *bolt = shot_fire(game, SHOT_BOLT, source, heading);

	if (bolt)
		bolt->damage = perk_stats(game, source->owner).bolt_damage;
}

static void fire_special(struct game *game, const struct unit *ship)
{
	struct player *player = game_player(game, ship->owner);

	if (player->special == SHOT_NONE ||
	    !shot_fire(game, player->special, ship, gun_aim(game, ship, gun_heading(game, ship))))
		return;
	player->helm.special_reload = perk_stats(game, ship->owner).special_reload;
	count_down(&player->ammo[player->special]);
	if (player->ammo[player->special] == 0)
		select_next_special(player);
}

void gun_obey(struct game *game, const struct unit *ship, const struct command *command)
{
	struct player *player = game_player(game, ship->owner);
	struct helm *helm = &player->helm;

	for (int32_t i = 0; i < command->next_special; i++)
		select_next_special(player);

	helm->astern ^= command->turn_gun;
	count_down(&helm->reload);
	count_down(&helm->special_reload);
	/* A press during a reload is kept: on a bad link, presses arrive bunched. */
	helm->trigger |= command->fire;
	helm->special_trigger |= command->special;
	if (helm->trigger && helm->reload == 0) {
		helm->trigger = false;
		helm->reload = perk_stats(game, ship->owner).reload *
		               (helm->astern ? SHIP_ASTERN_RELOADS : 1);
		gun_fire_bolt(game, ship, gun_aim(game, ship, gun_heading(game, ship)));
		perk_trigger(game, ship->owner, ON_FIRE, NULL);
	}
	if (helm->special_trigger && helm->special_reload == 0) {
		helm->special_trigger = false;
		fire_special(game, ship);
	}
}

void gun_stock(struct player *player, enum shot_kind kind)
{
	player->ammo[kind] = int_min(player->ammo[kind] + shot_rules(kind)->ammo, AMMO_AT_MOST);
	player->special = kind;
}
