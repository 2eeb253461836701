/* Several ships in one game. */
#include "core/sandbox.h"
#include "core/schema.h"
#include "core/ship/chain.h"
#include "core/wave.h"

/* The first ship is 20 rows west of the beacon, and the second 20 east. */
static struct game *sandbox_with_two(void)
{
	struct game *game = sandbox_open_for(2);

	ship_of(game, 1)->body.position = AT(-20, 0);
	ship_of(game, 2)->body.position = AT(20, 0);
	return game;
}

static void both(struct game *game, struct command first, struct command second)
{
	game_fly(game, &(struct commands){{first, second}});
}

static void wreck(struct game *game, int32_t player)
{
	game_player(game, player)->guard = 0;
	unit_hurt(game, ship_of(game, player), (struct blow){UNIT_RAIDER, NOBODY, BOLT_DAMAGE, 0});
}

TEST(each_ship_obeys_its_own_command)
{
	struct game *game = sandbox_with_two();

	both(game, (struct command){.steer = DIRECTION_NORTH}, (struct command){.fire = true});
	ck_assert_int_eq(ship_of(game, 1)->body.heading, DEGREES(90));
	ck_assert_int_eq(ship_of(game, 2)->body.speed, 0);
	ck_assert_int_eq(sandbox_shots(game, SHOT_BOLT), 1);
	ck_assert_int_eq(game->shots[0].owner, 2);
}

TEST(in_a_tick_with_no_command_the_ship_flies_on_and_the_gun_reloads)
{
	struct game *game = sandbox_with_two();

	both(game, (struct command){0}, (struct command){.steer = DIRECTION_EAST, .fire = true});
	both(game, (struct command){0}, (struct command){.fire = true});
	sandbox_run(game, SECONDS(1) - 2);
	ck_assert_int_eq(sandbox_shots(game, SHOT_BOLT), 2);
	ck_assert(vec_within(ship_of(game, 2)->body.position, AT(29, 0), MILLIROWS(10)));
}

TEST_EACH(a_kill_goes_to_the_owner_of_the_shot, SHOT_KIND_COUNT - SHOT_FIRST_SPECIAL + 1)
{
	struct game *game = sandbox_with_two();

	sandbox_add_target(game, AT(25, 0));
	shot_fire(game, nth ? (enum shot_kind)(SHOT_FIRST_SPECIAL + nth - 1) : SHOT_BOLT,
	          ship_of(game, 2), 0);
	sandbox_run(game, SECONDS(1));
	ck_assert_int_eq(game->players[0].score + game->players[0].kills, 0);
	ck_assert_int_eq(game->players[1].score, 80);
	ck_assert_int_eq(game->players[1].kills, 1);
}

TEST(a_shot_passes_through_another_players_ship)
{
	struct game *game = sandbox_with_two();

	shot_fire(game, SHOT_BOLT, ship_of(game, 1), 0);
	sandbox_run(game, SECONDS(2));
	ck_assert_int_eq(game->players[1].ships, 3);
	ck_assert_int_gt(game->shots[0].body.position.x, AT(22, 0).x);
}

TEST(each_chain_follows_its_owner_and_is_banked_or_scattered_alone)
{
	struct game *game = sandbox_with_two();
	const struct unit *west = sandbox_add(game, UNIT_DRIFTER, AT(-20, -1), 0);
	const struct unit *east = sandbox_add(game, UNIT_DRIFTER, AT(20, 1), 0);

	sandbox_add(game, UNIT_DRIFTER, AT(20, 4), 0);
	both(game, (struct command){.steer = DIRECTION_NORTH},
	     (struct command){.steer = DIRECTION_SOUTH});
	sandbox_run(game, SECONDS(2));
	ck_assert(vec_within(west->body.position, ship_of(game, 1)->body.position, ROWS(3)));
	ck_assert(vec_within(east->body.position, ship_of(game, 2)->body.position, ROWS(3)));

	chain_take(game, 1, &game->units[east - game->units]);
	ck_assert_int_eq(east->owner, 2);
	wreck(game, 1);
	ck_assert_int_eq(west->owner, NOBODY);
	ck_assert_int_eq(game->players[1].chain, 2);
	chain_bank(game, 2);
	ck_assert_int_eq(game->players[0].score, 0);
	ck_assert_int_eq(game->players[1].score, 600 + 1200);
	ck_assert_int_eq(west->kind, UNIT_DRIFTER);
}

TEST(a_raider_dives_at_the_nearest_ship_in_flight)
{
	struct game *game = sandbox_with_two();

	ship_of(game, 1)->body.position = AT(15, 0);
	struct unit *raider = sandbox_add(game, UNIT_RAIDER, AT(24, 0), DEGREES(90));
	ck_assert_int_eq(ship_nearest(game, raider->body.position)->owner, 2);
	wreck(game, 2);
	sandbox_run(game, SECONDS(2) - 1);
	ck_assert_int_eq(game->players[0].ships, 2);
}

TEST(a_launch_clears_only_the_shots_that_concern_that_ship)
{
	struct game *game = sandbox_with_two();
	const struct shot *own = shot_fire(game, SHOT_BOLT, ship_of(game, 1), 0);
	const struct shot *friends = shot_fire(game, SHOT_BOLT, ship_of(game, 2), 0);
	const struct shot *near =
		shot_fire(game, SHOT_PELLET, sandbox_add_target(game, AT(-5, 0)), 0);
	const struct shot *far =
		shot_fire(game, SHOT_PELLET, sandbox_add_target(game, AT(30, 0)), 0);

	ship_launch(game, ship_of(game, 1));
	ck_assert(own->kind == SHOT_NONE && near->kind == SHOT_NONE);
	ck_assert(friends->kind == SHOT_BOLT && far->kind == SHOT_PELLET);
}

TEST(a_player_with_no_ships_stays_out_and_the_game_ends_with_the_last)
{
	static struct game game;

	game_start(&game, (struct setup){1, DIFFICULTY_NORMAL, 1, HULL_SKIFF}, 2);
	game.players[0].ships = game.players[1].ships = 1;
	wreck(&game, 1);
	wave_start(&game, 2);
	for (int tick = 0; tick < 2 * SHIP_WRECK_TIME; tick++)
		game_step(&game, &(struct commands){0});
	ck_assert_int_eq(ship_of(&game, 1)->state, STATE_WRECKED);
	ck_assert_int_eq(game.wave.phase, PHASE_FLYING);
	wreck(&game, 2);
	for (int tick = 0; tick < SHIP_WRECK_TIME; tick++)
		game_step(&game, &(struct commands){0});
	ck_assert_int_eq(game.wave.phase, PHASE_OVER);
}

static void require_scene_agrees(const struct game *game)
{
	const struct scene *scene = sandbox_view(game, 1).scene;
	int32_t chains[1 + MAX_PLAYERS] = {0};

	for (int32_t i = 0; i < scene->unit_count; i++) {
		chains[scene->units[i].owner] += scene->units[i].state == STATE_TOWED;
		for (int32_t other = 0; other < i; other++)
			REQUIRE(scene->units[i].id != scene->units[other].id,
			        "two units share an id");
	}
	for (int32_t player = 1; player <= game->player_count; player++) {
		const struct viewpoint seen = scene_viewpoint(scene, player);

		REQUIRE(seen.ship->owner == player && seen.player->chain == chains[player],
		        "player %d is wrong in the scene of tick %d", player, game->ticks);
	}
}

TEST_EACH(any_number_of_pilots_play_a_sound_game_to_its_end, MAX_PLAYERS)
{
	static struct game game;
	struct autopilot pilots[MAX_PLAYERS];
	int32_t kills = 0;

	game_start(&game, (struct setup){(uint32_t)nth, DIFFICULTY_HARD, 7, HULL_SKIFF}, nth + 1);
	for (int i = 0; i <= nth; i++)
		autopilot_start(&pilots[i], i % 3 == 2 ? PILOT_RANDOM : PILOT_NOVICE, (uint32_t)i);
	while (game.wave.phase != PHASE_OVER) {
		sandbox_autoplay(&game, pilots);
		REQUIRE(!schema_inconsistency(&game), "it has %s", schema_inconsistency(&game));
		REQUIRE(game.ticks < SECONDS(3600), "it does not end");
		if (game.ticks % 16 == 0)
			require_scene_agrees(&game);
	}
	for (int i = 0; i <= nth; i++) {
		ck_assert(game.voyage.won || game.players[i].ships == 0);
		kills += game.players[i].kills;
	}
	ck_assert_int_gt(kills, nth);
}
