#include "core/enemies/shrike.h"
#include "core/sandbox.h"
#include "core/ship/chain.h"

static struct game *sandbox_with_ship_away(void)
{
	struct game *game = sandbox_open();

	game->wave.beacon = AT(100, 70);
	ship_launch(game, ship_of(game, 1));
	return game;
}

static void run_until_eaten(struct game *game, int32_t count)
{
	for (int tick = 0; game->wave.eaten < count; tick++) {
		REQUIRE(tick < SECONDS(600), "it has eaten only %d", game->wave.eaten);
		sandbox_run(game, 1);
	}
}

TEST(shrike_keeps_its_target_when_a_closer_drifter_appears)
{
	struct game *game = sandbox_with_ship_away();
	const struct unit *shrike = sandbox_add_shrike(game, AT(0, 0));

	sandbox_add(game, UNIT_DRIFTER, AT(-30, 0), 0);
	const struct unit *nearest = sandbox_add(game, UNIT_DRIFTER, AT(20, 0), 0);
	sandbox_run(game, 1);
	ck_assert(unit_is(nearest, shrike->target));

	const struct unit *in_its_path = sandbox_add(game, UNIT_DRIFTER, AT(5, 0), 0);
	run_until_eaten(game, 1);
	ck_assert_int_eq(nearest->kind, UNIT_NONE);
	sandbox_run(game, SHRIKE_FEED_TIME + 1);
	ck_assert(unit_is(in_its_path, shrike->target));
}

TEST(it_follows_a_target_into_the_chain_and_picks_again_once_that_is_home)
{
	struct game *game = sandbox_with_ship_away();
	const struct unit *shrike = sandbox_add_shrike(game, AT(0, 0));
	struct unit *first = sandbox_add(game, UNIT_DRIFTER, AT(10, 0), 0);
	const struct unit *second = sandbox_add(game, UNIT_DRIFTER, AT(-30, 0), 0);

	ship_of(game, 1)->body.position = AT(60, 60);
	sandbox_run(game, 1);
	chain_take(game, 1, first);
	sandbox_run(game, 1);
	ck_assert(sandbox_view(game, 1).player->chain_hunted);

	chain_bank(game, 1);
	/* Further away, but in the slot that the target had. */
	ck_assert_ptr_eq(sandbox_add(game, UNIT_DRIFTER, AT(50, 0), 0), first);
	sandbox_run(game, 1);
	ck_assert(unit_is(second, shrike->target));
}

TEST(with_nothing_in_range_it_prowls_until_something_is)
{
	struct game *game = sandbox_with_ship_away();
	struct unit *shrike = sandbox_add_shrike(game, AT(0, 0));

	sandbox_add(game, UNIT_DRIFTER,
	            vec_ahead(AT(0, 0), DEGREES(180), SHRIKE_SENSOR_RANGE + ROWS(1)), DEGREES(180));
	sandbox_run(game, SECONDS(1));
	ck_assert_ptr_null(unit_find(game, shrike->target));
	ck_assert(!vec_within(shrike->body.position, AT(0, 0), ROWS(2)));
	run_until_eaten(game, 1);
}

TEST_EACH(left_alone_it_eats_every_drifter, 6)
{
	static const int32_t waves[] = {2, 4, 6, 9, 12, 16};
	static struct game game;

	game_start(&game, (struct setup){(uint32_t)nth, DIFFICULTY_NORMAL, waves[nth], HULL_SKIFF},
	           1);
	unit_enter(ship_of(&game, 1), STATE_WRECKED);
	game.players[0].ships = 0;
	run_until_eaten(&game, game.wave.drifters);
	ck_assert_int_eq(unit_count(&game, UNIT_DRIFTER), 0);
}

TEST(it_flies_over_rock_pauses_to_feed_and_is_then_larger_and_faster)
{
	struct game *game = sandbox_with_ship_away();
	const struct unit *shrike = sandbox_add_shrike(game, AT(0, 0));

	sandbox_wall(game, 5, MATERIAL_ROCK);
	sandbox_add(game, UNIT_DRIFTER, AT(20, 0), 0);
	sandbox_add(game, UNIT_DRIFTER, AT(50, 0), 0);
	sandbox_run(game, 1);
	const struct body hungry = shrike->body;
	run_until_eaten(game, 1);
	const struct vec table = shrike->body.position;
	sandbox_run(game, SHRIKE_FEED_TIME);
	ck_assert_int_eq(vec_distance(table, shrike->body.position), 0);
	sandbox_run(game, 1);
	ck_assert_int_gt(shrike->body.radius, hungry.radius);
	ck_assert_int_gt(shrike->body.speed, hungry.speed);
	ck_assert_int_eq(shrike_spawn(game, 0, AT(0, 0))->size, 2);
}

TEST(shots_knock_it_back_and_shrink_it_but_never_change_its_target_or_kill_it)
{
	struct game *game = sandbox_with_ship_away();

	game->shrike_sizes[0] = 3;
	struct unit *shrike = sandbox_add_shrike(game, AT(0, 0));
	const struct unit *target = sandbox_add(game, UNIT_DRIFTER, AT(10, 0), 0);
	sandbox_add(game, UNIT_DRIFTER, AT(-12, 0), 0);
	sandbox_run(game, 1);
	for (int bolt = 0; bolt < 10; bolt++)
		unit_hurt(game, shrike, (struct blow){UNIT_SHIP, 1, BOLT_DAMAGE, DEGREES(180)});
	ck_assert_int_eq(shrike->size, 2);
	ck_assert_int_lt(shrike->body.position.x, AT(-2, 0).x);
	for (int bolt = 0; bolt < 30; bolt++)
		unit_hurt(game, shrike, (struct blow){UNIT_SHIP, 1, BOLT_DAMAGE, DEGREES(180)});
	sandbox_run(game, 1);
	ck_assert(unit_solid(shrike));
	ck_assert(unit_is(target, shrike->target));
}

TEST(its_touch_destroys_a_raider)
{
	struct game *game = sandbox_with_ship_away();
	const struct unit *shrike = sandbox_add_shrike(game, AT(1, 0));
	const struct unit *raider = sandbox_add(game, UNIT_RAIDER, AT(2, 0), DEGREES(90));

	sandbox_run(game, 1);
	ck_assert_int_eq(raider->state, STATE_FADING);
	ck_assert(unit_solid(shrike));
}

static const enum unit_state touching_states[] = {
	STATE_ATTACKING, STATE_ROAMING, STATE_WAITING, STATE_WARNING, STATE_RESTING,
	STATE_HOLDING,   STATE_FEEDING, STATE_FLEEING, STATE_RAGING,  STATE_BRISTLING};

TEST_EACH(its_touch_kills_only_in_a_lunge_and_otherwise_throws_the_ship_clear,
          COUNT_OF(touching_states))
{
	struct game *game = sandbox_open();
	struct unit *shrike = sandbox_add_shrike(game, AT(1, 0));
	const struct unit *ship = ship_of(game, 1);
	const bool lunging = touching_states[nth] == STATE_ATTACKING;

	unit_enter(shrike, touching_states[nth]);
	shrike->timer = SECONDS(1);
	shrike->body.heading = DEGREES(90);
	sandbox_run(game, 1);
	ck_assert_int_eq(game->players[0].ships, SHIPS_AT_START - lunging);
	ck_assert_int_eq(game->players[0].lost_to, lunging ? UNIT_SHRIKE : UNIT_NONE);
	ck_assert_int_eq(sandbox_events(game, EVENT_THROWN), !lunging);
	ck_assert_int_eq(ship->body.speed, lunging ? 0 : SHIP_SPEED);
	if (!lunging)
		ck_assert_int_eq(ship->body.heading,
		                 vec_bearing(shrike->body.position, ship->body.position));
}

TEST(after_the_last_drifter_it_hunts_the_ship_until_it_has_caught_it)
{
	struct game *game = sandbox_open();
	const struct unit *shrike = sandbox_add_shrike(game, AT(0, 30));

	sandbox_add(game, UNIT_DRIFTER, AT(0, 31), 0);
	ship_of(game, 1)->body.position = AT(0, 60);
	while (game->wave.hunt != HUNT_OVER) {
		for (int32_t slot = 0; slot < game->unit_slots; slot++)
			if (unit_hostile(&game->units[slot]) && &game->units[slot] != shrike)
				unit_remove(&game->units[slot]);
		game_step(game, &(struct commands){{{.steer = DIRECTION_EAST}}});
		REQUIRE(game->ticks < SECONDS(90), "never caught");
	}
	ck_assert_int_eq(game->players[0].lost_to, UNIT_SHRIKE);
}

TEST_EACH(it_enters_each_wave_across_the_screen_wherever_the_ship_goes, 16)
{
	static struct game game;
	int seen = 0;

	game_start(&game, (struct setup){(uint32_t)nth, DIFFICULTY_NORMAL, 2 + nth, HULL_SKIFF}, 1);
	memset(&game.terrain, 0, sizeof game.terrain);
	for (int tick = 0; tick < SECONDS(5); tick++) {
		game_step(&game,
		          &(struct commands){{{.steer = (enum direction)(nth % DIRECTION_COUNT)}}});
		const struct viewpoint view = sandbox_view(&game, 1);
		seen += scene_count_in_view(&view, UNIT_SHRIKE) > 0;
	}
	ck_assert_int_ge(seen, SECONDS(1));
}

/* The ship flies east, and a shrike behind is after this link. */
static struct unit *chase(struct game *game, int links, int link)
{
	sandbox_tow(game, links);
	const struct unit *prey = chain_link(game, 1, link);
	struct unit *shrike =
		sandbox_add_shrike(game, vec_ahead(prey->body.position, DEGREES(180), ROWS(8)));

	shrike->target = unit_handle(game, prey);
	return shrike;
}

TEST(a_longer_chain_brings_the_lunge_sooner_and_the_frenzy_outruns_any_ship)
{
	int before = SECONDS(30);

	for (int links = 1; links <= 9; links += 2) {
		struct game *game = sandbox_open();
		const struct unit *shrike = chase(game, links, links);
		fixed fastest = 0;
		int ticks = 0;

		for (; shrike->state != STATE_WARNING && ticks < SECONDS(30); ticks++) {
			sandbox_run(game, 1);
			fastest = int_max(fastest, shrike->body.speed);
		}
		ck_assert_int_lt(ticks, before);
		ck_assert_int_gt(fastest, ship_of(game, 1)->body.speed);
		before = ticks;
	}
}

TEST_EACH(a_lunge_is_announced_for_a_second_and_misses_if_the_ship_turns, 2)
{
	struct game *game = sandbox_open();
	const struct unit *shrike = chase(game, 4, 3);

	sandbox_run_until(game, shrike, STATE_WARNING);
	const struct vec lair = shrike->body.position;
	sandbox_run(game, MILLISECONDS(500));
	sandbox_command(game, (struct command){.steer = nth ? DIRECTION_NORTH : DIRECTION_EAST});
	sandbox_run(game, MILLISECONDS(400));
	ck_assert_int_eq(vec_distance(lair, shrike->body.position), 0);
	const struct viewpoint seen = sandbox_view(game, 1);
	ck_assert_int_gt(scene_nearest(&seen, UNIT_SHRIKE)->aim, ROWS(5));
	sandbox_run_until(game, shrike, STATE_ATTACKING);
	while (shrike->state == STATE_ATTACKING)
		sandbox_run(game, 1);
	ck_assert_int_eq(shrike->state, nth ? STATE_RESTING : STATE_HOLDING);
}

TEST_EACH(a_bite_takes_its_target_and_sets_loose_the_link_before_and_all_behind, 2)
{
	struct game *game = sandbox_open();
	const int link = nth ? 7 : 4;
	const struct unit *shrike = chase(game, 7, link);
	const struct unit *prey = chain_link(game, 1, link);

	sandbox_run_until(game, shrike, STATE_HOLDING);
	ck_assert_int_eq(prey->state, STATE_SEIZED);
	ck_assert_int_eq(game->players[0].chain, link - 2);
	ck_assert_int_eq(sandbox_run_until(game, shrike, STATE_FEEDING), MILLISECONDS(2200));
	ck_assert_int_eq(unit_count(game, UNIT_DRIFTER), 6);
}

TEST_EACH(after_a_moult_a_bite_swallows_all_that_it_cuts_off_and_after_two_it_cuts_deeper, 3)
{
	struct game *game = sandbox_open();
	const struct unit *shrike = chase(game, 7, 4);
	const int32_t kept = nth == 0 ? 2 : 1;

	game->voyage.moults = 1 + nth;
	sandbox_run_until(game, shrike, STATE_HOLDING);
	ck_assert_int_eq(game->players[0].chain, kept);
	ck_assert_int_eq(unit_count(game, UNIT_DRIFTER), kept + 1);
	ck_assert_int_eq(game->eaten, 7 - kept - 1);
}

TEST_EACH(each_moult_quickens_its_frenzy, VOYAGE_SECTORS)
{
	struct game *game = sandbox_open();
	const struct unit *shrike = chase(game, 4, 4);

	game->voyage.moults = nth;
	sandbox_run(game, 1);
	ck_assert_int_eq(shrike->frenzy, 4 * (100 + nth * SHRIKE_MOULT_FRENZY_PERCENT));
}

static int bolts_to_free(struct game *game, struct unit *shrike)
{
	int bolts = 0;

	sandbox_run_until(game, shrike, STATE_HOLDING);
	for (; shrike->state == STATE_HOLDING; bolts++)
		unit_hurt(game, shrike, (struct blow){UNIT_SHIP, 1, BOLT_DAMAGE, 0});
	sandbox_run(game, 1);
	return bolts;
}

TEST(four_bolts_make_it_let_go_and_it_keeps_its_target_and_only_one_rescue_pays)
{
	struct game *game = sandbox_with_ship_away();
	struct unit *shrike = sandbox_add_shrike(game, AT(0, 0));
	const struct unit *prey = sandbox_add(game, UNIT_DRIFTER, AT(4, 0), 0);

	sandbox_add(game, UNIT_DRIFTER, AT(16, 0), 0);
	ck_assert_int_eq(bolts_to_free(game, shrike), 4);
	ck_assert_int_eq(prey->state, STATE_ROAMING);
	ck_assert_int_eq(game->players[0].score, 250);
	ck_assert_int_eq(bolts_to_free(game, shrike), 6);
	ck_assert(unit_is(prey, shrike->target));
	ck_assert_int_eq(game->players[0].score, 250);
}

TEST(the_gun_astern_frees_a_bitten_link_while_the_ship_runs)
{
	struct game *game = sandbox_open();
	const struct unit *shrike = chase(game, 4, 3);

	sandbox_run_until(game, shrike, STATE_HOLDING);
	sandbox_command(game, (struct command){.turn_gun = true});
	for (int tick = 0; tick < SHRIKE_HOLD_TIME; tick++)
		sandbox_command(game, (struct command){.fire = true});
	ck_assert_int_eq(ship_of(game, 1)->body.heading, 0);
	ck_assert_int_eq(game->wave.eaten, 0);
	ck_assert_int_eq(game->players[0].score, 250);
}
