#include "core/sandbox.h"
#include "core/ship/chain.h"

/* Flies east through three drifters. They are in slots 1 to 3. */
static struct game *sandbox_with_chain(void)
{
	struct game *game = sandbox_open();

	for (int i = 0; i < 3; i++)
		sandbox_add(game, UNIT_DRIFTER, AT(6 + 3 * i, 0), 0);
	sandbox_command(game, (struct command){.steer = DIRECTION_EAST});
	sandbox_run(game, SECONDS(3));
	return game;
}

TEST(touched_drifters_string_out_behind_the_ship_in_order)
{
	struct game *game = sandbox_with_chain();
	const struct body *ship = &ship_of(game, 1)->body;

	ck_assert_int_eq(game->players[0].chain, 3);
	for (int link = 1; link <= 3; link++)
		ck_assert_int_eq(vec_offset(game->units[link].body.position, ship->position).x,
		                 link * CHAIN_LINK_TICKS * ship->speed);
}

TEST_EACH(each_link_slows_the_ship_by_3_percent_down_to_70, 13)
{
	struct game *game = sandbox_open();

	sandbox_tow(game, nth);
	ASSERT_NEAR(ship_of(game, 1)->body.speed, SHIP_SPEED * int_max(100 - 3 * nth, 70) / 100, 1);
	chain_bank(game, 1);
	sandbox_run(game, 1);
	ck_assert_int_eq(ship_of(game, 1)->body.speed, SHIP_SPEED);
}

TEST_EACH(the_nth_drifter_scores_n_times_the_waves_price_as_the_scene_promised, 3)
{
	static const int32_t prices[][2] = {{1, 100}, {4, 250}, {40, 600}};
	const int32_t price = prices[nth][1];
	struct game *game = sandbox_with_chain();

	game->wave.number = prices[nth][0];
	ck_assert_int_eq(game->players[0].score, 0);
	ck_assert_int_eq(sandbox_view(game, 1).player->chain_worth, (1 + 2 + 3) * price);
	ck_assert_int_eq(sandbox_view(game, 1).player->next_link_worth, 4 * price);
	sandbox_command(game, (struct command){.steer = DIRECTION_WEST});
	sandbox_run(game, SECONDS(3));
	ck_assert_int_eq(game->players[0].score, (1 + 2 + 3) * price);
	ck_assert_int_eq(game->wave.rescued, 3);
	ck_assert_int_eq(game->players[0].best_chain, 3);
	ck_assert_int_eq(unit_count(game, UNIT_DRIFTER), 0);
}

static const struct {
	fixed miss; /* by which the ship's line passes the beacon's middle */
	bool brakes, banks;
} passes[] = {
	{0, false, true},        {MILLIROWS(1900), false, true}, {MILLIROWS(2200), false, false},
	{ROWS(3), false, false}, {MILLIROWS(3800), true, true},  {MILLIROWS(4500), true, false},
};

TEST_EACH(flying_through_the_ring_or_stopping_by_it_banks_and_brushing_past_does_not,
          COUNT_OF(passes))
{
	struct game *game = sandbox_open();

	sandbox_tow(game, 8);
	game->wave.beacon = vec_move(AT(10, 30), (struct vec){0, passes[nth].miss});
	for (int tick = 0; tick < SECONDS(4); tick++)
		sandbox_command(game, (struct command){.brake = passes[nth].brakes &&
		                                                ship_of(game, 1)->body.position.x >=
		                                                        AT(10, 0).x});
	ck_assert_int_eq(game->wave.rescued, passes[nth].banks ? 8 : 0);
}

TEST_EACH(a_bank_with_its_hunter_excited_and_within_12_rows_pays_half_as_much_again, 3)
{
	struct game *game = sandbox_open();

	sandbox_tow(game, 2);
	const struct unit *tail = chain_link(game, 1, 2);
	sandbox_add_shrike(game,
	                   vec_ahead(tail->body.position, DEGREES(180), ROWS(nth == 1 ? 13 : 11)))
		->target = unit_handle(game, tail);
	game->units[3].frenzy = nth == 2 ? SHRIKE_FULL_FRENZY / 2 : SHRIKE_FULL_FRENZY;
	chain_bank(game, 1);
	ck_assert_int_eq(game->players[0].score, nth == 0 ? 2700 : 1800);
}

TEST(the_chain_closes_up_when_a_link_is_taken)
{
	struct game *game = sandbox_with_chain();

	chain_seize(game, &game->units[2], sandbox_add_shrike(game, AT(0, 40)));
	sandbox_run(game, SECONDS(1));
	ck_assert_int_eq(game->players[0].chain, 2);
	ck_assert_int_eq(game->units[3].lag, 2 * CHAIN_LINK_TICKS);
}

TEST(a_hit_scatters_the_chain)
{
	struct game *game = sandbox_with_chain();
	const struct vec before = game->units[3].body.position;

	sandbox_add(game, UNIT_RAIDER, ship_of(game, 1)->body.position, 0);
	sandbox_run(game, SECONDS(1));
	ck_assert_int_eq(game->players[0].chain, 0);
	ck_assert_int_eq(unit_count(game, UNIT_DRIFTER), 3);
	ck_assert(!vec_within(before, game->units[3].body.position, ROWS(3)));
}
