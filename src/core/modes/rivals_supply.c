#include "core/modes/rivals_supply.h"

#include <stddef.h>

#include "core/enemies/shrike.h"
#include "core/ship/pickup.h"
#include "core/tuning.h"
#include "core/wave.h"

_Static_assert((RIVALS_SPREAD + MAX_PLAYERS * RIVALS_SPREAD_PER_SHIP) / DRIFTER_GRID_STEP <=
                       SPOTS_ACROSS / 2,
               "the widest field's spots must fit");

/* Never 0. */
static int32_t count_ships(const struct game *game)
{
	int32_t count = 0;

	for (int32_t i = 0; i < game->player_count; i++)
		count += game->players[i].pilot.seat != SEAT_EMPTY;
	return int_max(count, 1);
}

static fixed spread(const struct game *game)
{
	return RIVALS_SPREAD + count_ships(game) * RIVALS_SPREAD_PER_SHIP;
}

static bool vacant(const struct game *game, struct vec spot)
{
	if (vec_within(spot, game->wave.beacon, RIVALS_DRIFTERS_NEAREST))
		return false;
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		const struct unit *unit = &game->units[slot];

		if (unit->kind != UNIT_NONE && (!unit_hostile(unit) || unit->kind == UNIT_SHRIKE) &&
		    vec_within(spot, unit->body.position, RIVALS_SUPPLY_CLEARANCE))
			return false;
	}
	return true;
}

static bool draw_spot(struct game *game, struct vec *spot)
{
	struct spots spots;

	wave_shuffle_spots(game, spread(game), &game->rng, &spots);
	for (int32_t i = 0; i < spots.count; i++) {
		*spot = spots.list[i];
		if (vacant(game, *spot))
			return true;
	}
	return false;
}

static int32_t drifters_wanted(const struct game *game)
{
	int32_t wanted = RIVALS_DRIFTERS + count_ships(game) * RIVALS_DRIFTERS_PER_SHIP;

	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		wanted -= game->units[slot].kind == UNIT_DRIFTER &&
		          game->units[slot].state != STATE_TOWED;
	return wanted;
}

static struct unit *add_drifter(struct game *game)
{
	struct vec spot;
	struct unit *drifter = draw_spot(game, &spot) ? unit_spawn(game, UNIT_DRIFTER, spot) : NULL;

	if (drifter) {
		drifter->body.heading = rng_heading(&game->rng);
		count_up(&game->wave.drifters, 1);
	}
	return drifter;
}

static void add_pickup(struct game *game)
{
	const enum shot_kind cargo = rng_chance(&game->rng, RIVALS_SHIELD_PERCENT)
	                                     ? SHOT_NONE
	                                     : wave_draw_special(game->wave.number, &game->rng);
	struct vec spot;
	struct unit *pickup = draw_spot(game, &spot) ? pickup_lay(game, cargo, spot) : NULL;

	if (pickup)
		pickup->timer = RIVALS_PICKUP_LIFE;
}

/* One that has come stays for the round, so nobody is rid of it by leaving. */
void rivals_supply_shrikes(struct game *game)
{
	const int32_t wanted = count_ships(game) >= RIVALS_SECOND_SHRIKE ? MAX_SHRIKES : 1;
	const int32_t present = unit_count(game, UNIT_SHRIKE);

	if (present >= wanted)
		return;
	const angle slant = rng_between(&game->rng, -SHRIKE_ENTRANCE_SLANT, SHRIKE_ENTRANCE_SLANT);
	const angle heading = slant + (rng_chance(&game->rng, 50) ? DEGREES(180) : 0);
	for (int32_t nth = present; nth < wanted; nth++)
		shrike_enter(game, nth, heading + nth * DEGREES(180),
		             spread(game) + SHRIKE_LAIR_GAP);
}

void rivals_supply_start(struct game *game)
{
	for (int32_t wanted = drifters_wanted(game); wanted > 0; wanted--)
		add_drifter(game);
}

void rivals_supply_step(struct game *game)
{
	const int32_t ticks = game->wave.ticks;

	if (ticks % RIVALS_PICKUP_EVERY == 0)
		add_pickup(game);
	if (ticks % (RIVALS_SUPPLY_TIME / count_ships(game)) != 0 || drifters_wanted(game) <= 0)
		return;

	const struct unit *drifter = add_drifter(game);
	if (drifter)
		game_report(game, (struct event){.kind = EVENT_SPARK,
		                                 .position = drifter->body.position});
}

int32_t rivals_supply_crowd(const struct game *game)
{
	return count_ships(game) * RIVALS_CROWD_PERCENT;
}
