#include "core/voyage/upgrades.h"

#include <stddef.h>

#include "core/enemies/hunt.h"
#include "core/enemies/shrike.h"
#include "core/ship/chain.h"
#include "core/ship/gun.h"
#include "core/ship/score.h"
#include "core/tuning.h"
#include "core/wave.h"

enum {
	LINK_GUN_RANGE = ROWS(9),
	BARB_REACH = MILLIROWS(600), /* beyond the rims */
	FAN_STEP = DEGREES(25),
	WIDEST_FAN = 3, /* bolts to each side */
	SHOCK_GUARD_TIME = SECONDS(8),
	DARING_FRENZY_PERCENT = 50,
};

static struct unit *small_enemy_near(struct game *game, struct vec position, fixed range)
{
	struct unit *nearest = NULL;

	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		struct unit *unit = &game->units[slot];

		if (vec_within(position, unit->body.position, range) && unit_is_small_enemy(unit)) {
			nearest = unit;
			range = vec_distance(position, unit->body.position);
		}
	}
	return nearest;
}

static struct unit *link_of(const struct occasion *at, int32_t link)
{
	return chain_link(at->game, at->ship->owner, link);
}

/* Arms */

static bool links_shoot(const struct occasion *at)
{
	bool fired = false;

	for (int32_t nth = at->player->chain; nth > 0 && perk_arms(at->perk, at->player, nth);
	     nth--) {
		const struct unit *link = link_of(at, nth);
		const struct unit *enemy =
			small_enemy_near(at->game, link->body.position, LINK_GUN_RANGE);

		if (enemy)
			gun_fire_bolt(at->game, link,
			              vec_bearing(link->body.position, enemy->body.position));
		fired |= enemy != NULL;
	}
	return fired;
}

static bool links_burn(const struct occasion *at)
{
	for (int32_t nth = 1; nth <= at->player->chain; nth++) {
		struct unit *enemy = small_enemy_near(at->game, link_of(at, nth)->body.position,
		                                      DRIFTER_RADIUS + ENEMY_RADIUS + BARB_REACH);

		if (enemy)
			unit_hurt(at->game, enemy,
			          (struct blow){UNIT_DRIFTER, at->ship->owner, BOLT_DAMAGE, 0});
	}
	return true;
}

static bool tail_bursts(const struct occasion *at)
{
	perk_blast(at, link_of(at, at->player->chain)->body.position, at->perk->amount);
	return true;
}

static bool ship_bursts(const struct occasion *at)
{
	perk_blast(at, at->ship->body.position, at->perk->amount);
	return true;
}

static bool tail_drops_a_storm(const struct occasion *at)
{
	struct shot *storm = shot_fire(at->game, SHOT_STORM, link_of(at, at->player->chain), 0);

	if (storm) {
		storm->body.speed = 0;
		storm->life = at->perk->rest * 3 / 2;
	}
	return true;
}

/* The gun */

static bool fire_a_fan(const struct occasion *at)
{
	const angle ahead = gun_heading(at->game, at->ship);

	for (int32_t i = 1; i <= int_min(at->player->chain / at->perk->links, WIDEST_FAN); i++) {
		gun_fire_bolt(at->game, at->ship, ahead + i * FAN_STEP);
		gun_fire_bolt(at->game, at->ship, ahead - i * FAN_STEP);
	}
	return true;
}

static bool fire_the_other_way(const struct occasion *at)
{
	gun_fire_bolt(at->game, at->ship,
	              gun_aim(at->game, at->ship, gun_heading(at->game, at->ship) + DEGREES(180)));
	return true;
}

static bool reel_in(const struct occasion *at)
{
	const struct vec ship = at->ship->body.position;
	const int32_t links = at->player->chain;

	for (int32_t slot = 0; slot < at->game->unit_slots && at->player->chain == links; slot++) {
		struct unit *unit = &at->game->units[slot];

		if (unit->kind == UNIT_DRIFTER &&
		    vec_within(ship, unit->body.position, at->perk->amount) &&
		    angle_gap(vec_bearing(ship, unit->body.position),
		              gun_heading(at->game, at->ship)) <= SHIP_AIM_CONE)
			chain_take(at->game, at->ship->owner, unit);
	}
	return at->player->chain > links;
}

static bool load_a_special(const struct occasion *at)
{
	gun_stock(at->player, wave_draw_special(MAX_WAVE, &at->game->rng));
	return true;
}

/* The rig */

static bool raise_the_shield(const struct occasion *at)
{
	const bool was_up = at->player->shield;

	at->player->shield = true;
	return !was_up;
}

static bool burst_and_guard(const struct occasion *at)
{
	at->player->guard = int_max(at->player->guard, SHOCK_GUARD_TIME);
	return ship_bursts(at);
}

static bool scatter_the_chain(const struct occasion *at)
{
	chain_cut(at->game, at->ship->owner, 1);
	return true;
}

/* Escapes */

static bool feel_the_hunt(const struct occasion *at)
{
	return hunt_frenzy_at(at->game, at->ship->owner) > 0;
}

static bool drive_off(const struct occasion *at)
{
	at->other->frenzy = 0;
	shrike_flee(at->other, vec_bearing(at->ship->body.position, at->other->body.position),
	            at->perk->amount);
	return true;
}

/* Bargains. Each amount is a percentage. */

static bool pay(const struct occasion *at, int32_t percent)
{
	const int32_t worth = chain_pay(at->game, at->ship->owner,
	                                chain_worth(&at->game->wave, at->player->chain));

	score_award(at->game, (struct event){EVENT_POINTS, at->ship->body.position, at->ship->owner,
	                                     0, int_percent(worth, percent)});
	return true;
}

static bool pay_more(const struct occasion *at)
{
	return pay(at, at->perk->amount);
}

static bool pay_for_length(const struct occasion *at)
{
	return pay(at, at->perk->amount * at->player->chain);
}

static bool pay_for_no_more(const struct occasion *at)
{
	return at->player->chain == at->perk->links && pay_more(at);
}

static bool pay_for_frenzy(const struct occasion *at)
{
	return hunt_frenzy_at(at->game, at->ship->owner) >= DARING_FRENZY_PERCENT && pay_more(at);
}

static bool pay_for_no_loss(const struct occasion *at)
{
	return at->game->wave.eaten == 0 && pay_more(at);
}

static bool pay_by_the_link(const struct occasion *at)
{
	perk_pay_by_the_link(at, at->other->body.position, at->perk->amount);
	return true;
}

#define AS_UPGRADE(member, name, family, text, ...) [UPGRADE_##member] = {__VA_ARGS__},
#define AS_HULL(member, name, text, feat, ...) [HULL_##member] = {__VA_ARGS__},

const struct perk *upgrades_perk(enum upgrade upgrade)
{
	static const struct perk perks[UPGRADE_COUNT] = {UPGRADES(AS_UPGRADE)};

	return upgrade == UPGRADE_NONE ? NULL : &perks[upgrade];
}

const struct perk *upgrades_hull_perk(enum hull hull)
{
	static const struct perk perks[HULL_COUNT] = {HULLS(AS_HULL)};

	return &perks[hull];
}
