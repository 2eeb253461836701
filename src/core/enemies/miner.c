/* The miner sows mines across the way home. A mine lets a ship by, and bursts under its chain. */
#include <stddef.h>

#include "core/enemies/enemy.h"
#include "core/ship/chain.h"
#include "core/ship/ship.h"

enum {
	MINER_SPEED = MILLIROWS(200),
	MINER_GAP = MILLISECONDS(2500), /* between mines */
	MINER_CLEARANCE = ROWS(7),      /* it lays none this near a ship or the beacon */
	MINE_RADIUS = MILLIROWS(400),
	MINE_TRIGGER_RANGE = ROWS(3),
	MINE_BLAST_RADIUS = ROWS(4),
	MINE_LIFE = SECONDS(12),
};

static void miner_act(struct game *game, struct unit *miner)
{
	const struct vec position = miner->body.position;
	const struct vec ship = ship_nearest(game, position)->body.position;
	const struct vec way_home = vec_offset(ship, game->wave.beacon);

	enemy_wander(game, miner);
	if (miner->timer == miner->period)
		miner->turn_goal = vec_bearing(
			position, vec_move(ship, (struct vec){way_home.x / 2, way_home.y / 2}));
	enemy_fly(game, miner, MINER_SPEED);
	if (miner->state_ticks % MINER_GAP == 0 && !enemy_sees_ship(game, miner, MINER_CLEARANCE) &&
	    !vec_within(position, game->wave.beacon, MINER_CLEARANCE))
		enemy_spawn(game, UNIT_MINE, position, 0);
}

/* Of the links within range, the one nearest to its ship; or NULL. */
static const struct unit *foremost_link(struct game *game, const struct unit *mine, fixed range)
{
	const struct unit *foremost = NULL;
	struct unit_list near;

	grid_touching(game, mine->body.position, range, &near);
	for (int32_t i = 0; i < near.count; i++)
		if (near.units[i]->kind == UNIT_DRIFTER && near.units[i]->state == STATE_TOWED &&
		    (!foremost || near.units[i]->link < foremost->link))
			foremost = near.units[i];
	return foremost;
}

static void burst(struct game *game, struct unit *mine)
{
	const struct vec position = mine->body.position;

	game_report(game, (struct event){.kind = EVENT_BLAST,
	                                 .position = position,
	                                 .value = MINE_BLAST_RADIUS});
	for (const struct unit *link; (link = foremost_link(game, mine, MINE_BLAST_RADIUS));) {
		game_report(game, (struct event){.kind = EVENT_CHAIN_CUT,
		                                 .position = position,
		                                 .player = link->owner,
		                                 .value = game_player(game, link->owner)->chain -
		                                          link->link + 1});
		chain_cut(game, link->owner, link->link);
	}
	unit_enter(mine, STATE_FADING);
}

static void mine_act(struct game *game, struct unit *mine)
{
	(void)game;
	if (mine->state_ticks >= MINE_LIFE)
		unit_enter(mine, STATE_FADING);
}

static void mine_touch(struct game *game, struct unit *mine)
{
	if (mine->state != STATE_WARNING && foremost_link(game, mine, MINE_TRIGGER_RANGE))
		unit_enter(mine, STATE_WARNING);
	else if (mine->state == STATE_WARNING && enemy_has_warned(mine))
		burst(game, mine);
}

const struct unit_rules miner_rules = {
	.radius = ENEMY_RADIUS,
	.health = 2 * BOLT_DAMAGE,
	.hostile = true,
	.points = 100,
	.first_wave = 9,
	.act = miner_act,
	.hurt = enemy_hurt,
};

const struct unit_rules mine_rules = {
	.radius = MINE_RADIUS,
	.health = ENEMY_HEALTH,
	.hostile = true,
	.points = 10,
	.warning = MILLISECONDS(600),
	.act = mine_act,
	.touch = mine_touch,
	.hurt = enemy_hurt,
};
