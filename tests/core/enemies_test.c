#include "core/arena.h"
#include "core/enemies/enemy.h"

static int run_until(struct game *game, const struct unit *unit, enum unit_state state)
{
	int ticks = 0;

	for (; unit->state != state; ticks++) {
		REQUIRE(ticks < SECONDS(20), "the %s never became %s", unit_kind_name(unit->kind),
		        unit_state_name(state));
		arena_run(game, 1);
	}
	return ticks;
}

static struct unit *add_rested(struct game *game, enum unit_kind kind, struct vec position)
{
	struct unit *enemy = arena_add(game, kind, position, vec_bearing(position, AT(0, 0)));

	enemy->state_ticks = SECONDS(10);
	return enemy;
}

static const enum unit_kind attackers[] = {UNIT_LANCER, UNIT_SPLITTER, UNIT_GUNNER, UNIT_LEADER};

TEST_EACH(every_attacker_stands_still_and_warns_for_most_of_a_second, COUNT_OF(attackers))
{
	struct game *game = arena_open();
	const struct unit *enemy = add_rested(game, attackers[nth], AT(6, 0));

	run_until(game, enemy, STATE_WARNING);
	const struct vec position = enemy->body.position;
	arena_run(game, MILLISECONDS(750));
	ck_assert_int_eq(enemy->state, STATE_WARNING);
	ck_assert_int_eq(vec_distance(position, enemy->body.position), 0);
	ck_assert_int_eq(arena_shots(game, SHOT_PELLET) + unit_count(game, UNIT_SHARD), 0);
}

TEST(an_arriving_enemy_can_neither_hurt_nor_be_hurt)
{
	struct game *game = arena_open();
	const struct unit *raider = enemy_spawn(game, UNIT_RAIDER, AT(0, 0), 0);

	arena_command(game, (struct command){.fire = true});
	arena_run(game, ENEMY_ARRIVAL_TIME - 2);
	ck_assert_int_eq(raider->state, STATE_ARRIVING);
	ck_assert_int_eq(game->players[0].ships, 3);
	arena_run(game, 1);
	ck_assert_int_eq(game->players[0].ships, 2);
}

TEST(a_lancer_keeps_its_line_when_the_ship_dodges_and_bounces_off_rock)
{
	struct game *game = arena_open();
	const struct unit *lancer = add_rested(game, UNIT_LANCER, AT(9, 0));

	arena_wall(game, -6, MATERIAL_ROCK);
	run_until(game, lancer, STATE_WARNING);
	arena_run(game, MILLISECONDS(500));
	ship_of(game, 1)->body.position = AT(0, 5);
	run_until(game, lancer, STATE_ATTACKING);
	arena_run(game, 5);
	ck_assert_int_eq(lancer->body.heading, DEGREES(180));
	ck_assert_int_gt(lancer->body.speed, 2 * SHIP_SPEED);
	run_until(game, lancer, STATE_ROAMING);
	ck_assert_int_eq(lancer->body.heading, 0);
	ck_assert_int_eq(game->players[0].ships, 3);
}

TEST(a_splitter_takes_three_bolts_and_breaks_into_fast_shards_that_burn_out)
{
	struct game *game = arena_open();
	struct unit *splitter = arena_add(game, UNIT_SPLITTER, AT(0, 60), 0);

	for (int bolt = 0; bolt < 3; bolt++) {
		ck_assert_int_eq(unit_count(game, UNIT_SHARD), 0);
		unit_hurt(game, splitter, (struct blow){UNIT_SHIP, 1, BOLT_DAMAGE, 0});
	}
	ck_assert_int_eq(unit_count(game, UNIT_SHARD), 5);
	const struct unit *shard = splitter + 1;
	ck_assert_int_eq(shard->state, STATE_ARRIVING);
	arena_run(game, ENEMY_ARRIVAL_TIME + 1);
	ck_assert_int_gt(shard->body.speed, SHIP_SPEED);
	arena_run(game, SECONDS(3));
	ck_assert_int_eq(unit_count(game, UNIT_SHARD), 0);
}

TEST(a_splitter_near_the_ship_bursts_by_itself_for_no_points)
{
	struct game *game = arena_open();

	run_until(game, add_rested(game, UNIT_SPLITTER, AT(6, 0)), STATE_FADING);
	ck_assert_int_eq(unit_count(game, UNIT_SHARD), 5);
	ck_assert_int_eq(game->players[0].score, 0);
}

TEST(a_gunners_pellet_passes_its_friends_and_wrecks_the_ship)
{
	struct game *game = arena_open();
	const struct unit *friend = arena_add_target(game, AT(4, 0));

	add_rested(game, UNIT_GUNNER, AT(9, 0));
	run_until(game, ship_of(game, 1), STATE_WRECKED);
	ck_assert_int_eq(game->players[0].lost_to, UNIT_GUNNER);
	ck_assert(unit_solid(friend));
}

TEST(a_formation_holds_together_and_scatters_when_its_leader_dies)
{
	struct game *game = arena_open();
	struct unit *leader = arena_add(game, UNIT_LEADER, AT(0, 70), 0);
	const struct unit *wingmen = leader + 1;

	leader_rules.arrive(game, leader);
	ck_assert_int_eq(unit_count(game, UNIT_WINGMAN), 4);
	arena_run(game, SECONDS(5));
	for (int i = 0; i < 4; i++)
		ck_assert(vec_within(leader->body.position, wingmen[i].body.position, ROWS(6)));

	unit_hurt(game, leader, (struct blow){UNIT_SHIP, 1, BOLT_DAMAGE, 0});
	arena_run(game, 1);
	for (int i = 0; i < 4; i++)
		ck_assert_int_eq(wingmen[i].state, STATE_FLEEING);
	ck_assert_int_ne(wingmen[0].body.heading, wingmen[1].body.heading);
	arena_run(game, SECONDS(4));
	ck_assert_int_eq(unit_count(game, UNIT_WINGMAN), 0);
}

TEST(a_full_pool_refuses_a_unit_and_a_reused_slot_fools_no_handle)
{
	struct game *game = arena_open();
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
