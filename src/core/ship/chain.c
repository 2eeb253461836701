#include "core/ship/chain.h"

#include "core/ship/score.h"
#include "core/tuning.h"

_Static_assert(WAVE_MOST_DRIFTERS *CHAIN_LINK_TICKS < TRAIL_LENGTH, "the longest chain must fit");

static bool towed_by(const struct unit *unit, int32_t player)
{
	return unit->state == STATE_TOWED && unit->owner == player;
}

void chain_reset_trail(struct player *player, struct vec position)
{
	for (int32_t i = 0; i < TRAIL_LENGTH; i++)
		player->trail.points[i] = position;
}

void chain_extend_trail(struct game *game, const struct unit *ship)
{
	struct trail *trail = &game_player(game, ship->owner)->trail;

	trail->newest = (trail->newest + 1) % TRAIL_LENGTH;
	trail->points[trail->newest] = ship->body.position;
	/* Each drifter stays on its point, until it finds itself too far back. */
	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		if (towed_by(&game->units[slot], ship->owner))
			game->units[slot].lag =
				int_min(game->units[slot].lag + 1, TRAIL_LENGTH - 1);
}

void chain_take(struct game *game, int32_t player, struct unit *drifter)
{
	if (drifter->state == STATE_TOWED)
		return;
	unit_enter(drifter, STATE_TOWED);
	drifter->owner = player;
	drifter->link = ++game_player(game, player)->chain;
	drifter->lag = 0;
	drifter->body.speed = 0;
	game_report(game, (struct event){.kind = EVENT_TOWED,
	                                 .position = drifter->body.position,
	                                 .player = player,
	                                 .value = drifter->link});
}

void chain_release(struct game *game, struct unit *drifter)
{
	if (drifter->state != STATE_TOWED)
		return;
	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		if (towed_by(&game->units[slot], drifter->owner) &&
		    game->units[slot].link > drifter->link)
			game->units[slot].link--;
	game_player(game, drifter->owner)->chain--;
	drifter->owner = NOBODY;
	drifter->link = 0;
	unit_enter(drifter, STATE_ROAMING);
}

void chain_scatter(struct game *game, int32_t player)
{
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		struct unit *unit = &game->units[slot];

		if (!towed_by(unit, player))
			continue;
		chain_release(game, unit);
		unit->body.heading = rng_heading(&game->rng);
		unit->body.speed = DRIFTER_SCATTER_SPEED;
	}
}

void chain_bank(struct game *game, int32_t player)
{
	struct player *banker = game_player(game, player);
	int32_t worth = 0;

	if (banker->chain == 0)
		return;
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		struct unit *unit = &game->units[slot];

		if (!towed_by(unit, player))
			continue;
		worth += POINTS_DRIFTER * unit->link;
		score_award(game, player, POINTS_DRIFTER * unit->link, unit->body.position);
		unit_remove(unit);
	}
	game_report(game,
	            (struct event){EVENT_BANKED, game->wave.beacon, player, banker->chain, worth});
	count_up(&game->wave.rescued, banker->chain);
	count_up(&banker->rescued, banker->chain);
	banker->best_chain = int_max(banker->best_chain, banker->chain);
	banker->chain = 0;
}

static void act(struct game *game, struct unit *drifter)
{
	struct body *body = &drifter->body;

	if (drifter->state != STATE_TOWED) {
		body->speed =
			int_max(int_percent(body->speed, DRIFTER_DRAG_PERCENT), DRIFTER_SPEED);
		motion_fly(&game->terrain, body);
		return;
	}
	/* Two points a tick: one keeps up with the ship, and one closes a gap. */
	const struct trail *trail = &game_player(game, drifter->owner)->trail;
	const int32_t wanted = drifter->link * CHAIN_LINK_TICKS;
	if (drifter->lag > wanted)
		drifter->lag = int_max(drifter->lag - 2, wanted);
	body->position = trail->points[int_wrap(trail->newest - drifter->lag, TRAIL_LENGTH)];
}

const struct unit_rules drifter_rules = {.radius = DRIFTER_RADIUS, .act = act};
