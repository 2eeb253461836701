#include "core/modes/crew_help.h"

#include "core/ship/chain.h"
#include "core/ship/pod.h"
#include "core/ship/score.h"
#include "core/ship/ship.h"
#include "core/tuning.h"
#include "core/voyage/perk.h"

static uint32_t bit_of(int32_t player)
{
	return 1U << (player - 1);
}

/* Nothing done on the beacon's doorstep is help, or parking there would pay. */
static void credit(struct game *game, int32_t helper, int32_t tower)
{
	const struct unit *ship = ship_of(game, helper);

	if (helper != tower && game_player(game, tower)->chain > 0 && ship_in_play(game, ship) &&
	    !vec_within(ship->body.position, game->wave.beacon, CREW_DOORSTEP))
		game_player(game, tower)->pilot.helpers |= bit_of(helper);
}

void crew_help_forget(struct game *game, int32_t player)
{
	for (int32_t i = 0; i < game->player_count; i++)
		game->players[i].pilot.helpers &= ~bit_of(player);
}

/* Whether a position is within range of a player's ship or of a link of their chain. */
static bool near_the_chain(struct game *game, int32_t player, struct vec position, fixed range)
{
	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		if (game->units[slot].owner == player &&
		    vec_within(position, game->units[slot].body.position, range))
			return true;
	return false;
}

void crew_help_hit(struct game *game, int32_t player, const struct unit *enemy)
{
	for (int32_t tower = 1; tower <= game->player_count; tower++)
		if (near_the_chain(game, tower, enemy->body.position, CREW_GUARD_RANGE))
			credit(game, player, tower);
}

/* To keep a shrike on a short chain, when a longer one is within its reach, is to bait it. */
static void credit_the_bait(struct game *game, const struct unit *shrike)
{
	const struct unit *prey = unit_find(game, shrike->target);

	if (!prey || prey->state != STATE_TOWED ||
	    game_player(game, prey->owner)->chain > CREW_BAIT_LINKS)
		return;
	for (int32_t tower = 1; tower <= game->player_count; tower++)
		if (game_player(game, tower)->chain > CREW_BAIT_LINKS &&
		    near_the_chain(game, tower, shrike->body.position, CREW_BAIT_RANGE))
			credit(game, prey->owner, tower);
}

static bool tows_a_pod(struct game *game, int32_t player)
{
	for (int32_t passenger = 1; passenger <= game->player_count; passenger++)
		if (pod_of(game, passenger) && pod_of(game, passenger)->owner == player)
			return true;
	return false;
}

static void hand_over(struct game *game, int32_t giver, int32_t taker)
{
	const int32_t links = game_player(game, giver)->chain;
	struct pilot *pilot = &game_player(game, taker)->pilot;

	chain_hand_over(game, giver, taker);
	for (int32_t passenger = 1; passenger <= game->player_count; passenger++) {
		struct unit *pod = pod_of(game, passenger);

		if (pod && pod->owner == giver)
			pod_tow(game, pod, taker);
	}
	pilot->helpers |= game_player(game, giver)->pilot.helpers & ~bit_of(taker);
	if (links > 0)
		credit(game, giver, taker);
	pilot->keeping = CREW_KEEPING_TIME;
	ship_report(game, EVENT_HANDED, taker, giver);
}

/* Only a ship that has stopped gives, so nobody can snatch; only one in flight takes, so two that
 * are side by side do not pass a chain to and fro. */
static void offer_the_chain(struct game *game, int32_t giver)
{
	const struct player *player = game_player(game, giver);
	const struct unit *ship = ship_of(game, giver);

	if (!ship_in_play(game, ship) || ship->body.speed > 0 || player->pilot.keeping > 0 ||
	    (player->chain == 0 && !tows_a_pod(game, giver)))
		return;
	for (int32_t taker = 1; taker <= game->player_count; taker++) {
		const struct unit *other = ship_of(game, taker);

		if (ship_in_play(game, other) && other->body.speed > 0 &&
		    game_player(game, taker)->chain + player->chain <=
		            perk_stats(game, taker).most_links &&
		    vec_within(ship->body.position, other->body.position, CREW_HAND_OVER_REACH)) {
			hand_over(game, giver, taker);
			return;
		}
	}
}

void crew_help_step(struct game *game)
{
	for (int32_t i = 0; i < game->player_count; i++)
		count_down(&game->players[i].pilot.keeping);
	for (int32_t number = 1; number <= game->player_count; number++) {
		struct player *player = game_player(game, number);

		offer_the_chain(game, number);
		if (player->chain == 0)
			player->pilot.helpers = 0;
		if (player->pilot.absent)
			crew_help_forget(game, number);
	}
	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		if (game->units[slot].kind == UNIT_SHRIKE)
			credit_the_bait(game, &game->units[slot]);
}

/* The helpers split one purse, so a crowd of them earns no more than one. */
void crew_help_bank(struct game *game, int32_t banker)
{
	struct player *player = game_player(game, banker);
	const int32_t purse =
		int_percent(chain_pay(game, banker, chain_worth(&game->wave, player->chain)),
	                    CREW_ASSIST_PERCENT);
	int32_t helpers[MAX_PLAYERS];
	int32_t count = 0;

	for (int32_t number = 1; number <= game->player_count; number++)
		if (player->pilot.helpers & bit_of(number) &&
		    !game_player(game, number)->pilot.absent)
			helpers[count++] = number;
	for (int32_t i = 0; i < count; i++) {
		count_up(&game_player(game, helpers[i])->pilot.assists, 1);
		score_award(game,
		            (struct event){EVENT_ASSIST, ship_of(game, helpers[i])->body.position,
		                           helpers[i], banker, purse / count});
	}
	player->pilot.helpers = 0;
}
