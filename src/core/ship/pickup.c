#include "core/ship/pickup.h"

#include "core/ship/gun.h"
#include "core/tuning.h"
#include "core/wave.h"

struct unit *pickup_place(struct game *game, enum shot_kind cargo, struct vec position)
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
	struct unit *pickup = pickup_place(game, cargo, position);

	if (pickup)
		pickup->timer = PICKUP_DROP_LIFE;
}

void pickup_collect(struct game *game, struct unit *pickup)
{
	if (pickup->kind == UNIT_SHIELD) {
		game->player.shield = true;
		event_report(&game->events, EVENT_SHIELD_GAINED, pickup->body.position, 0);
	} else {
		gun_stock(&game->player, pickup->cargo);
		event_report(&game->events, EVENT_AMMO, pickup->body.position,
		             (int32_t)pickup->cargo);
	}
	unit_remove(pickup);
}

void pickup_act(struct game *game, struct unit *pickup)
{
	(void)game;
	if (pickup->timer > 0 && --pickup->timer == 0)
		unit_enter(pickup, STATE_FADING);
}
