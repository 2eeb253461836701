#include "core/modes/rivals_theft.h"

#include "core/ship/chain.h"
#include "core/ship/score.h"
#include "core/ship/ship.h"
#include "core/tuning.h"

_Static_assert(RIVALS_LONGEST_CHAIN *CHAIN_LINK_TICKS < TRAIL_LENGTH, "the longest chain must fit");

struct cut {
	int32_t link; /* the first to come loose, or 0 for none */
	int32_t cutter;
	struct vec position;
};

static const struct unit *ship_flown_by(const struct game *game, int32_t player)
{
	return &game->units[game->players[player - 1].ship.slot];
}

static bool in_play(const struct game *game, int32_t player)
{
	return ship_in_play(game, ship_flown_by(game, player));
}

static bool near_the_beacon(const struct game *game, int32_t player, fixed range)
{
	return vec_within(ship_flown_by(game, player)->body.position, game->wave.beacon, range);
}

bool rivals_theft_loitering(const struct pilot *pilot)
{
	return pilot->loiter >= RIVALS_LOITER_TIME;
}

static bool may_attack(const struct game *game, int32_t player)
{
	return in_play(game, player) && !near_the_beacon(game, player, RIVALS_HAVEN) &&
	       !rivals_theft_loitering(&game->players[player - 1].pilot);
}

/* Collecting */

static bool has_room_for(const struct game *game, int32_t player, const struct unit *prize)
{
	return in_play(game, player) && (prize->kind != UNIT_DRIFTER ||
	                                 game->players[player - 1].chain < RIVALS_LONGEST_CHAIN);
}

static int64_t square_to(const struct game *game, int32_t player, const struct unit *prize)
{
	return vec_square(
		vec_offset(ship_flown_by(game, player)->body.position, prize->body.position));
}

/* The same all through a tick, whoever asks. */
static uint32_t lot_of(const struct game *game, int32_t player)
{
	struct rng rng = rng_seeded((uint32_t)game->ticks, (uint32_t)player);

	return rng_next(&rng);
}

/* The nearer ship has it, and a dead heat goes by lot. */
static bool beats(const struct game *game, int32_t player, int32_t other, const struct unit *prize)
{
	const int64_t lead = square_to(game, other, prize) - square_to(game, player, prize);

	return lead == 0 ? lot_of(game, player) > lot_of(game, other) : lead > 0;
}

bool rivals_theft_may_collect(struct game *game, const struct unit *ship, const struct unit *prize)
{
	if (prize->state != STATE_ROAMING || !has_room_for(game, ship->owner, prize))
		return false;
	for (int32_t other = 1; other <= game->player_count; other++)
		if (has_room_for(game, other, prize) && beats(game, other, ship->owner, prize))
			return false;
	return true;
}

/* Stunning */

bool rivals_theft_may_shoot(const struct game *game, int32_t player, const struct unit *ship)
{
	const struct player *target = &game->players[ship->owner - 1];

	return may_attack(game, player) && target->guard == 0 && target->pilot.steady == 0 &&
	       !near_the_beacon(game, ship->owner, RIVALS_HAVEN);
}

void rivals_theft_shoot(struct game *game, int32_t player, struct unit *ship)
{
	struct pilot *pilot = &game_player(game, ship->owner)->pilot;

	pilot->stun = RIVALS_STUN_TIME;
	pilot->steady = RIVALS_STEADY_TIME;
	ship_report(game, EVENT_STUNNED, ship->owner, player);
}

/* Cutting */

/* Who has the credit for what a unit cuts: a ship's pilot, or the one whose chain a shrike is
 * after. NOBODY if it cuts nothing. */
static int32_t cutter_of(struct game *game, const struct unit *unit)
{
	if (!unit_solid(unit) || unit->body.speed == 0)
		return NOBODY;
	if (unit->kind == UNIT_SHIP)
		return may_attack(game, unit->owner) &&
		                       game_player(game, unit->owner)->pilot.stun == 0
		               ? unit->owner
		               : NOBODY;

	const struct unit *prey = unit->kind == UNIT_SHRIKE ? unit_find(game, unit->target) : NULL;
	return prey && prey->owner != NOBODY && in_play(game, prey->owner) ? prey->owner : NOBODY;
}

static bool exposed(struct game *game, const struct unit *link)
{
	return link->state == STATE_TOWED && link->link > RIVALS_SAFE_LINKS &&
	       game_player(game, link->owner)->pilot.mending == 0 &&
	       !near_the_beacon(game, link->owner, RIVALS_HAVEN);
}

static void find_cuts(struct game *game, const struct unit *blade, struct cut cuts[MAX_PLAYERS])
{
	const int32_t cutter = cutter_of(game, blade);
	struct unit_list near;

	if (cutter == NOBODY)
		return;
	grid_touching(game, blade->body.position, blade->body.radius + RIVALS_CUT_REACH, &near);
	for (int32_t i = 0; i < near.count; i++) {
		const struct unit *link = near.units[i];

		if (!exposed(game, link) || link->owner == cutter)
			continue;
		struct cut *cut = &cuts[link->owner - 1];
		if (cut->link == 0 || link->link < cut->link)
			*cut = (struct cut){link->link, cutter, link->body.position};
	}
}

/* Only the leader can lose more than half a chain. */
static void make_cut(struct game *game, int32_t victim, struct cut cut)
{
	struct player *player = game_player(game, victim);

	if (victim != game->leader)
		cut.link = int_max(cut.link, player->chain - player->chain / 2 + 1);
	game_report(game, (struct event){EVENT_CHAIN_CUT, cut.position, victim,
	                                 player->chain - cut.link + 1, 0});
	game_report(game, (struct event){EVENT_ROBBED, cut.position, victim, cut.cutter, 0});
	chain_cut(game, victim, cut.link);
	player->pilot.mending = RIVALS_MENDING_TIME;
}

static void cut_chains(struct game *game)
{
	struct cut cuts[MAX_PLAYERS] = {{0}};

	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		find_cuts(game, &game->units[slot], cuts);
	for (int32_t victim = 1; victim <= game->player_count; victim++)
		if (cuts[victim - 1].link > 0)
			make_cut(game, victim, cuts[victim - 1]);
}

/* Claims, and what they pay */

static void keep_claim(const struct game *game, struct unit *drifter)
{
	if (drifter->state == STATE_ROAMING && drifter->state_ticks >= RIVALS_CLAIM_TIME)
		drifter->finder = drifter->bounty = NOBODY;
	if (drifter->state != STATE_TOWED)
		return;
	if (drifter->finder == NOBODY)
		drifter->finder = drifter->owner;
	if (drifter->bounty == NOBODY || drifter->bounty == drifter->owner)
		drifter->bounty = drifter->owner == game->leader ? game->leader : NOBODY;
}

/* A thief is still paid, and the claims do not pass to whoever takes the seat. */
void rivals_theft_leave(struct game *game, int32_t player)
{
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		struct unit *unit = &game->units[slot];

		if (unit->finder == player)
			unit->finder = DEPARTED;
		if (unit->bounty == player)
			unit->bounty = DEPARTED;
	}
}

/* Whether a player tows a drifter that this claim says was another's. */
static bool taken_by(const struct unit *unit, int32_t player, int32_t claim)
{
	return unit->state == STATE_TOWED && unit->owner == player && claim != NOBODY &&
	       claim != player;
}

int32_t rivals_theft_bounties(const struct game *game, int32_t player)
{
	int32_t count = 0;

	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		count += taken_by(&game->units[slot], player, game->units[slot].bounty);
	return count;
}

static void count_thefts(struct game *game, int32_t player)
{
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		const struct unit *unit = &game->units[slot];

		if (!taken_by(unit, player, unit->finder))
			continue;
		count_up(&game_player(game, player)->pilot.stolen, 1);
		if (unit->finder != DEPARTED)
			count_up(&game_player(game, unit->finder)->pilot.robbed, 1);
	}
}

/* Catching up closes only part of a gap, so it never pays to have fewer points. */
void rivals_theft_bank(struct game *game, int32_t player)
{
	const struct player *banker = game_player(game, player);
	const struct vec beacon = game->wave.beacon;
	const int32_t bounties = rivals_theft_bounties(game, player);
	const int32_t worth = chain_worth(&game->wave, banker->chain) + bounties * RIVALS_BOUNTY;
	const int32_t gap = game->top_score - banker->score - worth;
	const int32_t catch_up = int_min(int_percent(gap, RIVALS_CATCH_UP_PERCENT), worth);

	count_thefts(game, player);
	if (bounties > 0)
		score_award(game, (struct event){EVENT_BOUNTY, beacon, player, bounties,
		                                 bounties * RIVALS_BOUNTY});
	if (catch_up > 0)
		score_award(game, (struct event){EVENT_CATCH_UP, beacon, player, 0, catch_up});
}

/* Loitering runs up a debt, so that stepping out for a moment does not clear it. */
static void run_clocks(struct game *game, int32_t player)
{
	struct pilot *pilot = &game_player(game, player)->pilot;
	const int32_t change =
		near_the_beacon(game, player, RIVALS_LOITER_RANGE) ? 1 : -RIVALS_LOITER_RELIEF;

	count_down(&pilot->stun);
	count_down(&pilot->steady);
	count_down(&pilot->mending);
	pilot->loiter = int_clamp(pilot->loiter + change, 0, 2 * RIVALS_LOITER_TIME);
}

void rivals_theft_step(struct game *game)
{
	for (int32_t player = 1; player <= game->player_count; player++)
		if (ship_of(game, player)->state != STATE_WRECKED)
			run_clocks(game, player);
	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		if (game->units[slot].kind == UNIT_DRIFTER)
			keep_claim(game, &game->units[slot]);
	cut_chains(game);
}
