#include "core/voyage/perk.h"

#include <stddef.h>

#include "core/ship/chain.h"
#include "core/ship/score.h"
#include "core/ship/ship.h"
#include "core/tuning.h"
#include "core/voyage/sectors.h"
#include "core/voyage/upgrades.h"

enum {
	STAT_COUNT = sizeof(struct ship_stats) / sizeof(int32_t),
	BLAST_DAMAGE = 3 * BOLT_DAMAGE,
};

static const struct ship_stats standard = {
	.speed = SHIP_SPEED,
	.link_drag_percent = SHIP_DRAG_PERCENT,
	.most_drag_percent = SHIP_MOST_DRAG_PERCENT,
	.reach = SHIP_REACH,
	.most_links = CHAIN_MOST_LINKS,
	.reload = SHIP_RELOAD,
	.special_reload = SHIP_SPECIAL_RELOAD,
	.aim_cone = SHIP_AIM_CONE,
	.aim_range = SHIP_AIM_RANGE,
	.bolt_damage = BOLT_DAMAGE,
	.bank_reach = BEACON_REACH,
	.pay_percent = 100,
	.frenzy_percent = 100,
};

/* The sector's, the hull's, and then the upgrades'; NULL after the last. */
static const struct perk *perk_of(const struct game *game, const struct player *player, int32_t nth)
{
	if (nth < FIRST_UPGRADE_PERK)
		return nth == 0 ? &sectors_rules(game->voyage.sector)->perk
		                : upgrades_hull_perk(game->setup.hull);
	return nth < MAX_PERKS ? upgrades_perk(player->upgrades[nth - FIRST_UPGRADE_PERK]) : NULL;
}

struct ship_stats perk_stats(const struct game *game, int32_t player)
{
	const struct player *owner = &game->players[player - 1];
	const struct perk *perk;
	int32_t sum[STAT_COUNT];
	struct ship_stats stats;

	memcpy(sum, &standard, sizeof sum);
	for (int32_t nth = 0; (perk = perk_of(game, owner, nth)); nth++) {
		int32_t change[STAT_COUNT];

		if (perk->brief && owner->rests[nth] == 0)
			continue;
		memcpy(change, &perk->change, sizeof change);
		for (int32_t i = 0; i < STAT_COUNT; i++)
			sum[i] += change[i];
	}
	memcpy(&stats, sum, sizeof stats);
	stats.frenzy_percent +=
		int_min(game->voyage.moults, VOYAGE_SECTORS) * SHRIKE_MOULT_FRENZY_PERCENT;
	return stats;
}

bool perk_trigger(struct game *game, int32_t player, enum trigger trigger, struct unit *other)
{
	struct occasion at = {game, NULL, game_player(game, player), ship_of(game, player), other};
	bool acted = false;

	for (int32_t nth = 0; (at.perk = perk_of(game, at.player, nth)); nth++) {
		if (at.perk->when != trigger || at.player->rests[nth] > 0 ||
		    at.player->chain < at.perk->links || !ship_in_play(game, at.ship) ||
		    !at.perk->act(&at))
			continue;
		acted = true;
		at.player->rests[nth] = at.perk->rest;
		if (trigger > ON_FIRE && nth >= FIRST_UPGRADE_PERK)
			ship_report(game, EVENT_UPGRADE_ACTED, player,
			            (int32_t)at.player->upgrades[nth - FIRST_UPGRADE_PERK]);
	}
	return acted;
}

void perk_tick(struct game *game, int32_t player)
{
	for (int32_t nth = 0; nth < MAX_PERKS; nth++)
		count_down(&game_player(game, player)->rests[nth]);
	perk_trigger(game, player, ON_TICK, NULL);
}

bool perk_arms(const struct perk *perk, const struct player *owner, int32_t link)
{
	return perk->arms != 0 && owner->chain >= perk->links &&
	       link >= (perk->arms == LAST_LINK ? owner->chain : perk->arms);
}

bool perk_any_arms(const struct game *game, const struct unit *link)
{
	const struct player *owner = &game->players[link->owner - 1];
	const struct perk *perk;

	for (int32_t nth = 0; (perk = perk_of(game, owner, nth)); nth++)
		if (perk_arms(perk, owner, link->link))
			return true;
	return false;
}

void perk_blast(const struct occasion *at, struct vec centre, fixed radius)
{
	struct game *game = at->game;

	game_report(game, (struct event){EVENT_BLAST, centre, at->ship->owner, radius, 0});
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		struct unit *unit = &game->units[slot];

		if (unit_is_small_enemy(unit) && vec_within(centre, unit->body.position, radius))
			unit_hurt(game, unit,
			          (struct blow){UNIT_SHIP, at->ship->owner, BLAST_DAMAGE, 0});
	}
}

void perk_pay_by_the_link(const struct occasion *at, struct vec where, int32_t percent)
{
	score_award(at->game,
	            (struct event){EVENT_POINTS, where, at->ship->owner, 0,
	                           int_percent(chain_link_worth(&at->game->wave, at->player->chain),
	                                       percent)});
}
