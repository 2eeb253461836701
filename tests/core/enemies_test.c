#include "core/enemies/enemy.h"
#include "core/sandbox.h"
#include "core/ship/chain.h"

static struct unit *add_rested(struct game *game, enum unit_kind kind, struct vec position)
{
	struct unit *enemy = sandbox_add(game, kind, position, vec_bearing(position, AT(0, 0)));

	enemy->state_ticks = SECONDS(10);
	return enemy;
}

static const enum unit_kind attackers[] = {UNIT_LANCER, UNIT_SPLITTER, UNIT_GUNNER, UNIT_LEADER};

TEST_EACH(every_attacker_stands_still_and_warns_for_most_of_a_second, COUNT_OF(attackers))
{
	struct game *game = sandbox_open();
	const struct unit *enemy = add_rested(game, attackers[nth], AT(6, 0));

	sandbox_run_until(game, enemy, STATE_WARNING);
	const struct vec position = enemy->body.position;
	sandbox_run(game, MILLISECONDS(750));
	ck_assert_int_eq(enemy->state, STATE_WARNING);
	ck_assert_int_eq(vec_distance(position, enemy->body.position), 0);
	ck_assert_int_eq(sandbox_shots(game, SHOT_PELLET) + unit_count(game, UNIT_SHARD), 0);
}

TEST(an_arriving_enemy_can_neither_hurt_nor_be_hurt)
{
	struct game *game = sandbox_open();
	const struct unit *raider = enemy_spawn(game, UNIT_RAIDER, AT(0, 0), 0);

	sandbox_command(game, (struct command){.fire = true});
	sandbox_run(game, ENEMY_ARRIVAL_TIME - 2);
	ck_assert_int_eq(raider->state, STATE_ARRIVING);
	ck_assert_int_eq(game->players[0].ships, 3);
	sandbox_run(game, 1);
	ck_assert_int_eq(game->players[0].ships, 2);
}

TEST(a_lancer_keeps_its_line_when_the_ship_dodges_and_bounces_off_rock)
{
	struct game *game = sandbox_open();
	const struct unit *lancer = add_rested(game, UNIT_LANCER, AT(9, 0));

	sandbox_wall(game, -6, MATERIAL_ROCK);
	sandbox_run_until(game, lancer, STATE_WARNING);
	sandbox_run(game, MILLISECONDS(500));
	ship_of(game, 1)->body.position = AT(0, 5);
	sandbox_run_until(game, lancer, STATE_ATTACKING);
	sandbox_run(game, 5);
	ck_assert_int_eq(lancer->body.heading, DEGREES(180));
	ck_assert_int_gt(lancer->body.speed, 2 * SHIP_SPEED);
	sandbox_run_until(game, lancer, STATE_ROAMING);
	ck_assert_int_eq(lancer->body.heading, 0);
	ck_assert_int_eq(game->players[0].ships, 3);
}

TEST(a_splitter_takes_three_bolts_and_breaks_into_fast_shards_that_burn_out)
{
	struct game *game = sandbox_open();
	struct unit *splitter = sandbox_add(game, UNIT_SPLITTER, AT(0, 60), 0);

	for (int bolt = 0; bolt < 3; bolt++) {
		ck_assert_int_eq(unit_count(game, UNIT_SHARD), 0);
		unit_hurt(game, splitter, (struct blow){UNIT_SHIP, 1, BOLT_DAMAGE, 0});
	}
	ck_assert_int_eq(unit_count(game, UNIT_SHARD), 5);
	const struct unit *shard = splitter + 1;
	ck_assert_int_eq(shard->state, STATE_ARRIVING);
	sandbox_run(game, ENEMY_ARRIVAL_TIME + 1);
	ck_assert_int_gt(shard->body.speed, SHIP_SPEED);
	sandbox_run(game, SECONDS(3));
	ck_assert_int_eq(unit_count(game, UNIT_SHARD), 0);
}

TEST(a_splitter_near_the_ship_bursts_by_itself_for_no_points)
{
	struct game *game = sandbox_open();

	sandbox_run_until(game, add_rested(game, UNIT_SPLITTER, AT(6, 0)), STATE_FADING);
	ck_assert_int_eq(unit_count(game, UNIT_SHARD), 5);
	ck_assert_int_eq(game->players[0].score, 0);
}

TEST(a_gunners_pellet_passes_its_friends_and_wrecks_the_ship)
{
	struct game *game = sandbox_open();
	const struct unit *friend = sandbox_add_target(game, AT(4, 0));

	add_rested(game, UNIT_GUNNER, AT(9, 0));
	sandbox_run_until(game, ship_of(game, 1), STATE_WRECKED);
	ck_assert_int_eq(game->players[0].lost_to, UNIT_GUNNER);
	ck_assert(unit_solid(friend));
}

TEST(a_formation_holds_together_and_scatters_when_its_leader_dies)
{
	struct game *game = sandbox_open();
	struct unit *leader = sandbox_add(game, UNIT_LEADER, AT(0, 70), 0);
	const struct unit *wingmen = leader + 1;

	leader_rules.arrive(game, leader);
	ck_assert_int_eq(unit_count(game, UNIT_WINGMAN), 4);
	sandbox_run(game, SECONDS(5));
	for (int i = 0; i < 4; i++)
		ck_assert(vec_within(leader->body.position, wingmen[i].body.position, ROWS(6)));

	unit_hurt(game, leader, (struct blow){UNIT_SHIP, 1, BOLT_DAMAGE, 0});
	sandbox_run(game, 1);
	for (int i = 0; i < 4; i++)
		ck_assert_int_eq(wingmen[i].state, STATE_FLEEING);
	ck_assert_int_ne(wingmen[0].body.heading, wingmen[1].body.heading);
	sandbox_run(game, SECONDS(4));
	ck_assert_int_eq(unit_count(game, UNIT_WINGMAN), 0);
}

TEST(a_full_pool_refuses_a_unit_and_a_reused_slot_fools_no_handle)
{
	struct game *game = sandbox_open();
	struct unit *first = unit_spawn(game, UNIT_DRIFTER, AT(9, 9));
	const struct handle handle = unit_handle(game, first);

	while (unit_spawn(game, UNIT_DRIFTER, AT(9, 9)))
		continue;
	ck_assert_int_eq(unit_count(game, UNIT_DRIFTER), MAX_UNITS - 1);
	ck_assert_ptr_null(enemy_spawn(game, UNIT_RAIDER, AT(9, 9), 0));
	ck_assert_ptr_eq(unit_find(game, handle), first);
	unit_remove(first);
	ck_assert_ptr_eq(unit_spawn(game, UNIT_DRIFTER, AT(9, 9)), first);
	ck_assert_ptr_null(unit_find(game, handle));
}

TEST_EACH(a_thief_warns_takes_the_last_link_and_drops_it_when_shot_or_tired, 2)
{
	struct game *game = sandbox_open();

	sandbox_tow(game, 4);
	const struct unit *last = chain_link(game, 1, 4);
	struct unit *thief = add_rested(game, UNIT_THIEF, AT(-14, 34));
	sandbox_run_until(game, thief, STATE_WARNING);
	sandbox_run_until(game, last, STATE_SEIZED);
	sandbox_run(game, SECONDS(2));
	ck_assert_int_eq(game->players[0].chain, 3);
	ck_assert_int_eq(game->players[0].ships, 3);
	ck_assert(vec_within(last->body.position, thief->body.position, ROWS(1)));
	ck_assert(!vec_within(last->body.position, ship_of(game, 1)->body.position, ROWS(20)));
	if (nth)
		unit_hurt(game, thief, (struct blow){UNIT_SHIP, 1, BOLT_DAMAGE, 0});
	ASSERT_NEAR(sandbox_run_until(game, last, STATE_ROAMING), nth ? 1 : SECONDS(3), 1);
}

TEST(a_miner_lays_mines_between_the_ship_and_home)
{
	struct game *game = sandbox_open();
	int near_the_way = 0;

	ship_of(game, 1)->body.position = AT(40, 0);
	sandbox_add(game, UNIT_MINER, AT(20, 20), DEGREES(90));
	sandbox_run(game, SECONDS(20));
	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		near_the_way += game->units[slot].kind == UNIT_MINE &&
		                vec_within(game->units[slot].body.position, AT(20, 0), ROWS(14));
	ck_assert_int_ge(near_the_way, 3);
}

TEST_EACH(a_mine_lets_a_bare_ship_by_and_cuts_a_chain, 2)
{
	struct game *game = sandbox_open();

	sandbox_tow(game, 8 * nth);
	const struct unit *mine = sandbox_add(game, UNIT_MINE, AT(8, 32), 0);
	sandbox_run(game, SECONDS(3));
	ck_assert_int_eq(mine->kind == UNIT_MINE, nth == 0);
	ck_assert_int_eq(game->players[0].ships, 3);
	ck_assert_int_le(game->players[0].chain, 2);
	ck_assert_int_eq(unit_count(game, UNIT_DRIFTER), 8 * nth);
}
