#include "core/ship/chain.h"

#include "core/ship/score.h"
#include "core/tuning.h"

_Static_assert(WAVE_MOST_DRIFTERS *CHAIN_LINK_TICKS < TRAIL_LENGTH, "the longest chain must fit");

static bool towed(const struct unit *unit)
{
	return unit->kind == UNIT_DRIFTER && unit->state == STATE_TOWED;
}

void chain_reset_trail(struct game *game, struct vec position)
{
	for (int32_t i = 0; i < TRAIL_LENGTH; i++)
		game->trail.points[i] = position;
}

void chain_extend_trail(struct game *game, struct vec position)
{
	game->trail.newest = (game->trail.newest + 1) % TRAIL_LENGTH;
	game->trail.points[game->trail.newest] = position;
	/* Each drifter stays on its point; chain_drifter_act moves those that are now too far back.
	 */
	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		if (towed(&game->units[slot]))
			game->units[slot].lag =
				int_min(game->units[slot].lag + 1, TRAIL_LENGTH - 1);
}

void chain_take(struct game *game, struct unit *drifter)
{
	if (towed(drifter))
		return;
	unit_enter(drifter, STATE_TOWED);
	drifter->place = ++game->player.chain;
	drifter->lag = 0;
	drifter->body.speed = 0;
	event_report(&game->events, EVENT_TOWED, drifter->body.position, drifter->place);
}

void chain_release(struct game *game, struct unit *drifter)
{
	if (!towed(drifter))
		return;
	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		if (towed(&game->units[slot]) && game->units[slot].place > drifter->place)
			game->units[slot].place--;
	game->player.chain--;
	drifter->place = 0;
	unit_enter(drifter, STATE_ROAMING);
}

void chain_scatter(struct game *game)
{
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		struct unit *unit = &game->units[slot];

		if (!towed(unit))
			continue;
		chain_release(game, unit);
		unit->body.heading = rng_heading(&game->rng);
		unit->body.speed = DRIFTER_SCATTER_SPEED;
	}
}

void chain_bank(struct game *game)
{
	struct player *player = &game->player;

	if (player->chain == 0)
		return;
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		struct unit *unit = &game->units[slot];

		if (!towed(unit))
			continue;
		score_award(game, POINTS_DRIFTER * unit->place, unit->body.position);
		unit_remove(unit);
	}
	event_report(&game->events, EVENT_BANKED, game->wave.beacon, player->chain);
	count_up(&game->wave.rescued, player->chain);
	count_up(&player->rescued, player->chain);
	player->best_chain = int_max(player->best_chain, player->chain);
	player->chain = 0;
}

void chain_drifter_act(struct game *game, struct unit *drifter)
{
	struct body *body = &drifter->body;

	if (!towed(drifter)) {
		body->speed =
			int_max(int_percent(body->speed, DRIFTER_DRAG_PERCENT), DRIFTER_SPEED);
		motion_fly(&game->terrain, body);
		return;
	}
	/* Two points a tick: one keeps up with the ship, and one closes a gap. */
	const int32_t wanted = drifter->place * CHAIN_LINK_TICKS;
	if (drifter->lag > wanted)
		drifter->lag = int_max(drifter->lag - 2, wanted);
	body->position =
		game->trail.points[int_wrap(game->trail.newest - drifter->lag, TRAIL_LENGTH)];
}
