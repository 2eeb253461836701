#include "core/arena.h"
#include "core/ship/chain.h"

/* Flies east through three drifters. They are in slots 1 to 3. */
static struct game *arena_with_chain(void)
{
	struct game *game = arena_open();

	for (int i = 0; i < 3; i++)
		arena_add(game, UNIT_DRIFTER, AT(6 + 3 * i, 0), 0);
	arena_command(game, (struct command){.steer = DIRECTION_EAST});
	arena_run(game, SECONDS(3));
	return game;
}

static fixed behind_ship(struct game *game, int slot)
{
	return vec_offset(game->units[slot].body.position, ship_of(game, 1)->body.position).x;
}

TEST(touched_drifters_string_out_behind_the_ship_in_order)
{
	struct game *game = arena_with_chain();

	ck_assert_int_eq(game->players[0].chain, 3);
	for (int place = 1; place <= 3; place++)
		ck_assert_int_eq(behind_ship(game, place), place * CHAIN_LINK_TICKS * SHIP_SPEED);
}

TEST(the_nth_drifter_scores_n_times_the_base_at_the_beacon)
{
	struct game *game = arena_with_chain();

	ck_assert_int_eq(game->players[0].score, 0);
	arena_command(game, (struct command){.steer = DIRECTION_WEST});
	arena_run(game, SECONDS(3));
	ck_assert_int_eq(game->players[0].score, 100 + 200 + 300);
	ck_assert_int_eq(game->wave.rescued, 3);
	ck_assert_int_eq(game->players[0].best_chain, 3);
	ck_assert_int_eq(unit_count(game, UNIT_DRIFTER), 0);
}

TEST(the_chain_closes_up_when_a_link_is_eaten)
{
	struct game *game = arena_with_chain();
	struct unit *shrike = arena_add_shrike(game, game->units[2].body.position);

	shrike->target = unit_handle(game, &game->units[2]);
	arena_run(game, SECONDS(1));
	ck_assert_int_eq(game->players[0].chain, 2);
	ck_assert_int_eq(behind_ship(game, 3), 2 * CHAIN_LINK_TICKS * SHIP_SPEED);
}

TEST(a_hit_scatters_the_chain)
{
	struct game *game = arena_with_chain();
	const struct vec before = game->units[3].body.position;

	arena_add(game, UNIT_RAIDER, ship_of(game, 1)->body.position, 0);
	arena_run(game, SECONDS(1));
	ck_assert_int_eq(game->players[0].chain, 0);
	ck_assert_int_eq(unit_count(game, UNIT_DRIFTER), 3);
	ck_assert(!vec_within(before, game->units[3].body.position, ROWS(3)));
}
