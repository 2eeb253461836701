#include "core/ship/chain.h"

#include <stddef.h>

#include "core/enemies/fight.h"
#include "core/enemies/hunt.h"
#include "core/modes/mode.h"
#include "core/ship/score.h"
#include "core/ship/ship.h"
#include "core/tuning.h"
#include "core/voyage/cards.h"
#include "core/voyage/perk.h"

_Static_assert(CHAIN_MOST_LINKS *CHAIN_LINK_TICKS < TRAIL_LENGTH, "the longest chain must fit");

static bool towed_by(const struct unit *unit, int32_t player)
{
	return unit->kind == UNIT_DRIFTER && unit->state == STATE_TOWED && unit->owner == player;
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
		if (game->units[slot].state == STATE_TOWED &&
		    game->units[slot].owner == ship->owner)
			game->units[slot].lag =
				int_min(game->units[slot].lag + 1, TRAIL_LENGTH - 1);
}

int32_t chain_link_worth(const struct wave *wave, int32_t link)
{
	return link * int_min(POINTS_DRIFTER + (wave->number - 1) * POINTS_DRIFTER_GAIN,
	                      POINTS_DRIFTER_MOST);
}

int32_t chain_worth(const struct wave *wave, int32_t links)
{
	return chain_link_worth(wave, chain_places(links));
}

int32_t chain_pay(const struct game *game, int32_t player, int32_t worth)
{
	return int_percent(worth, perk_stats(game, player).pay_percent);
}

int32_t chain_places(int32_t links)
{
	return links * (links + 1) / 2;
}

int32_t chain_drag_percent(const struct ship_stats *stats, int32_t links)
{
	return int_min(links * stats->link_drag_percent, stats->most_drag_percent);
}

struct unit *chain_link(struct game *game, int32_t player, int32_t link)
{
	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		if (towed_by(&game->units[slot], player) && game->units[slot].link == link)
			return &game->units[slot];
	return NULL;
}

void chain_take(struct game *game, int32_t player, struct unit *drifter)
{
	struct player *tower = game_player(game, player);

	if (drifter->state != STATE_ROAMING || tower->chain >= perk_stats(game, player).most_links)
		return;
	unit_enter(drifter, STATE_TOWED);
	drifter->owner = player;
	drifter->link = ++tower->chain;
	drifter->lag = 0;
	drifter->body.speed = 0;
	game_report(game, (struct event){.kind = EVENT_TOWED,
	                                 .position = drifter->body.position,
	                                 .player = player,
	                                 .value = drifter->link});
	if (!vec_within(drifter->body.position, ship_of(game, player)->body.position,
	                SHIP_REACH + DRIFTER_RADIUS))
		game_report(game, (struct event){.kind = EVENT_REELED,
		                                 .position = drifter->body.position,
		                                 .player = player});
	perk_trigger(game, player, ON_TOW, drifter);
}

void chain_hand_over(struct game *game, int32_t giver, int32_t taker)
{
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		struct unit *unit = &game->units[slot];

		if (!towed_by(unit, giver))
			continue;
		unit->owner = taker;
		unit->link += game_player(game, taker)->chain;
		unit->lag = 0;
	}
	game_player(game, taker)->chain += game_player(game, giver)->chain;
	game_player(game, giver)->chain = 0;
}

/* Those behind it move up. */
static void release(struct game *game, struct unit *drifter)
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

void chain_cut(struct game *game, int32_t player, int32_t link)
{
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		struct unit *unit = &game->units[slot];

		if (!towed_by(unit, player) || unit->link < link)
			continue;
		release(game, unit);
		unit->body.heading = rng_heading(&game->rng);
		unit->body.speed = DRIFTER_SCATTER_SPEED;
	}
}

void chain_seize(struct game *game, struct unit *drifter, struct unit *captor)
{
	game_report(game, (struct event){.kind = EVENT_SEIZED,
	                                 .position = drifter->body.position,
	                                 .player = drifter->owner,
	                                 .value = (int32_t)captor->kind});
	release(game, drifter);
	unit_enter(drifter, STATE_SEIZED);
	drifter->body.speed = 0;
	drifter->target = unit_handle(game, captor);
	unit_enter(captor, STATE_HOLDING);
	captor->target = unit_handle(game, drifter);
}

struct unit *chain_captive(struct game *game, const struct unit *captor)
{
	struct unit *drifter = unit_find(game, captor->target);

	return drifter && drifter->state == STATE_SEIZED && unit_is(captor, drifter->target)
	               ? drifter
	               : NULL;
}

static bool hunter_is_close(struct game *game, int32_t player)
{
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		const struct unit *shrike = &game->units[slot];
		const struct unit *prey =
			shrike->kind == UNIT_SHRIKE ? unit_find(game, shrike->target) : NULL;

		if (prey && towed_by(prey, player) &&
		    hunt_frenzy_percent(shrike) >= CLOSE_CALL_FRENZY_PERCENT &&
		    vec_within(shrike->body.position, prey->body.position, CLOSE_CALL_RANGE))
			return true;
	}
	return false;
}

void chain_bank(struct game *game, int32_t player)
{
	struct player *banker = game_player(game, player);
	const struct vec beacon = game->wave.beacon;
	const int32_t worth = chain_pay(game, player, chain_worth(&game->wave, banker->chain));

	if (banker->chain == 0)
		return;
	if (mode_rules(game)->bank)
		mode_rules(game)->bank(game, player);
	perk_trigger(game, player, ON_BANK, NULL);

	const bool close_call = hunter_is_close(game, player);
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		struct unit *unit = &game->units[slot];

		if (!towed_by(unit, player))
			continue;
		score_award(game,
		            (struct event){EVENT_LINK_HOME, unit->body.position, player, unit->link,
		                           chain_pay(game, player,
		                                     chain_link_worth(&game->wave, unit->link))});
		unit_remove(unit);
	}
	game_report(game, (struct event){EVENT_BANKED, beacon, player, banker->chain, worth});
	if (close_call)
		score_award(game, (struct event){EVENT_CLOSE_CALL, beacon, player, banker->chain,
		                                 int_percent(worth, POINTS_CLOSE_CALL_PERCENT)});
	count_up(&game->wave.rescued, banker->chain);
	count_up(&banker->rescued, banker->chain);
	banker->best_chain = int_max(banker->best_chain, banker->chain);
	if (game->voyage.sector != SECTOR_NONE) {
		count_up(&game->voyage.saved, banker->chain);
		cards_credit(game, banker->chain);
		fight_strike(game, player, banker->chain);
	}
	banker->chain = 0;
}

void chain_follow_the_trail(struct game *game, struct unit *drifter, int32_t place)
{
	const struct trail *trail = &game_player(game, drifter->owner)->trail;
	const int32_t wanted = place * CHAIN_LINK_TICKS;
	struct body *body = &drifter->body;
	const struct vec before = body->position;

	/* Two points a tick: one keeps up with the ship, and one closes a gap. */
	if (drifter->lag > wanted)
		drifter->lag = int_max(drifter->lag - 2, wanted);
	body->position = trail->points[int_wrap(trail->newest - drifter->lag, TRAIL_LENGTH)];
	body->heading = vec_bearing(before, body->position);
	body->speed = int_min(vec_distance(before, body->position),
	                      ship_of(game, drifter->owner)->body.speed);
}

void chain_await_release(struct game *game, struct unit *captive)
{
	const struct unit *captor = unit_find(game, captive->target);

	if (!captor || captor->state != STATE_HOLDING)
		unit_enter(captive, STATE_ROAMING);
}

static void act(struct game *game, struct unit *drifter)
{
	struct body *body = &drifter->body;

	if (drifter->state == STATE_TOWED) {
		chain_follow_the_trail(game, drifter, drifter->link);
	} else if (drifter->state != STATE_SEIZED) {
		body->speed =
			int_max(int_percent(body->speed, DRIFTER_DRAG_PERCENT), DRIFTER_SPEED);
		motion_fly(&game->terrain, body);
	} else {
		chain_await_release(game, drifter);
	}
}

const struct unit_rules drifter_rules = {.radius = DRIFTER_RADIUS, .act = act};
