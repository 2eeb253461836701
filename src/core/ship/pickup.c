#include "core/ship/pickup.h"

#include "core/ship/gun.h"
#include "core/tuning.h"
#include "core/wave.h"

struct unit *pickup_lay(struct game *game, enum shot_kind cargo, struct vec position)
{
	struct unit *pickup =
		unit_spawn(game, cargo == SHOT_NONE ? UNIT_SHIELD : UNIT_AMMO, position);

	if (pickup)
		pickup->cargo = cargo;
	return pickup;
}

void pickup_maybe_drop(struct game *game, struct vec position)
{
	if (!rng_chance(&game->rng, PICKUP_DROP_PERCENT) ||
	    !terrain_clear(&game->terrain, position, PICKUP_RADIUS))
		return;
	const enum shot_kind cargo = wave_draw_special(game->wave.number, &game->rng);
	struct unit *pickup = pickup_lay(game, cargo, position);

	if (pickup)
		pickup->timer = PICKUP_DROP_LIFE;
}

void pickup_collect(struct game *game, int32_t player, struct unit *pickup)
{
	const bool shield = pickup->kind == UNIT_SHIELD;

	if (shield)
		game_player(game, player)->shield = true;
	else
		gun_stock(game_player(game, player), pickup->cargo);
	game_report(game, (struct event){.kind = shield ? EVENT_SHIELD_GAINED : EVENT_AMMO,
	                                 .position = pickup->body.position,
	                                 .player = player,
	                                 .value = (int32_t)pickup->cargo});
	unit_remove(pickup);
}

static void act(struct game *game, struct unit *pickup)
{
	(void)game;
	if (pickup->timer > 0 && --pickup->timer == 0)
		unit_enter(pickup, STATE_FADING);
}

const struct unit_rules ammo_rules = {.radius = PICKUP_RADIUS, .act = act};
const struct unit_rules shield_rules = {.radius = PICKUP_RADIUS, .act = act};
