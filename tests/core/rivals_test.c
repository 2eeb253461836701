/* The course of a round of rivals, as a room plays it. */
#include "core/room/match.h"
#include "core/sandbox.h"
#include "core/schema.h"
#include "core/ship/chain.h"

static struct match match;
static struct game *const game = &match.game;
static const struct scene *const scene = &match.scene;

static void open_with(enum pilot_kind kind, int32_t ships, uint32_t seed)
{
	struct autopilot pilots[MAX_PLAYERS];

	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		autopilot_start(&pilots[i], kind, seed * MAX_PLAYERS + (uint32_t)i);
	match_start_unseen(&match, MODE_RIVALS,
	                   (struct setup){seed, DIFFICULTY_NORMAL, 1, HULL_SKIFF}, pilots, ships);
}

static void run(int ticks)
{
	while (ticks-- > 0)
		match_step(&match, &(struct commands){0});
}

/* Four ships that stay where they are, just after the countdown. */
static void open_idle(void)
{
	open_with(PILOT_IDLE, 4, 1);
	run(SECONDS(3));
}

static void bank(int32_t player, int links)
{
	while (links-- > 0)
		chain_take(game, player, sandbox_add(game, UNIT_DRIFTER, game->wave.beacon, 0));
	chain_bank(game, player);
}

static void run_out_the_clock(void)
{
	game->wave.ticks = RIVALS_ROUND_TIME - 1;
	run(1);
}

static const struct scene_pilot *pilot_of(int32_t player)
{
	return &scene->players[player - 1].pilot;
}

static struct unit *first_shrike(void)
{
	struct unit *unit = game->units;

	while (unit->kind != UNIT_SHRIKE)
		unit++;
	return unit;
}

static void wreck(int32_t player)
{
	game_player(game, player)->guard = 0;
	unit_hurt(game, ship_of(game, player), (struct blow){UNIT_RAIDER, NOBODY, BOLT_DAMAGE, 0});
}

TEST(nothing_moves_in_the_countdown_and_a_ship_steered_in_it_sets_off_at_its_end)
{
	match_start(&match, MODE_RIVALS, (struct setup){1, DIFFICULTY_NORMAL, 1, HULL_SKIFF});

	const int32_t me = match_join(&match, (struct pilot_name){"me"});
	match_step(&match, &(struct commands){{{.steer = DIRECTION_NORTH, .fire = true}}});

	const struct vec berth = ship_of(game, me)->body.position;
	const struct vec lair = first_shrike()->body.position;
	ck_assert_int_eq(scene->round.starts_in, SECONDS(3) - 1);
	run(SECONDS(3) - 1);
	ck_assert_int_eq(scene->round.starts_in, 0);
	ck_assert_int_eq(scene->round.ticks_left, SECONDS(180));
	ck_assert_int_eq(vec_distance(berth, ship_of(game, me)->body.position), 0);
	ck_assert_int_eq(vec_distance(lair, first_shrike()->body.position), 0);
	ck_assert_int_eq(scene->shot_count, 0);
	run(1);
	ck_assert_int_eq(vec_offset(berth, ship_of(game, me)->body.position).y, -SHIP_SPEED);
}

TEST(a_round_lasts_three_minutes_and_its_podium_leads_into_the_next_with_the_wins_kept)
{
	open_idle();
	bank(2, 3);
	run(SECONDS(180) - 1);
	ck_assert_int_eq(scene->wave.phase, PHASE_FLYING);
	ck_assert(!pilot_of(2)->won);
	run(1);
	ck_assert_int_eq(scene->wave.phase, PHASE_OVER);
	ck_assert(pilot_of(2)->won);
	run(ROOM_PODIUM_TIME + 1);
	ck_assert_int_eq(scene->round.number, 2);
	ck_assert_int_gt(scene->round.starts_in, 0);
	ck_assert(!pilot_of(2)->won && !pilot_of(2)->leader);
	for (int32_t player = 1; player <= 4; player++) {
		ck_assert_int_eq(pilot_of(player)->wins, player == 2);
		ck_assert_int_eq(scene->players[player - 1].score, 0);
	}
}

TEST(equal_scores_share_the_win)
{
	open_idle();
	bank(2, 2);
	bank(4, 2);
	bank(1, 1);
	run_out_the_clock();
	for (int32_t player = 1; player <= 4; player++)
		ck_assert_int_eq(pilot_of(player)->wins, player == 2 || player == 4);
}

TEST(nobody_leads_or_wins_a_round_in_which_nothing_is_banked)
{
	open_idle();
	game->players[0].score = 30;
	run_out_the_clock();
	for (int32_t player = 1; player <= MAX_PLAYERS; player++)
		ck_assert(!pilot_of(player)->won && !pilot_of(player)->leader);
}

TEST(the_mark_passes_to_a_pilot_who_overtakes_and_not_to_one_who_draws_level)
{
	open_idle();
	bank(3, 2);
	run(1);
	ck_assert(pilot_of(3)->leader && scene_has_event(scene, EVENT_LEADS));
	bank(1, 2);
	run(1);
	ck_assert(pilot_of(3)->leader && !pilot_of(1)->leader);
	ck_assert(!scene_has_event(scene, EVENT_LEADS));
	bank(1, 1);
	run(1);
	ck_assert(pilot_of(1)->leader && !pilot_of(3)->leader);
}

TEST(a_leader_who_leaves_gives_up_the_mark_and_the_win)
{
	open_idle();
	bank(1, 3);
	bank(2, 1);
	run(1);
	match_leave(&match, 1);
	run_out_the_clock();
	ck_assert(pilot_of(2)->leader && pilot_of(2)->won);
	ck_assert_int_eq(pilot_of(1)->wins, 0);
}

TEST(a_leader_who_goes_away_stays_marked_and_drops_a_chain_that_pays_its_bounty)
{
	struct unit *drifter;

	open_idle();
	bank(1, 1);
	run(1);
	drifter = sandbox_add(game, UNIT_DRIFTER, game->wave.beacon, 0);
	chain_take(game, 1, drifter);
	match_set_away(&match, 1, true);
	run(ROOM_AWAY_DELAY + 1);
	chain_take(game, 2, drifter);
	run(1);
	ck_assert(pilot_of(1)->leader);
	ck_assert_int_eq(scene->players[1].chain_worth, 250 + 500);
}

TEST(a_wreck_is_back_in_two_seconds_guarded_and_in_the_haven_however_often)
{
	open_idle();
	for (int time = 1; time <= 5; time++) {
		wreck(1);
		run(SECONDS(2) - 1);
		ck_assert_int_eq(pilot_of(1)->back_in, 1);
		run(1);
		ck_assert(unit_solid(ship_of(game, 1)));
		ck_assert_int_eq(game->players[0].guard, SECONDS(3));
		ck_assert(vec_within(ship_of(game, 1)->body.position, game->wave.beacon,
		                     scene->round.haven));
	}
}

TEST_EACH(a_newcomer_is_launched_away_from_the_shrike_and_does_not_move_it, 4)
{
	const angle side = nth * DEGREES(90);

	open_with(PILOT_IDLE, 1, 1);
	run(SECONDS(3));

	struct unit *shrike = first_shrike();
	const struct vec lair = vec_ahead(game->wave.beacon, side, ROWS(6));
	shrike->body.position = lair;
	unit_enter(shrike, STATE_FEEDING);
	match_join(&match, (struct pilot_name){"me"});
	run(1);
	ck_assert_int_eq(vec_distance(shrike->body.position, lair), 0);
	ck_assert(!vec_within(ship_of(game, 1)->body.position, lair, ROWS(11)));
}

TEST(ships_start_equally_far_out_and_in_no_order_of_their_numbers)
{
	int opposite[1 + 4] = {0};

	for (uint32_t seed = 0; seed < 60; seed++) {
		open_with(PILOT_IDLE, 4, seed);
		for (int32_t player = 1; player <= 4; player++) {
			const struct vec berth = ship_of(game, player)->body.position;

			ASSERT_NEAR(vec_distance(berth, game->wave.beacon), ROWS(6), ROWS(1) / 50);
			opposite[player] +=
				!vec_within(berth, ship_of(game, 1)->body.position, ROWS(11));
		}
	}
	for (int32_t player = 2; player <= 4; player++)
		ASSERT_NEAR(opposite[player], 20, 10);
}

TEST_EACH(drifters_start_apart_from_each_other_the_shrikes_and_the_beacon, 8)
{
	open_with(PILOT_IDLE, 1 + nth, (uint32_t)nth);
	ck_assert_int_eq(scene->wave.adrift, 8 + 1 + nth);
	for (const struct unit *unit = game->units; unit < game->units + game->unit_slots; unit++) {
		if (unit->kind != UNIT_DRIFTER)
			continue;
		ck_assert(!vec_within(unit->body.position, game->wave.beacon, ROWS(18)));
		for (const struct unit *other = game->units; other < unit; other++)
			ck_assert(!vec_within(unit->body.position, other->body.position, ROWS(6)));
	}
}

TEST(drifters_keep_coming)
{
	open_idle();
	for (int32_t slot = 0; slot < game->unit_slots; slot++)
		if (game->units[slot].kind == UNIT_DRIFTER)
			unit_remove(&game->units[slot]);
	run(SECONDS(5));
	ck_assert_int_eq(unit_count(game, UNIT_DRIFTER), 4);
	ck_assert_int_eq(scene->wave.hunt, HUNT_DRIFTERS);
}

TEST(the_shrike_gains_speed_only_in_the_last_half_minute)
{
	const int32_t times[] = {SECONDS(1), SECONDS(149), SECONDS(175)};
	fixed speeds[3];

	for (int i = 0; i < 3; i++) {
		open_idle();
		game->wave.ticks = times[i];
		unit_enter(first_shrike(), STATE_ROAMING);
		first_shrike()->body.position = AT(100, 70);
		run(1);
		speeds[i] = first_shrike()->body.speed;
	}
	ck_assert_int_eq(speeds[0], speeds[1]);
	ck_assert_int_gt(speeds[2], speeds[1] * 3 / 2);
}

TEST(computer_pilots_make_up_four_and_both_gather_and_rob)
{
	int32_t stolen = 0;

	match_start(&match, MODE_RIVALS, (struct setup){1, DIFFICULTY_NORMAL, 1, HULL_SKIFF});
	run(SECONDS(150));
	for (int32_t player = 1; player <= MAX_PLAYERS; player++) {
		ck_assert_int_eq(pilot_of(player)->seat, player <= 4 ? SEAT_COMPUTER : SEAT_EMPTY);
		ck_assert_int_eq(scene->players[player - 1].rescued > 0, player <= 4);
		stolen += pilot_of(player)->stolen;
	}
	ck_assert_int_gt(stolen, 0);
	ck_assert_int_lt(stolen, scene->wave.rescued / 2);
}

/* Now and then someone joins, leaves, goes away or comes back. */
static void come_and_go(struct rng *rng)
{
	const int32_t player = rng_between(rng, 1, MAX_PLAYERS);
	const enum seat seat = match.entrants[player - 1].seat;

	if (rng_between(rng, 0, SECONDS(3)) > 0)
		return;
	if (seat == SEAT_EMPTY || seat == SEAT_COMPUTER)
		match_join(&match, (struct pilot_name){"guest"});
	else if (rng_chance(rng, 25))
		match_leave(&match, player);
	else
		match_set_away(&match, player, seat == SEAT_PERSON && rng_chance(rng, 40));
}

static void play_a_tick(struct rng *rng, struct autopilot *people)
{
	struct commands commands;

	come_and_go(rng);
	for (int32_t i = 0; i < MAX_PLAYERS; i++) {
		const struct viewpoint seen = scene_viewpoint(scene, i + 1);

		commands.of[i] = autopilot_command(&people[i], &seen);
	}
	match_step(&match, &commands);
}

static void open_busy(uint32_t seed, struct autopilot *people)
{
	match_start(&match, MODE_RIVALS,
	            (struct setup){seed, (enum difficulty)(seed % 3), 1, HULL_SKIFF});
	for (uint32_t i = 0; i < MAX_PLAYERS; i++) {
		autopilot_start(&people[i], i % 4 == 3 ? PILOT_RANDOM : PILOT_NOVICE, seed + i);
		people[i].style = (enum pilot_style)((seed + i) % STYLE_COUNT);
		people[i].bank = (enum bank_rule)(i % BANK_RULE_COUNT);
	}
}

static void check_rival(int32_t number, int32_t score_before)
{
	const struct player *player = game_player(game, number);
	const struct unit *ship = ship_of(game, number);
	const bool empty = player->pilot.seat == SEAT_EMPTY;

	REQUIRE(player->chain * CHAIN_LINK_TICKS < TRAIL_LENGTH && player->chain <= 12,
	        "a chain of %d", player->chain);
	REQUIRE(player->pilot.stolen <= player->rescued, "more stolen than banked");
	REQUIRE(!pilot_of(number)->leader || (!empty && pilot_of(number)->place == 1),
	        "the mark is on the wrong ship");
	REQUIRE(empty ? ship->state == STATE_WRECKED
	              : ship->state != STATE_WRECKED || ship->state_ticks < SECONDS(2),
	        "ship %d is in the wrong state at tick %d", number, game->ticks);
	REQUIRE(!player->pilot.absent || player->score <= score_before, "an absent pilot scored");
	REQUIRE(!terrain_contact(&game->terrain, ship->body.position, SHIP_RADIUS, NULL),
	        "a ship is in terrain");
}

static void check_event(const struct event *event)
{
	if (event->kind != EVENT_ROBBED && event->kind != EVENT_STUNNED)
		return;
	REQUIRE(!vec_within(ship_of(game, event->player)->body.position, game->wave.beacon,
	                    ROWS(10)),
	        "a ship was harmed in the haven");
	REQUIRE(event->value != event->player && !game_player(game, event->value)->pilot.absent,
	        "a ship was harmed by itself or an absent pilot");
}

TEST_EACH(the_rules_hold_at_every_tick_while_people_come_and_go, 6)
{
	struct rng rng = rng_seeded((uint32_t)nth, 0);
	struct autopilot people[MAX_PLAYERS];
	int32_t scores[MAX_PLAYERS] = {0};

	open_busy((uint32_t)nth, people);
	while (scene->wave.phase != PHASE_OVER) {
		play_a_tick(&rng, people);
		REQUIRE(!schema_inconsistency(game), "the game has %s", schema_inconsistency(game));
		REQUIRE(unit_count(game, UNIT_DRIFTER) + game->wave.rescued + game->wave.eaten ==
		                game->wave.drifters,
		        "a drifter is unaccounted for at tick %d", game->ticks);
		for (int32_t i = 0; i < MAX_PLAYERS; i++) {
			check_rival(i + 1, scores[i]);
			scores[i] = game->players[i].score;
		}
		for (int32_t i = 0; i < scene->events.count; i++)
			check_event(&scene->events.list[i]);
	}
	ck_assert_int_eq(game->ticks, SECONDS(183));
	ck_assert_int_gt(game->wave.rescued, 0);
}

TEST(the_same_seed_and_pilots_give_the_same_round)
{
	uint64_t hashes[2];

	for (int i = 0; i < 2; i++) {
		memset(&match, 0x5a * i, sizeof match);
		open_with(PILOT_NOVICE, MAX_PLAYERS, 7);
		run(SECONDS(40));
		hashes[i] = schema_hash(game);
	}
	ck_assert(hashes[0] == hashes[1]);
}

TEST_EACH(the_arenas_state_is_hashed_there_and_nowhere_else, 3)
{
	int32_t *const fields[] = {&game->leader, &game->players[0].pilot.loiter,
	                           &game->units[0].finder};

	for (int arena = 0; arena < 2; arena++) {
		if (arena)
			open_idle();
		else
			game_start(game, (struct setup){1, DIFFICULTY_NORMAL, 1, HULL_SKIFF}, 1);

		const uint64_t hash = schema_hash(game);
		++*fields[nth];
		ck_assert_int_eq(schema_hash(game) != hash, arena);
	}
}

TEST_EACH(a_round_is_flown_in_every_kind_of_field, FIELD_KIND_COUNT)
{

	static struct match fresh;

	match_start(&fresh, MODE_RIVALS,
	            (struct setup){(uint32_t)nth, DIFFICULTY_NORMAL, 1, HULL_SKIFF});
	match_step(&fresh, &(struct commands){0});
	ck_assert_int_eq(fresh.scene.wave.field, nth);
	ck_assert(!fresh.scene.wave.new_field);
}
