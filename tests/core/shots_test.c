#include "core/sandbox.h"

static struct shot *fire(struct game *game, enum shot_kind kind, angle heading)
{
	return shot_fire(game, kind, ship_of(game, 1), heading);
}

TEST(a_bolt_flies_0_8_rows_a_tick_for_three_seconds)
{
	struct game *game = sandbox_open();
	const struct shot *bolt = fire(game, SHOT_BOLT, 0);

	sandbox_run(game, 10);
	ck_assert(vec_within(bolt->body.position, AT(8, 0), MILLIROWS(2)));
	sandbox_run(game, 79);
	ck_assert_int_eq(bolt->kind, SHOT_BOLT);
	sandbox_run(game, 1);
	ck_assert_int_eq(bolt->kind, SHOT_NONE);
}

TEST(a_spent_bolt_never_hits_again)
{
	struct game *game = sandbox_open();

	sandbox_add_target(game, AT(5, 0));
	sandbox_add_target(game, AT(5, 0));
	sandbox_add_target(game, AT(6, 0));
	fire(game, SHOT_BOLT, 0);
	sandbox_run(game, SECONDS(1));
	ck_assert_int_eq(game->players[0].kills, 1);
}

TEST(several_kills_in_one_tick_skip_nobody)
{
	struct game *game = sandbox_open();

	for (angle heading = 0; heading < FULL_TURN; heading += DEGREES(45)) {
		sandbox_add_target(game, vec_ahead(AT(0, 0), heading, ROWS(5)));
		fire(game, SHOT_BOLT, heading);
	}
	while (sandbox_shots(game, SHOT_BOLT) == 8)
		sandbox_run(game, 1);
	ck_assert_int_eq(sandbox_events(game, EVENT_DESTROYED), 8);
	ck_assert_int_eq(sandbox_shots(game, SHOT_BOLT), 0);
}

TEST(of_two_bolts_on_one_enemy_the_second_flies_on)
{
	struct game *game = sandbox_open();

	sandbox_add_target(game, AT(5, 0));
	fire(game, SHOT_BOLT, 0);
	fire(game, SHOT_BOLT, 0);
	sandbox_run(game, 10);
	ck_assert_int_eq(game->players[0].kills, 1);
	ck_assert_int_eq(sandbox_shots(game, SHOT_BOLT), 1);
}

TEST_EACH(a_shot_that_both_expires_and_hits_acts_and_is_removed_once, 2)
{
	struct game *game = sandbox_open();
	const enum shot_kind kind = nth ? SHOT_BOMB : SHOT_BOLT;
	struct unit *target = sandbox_add_target(game, AT(20, 0));
	struct shot *last_gasp = fire(game, kind, 0);
	const struct shot *neighbour = fire(game, SHOT_BOLT, DEGREES(90));

	target->health = 1000;
	last_gasp->life = 1;
	last_gasp->body = (struct body){AT(20, 0), 0, 0, BOLT_RADIUS};
	sandbox_run(game, 1);
	ck_assert_int_eq(target->health, 1000 - shot_rules(kind)->damage);
	ck_assert_int_eq(last_gasp->kind, SHOT_NONE);
	ck_assert_int_eq(neighbour->life, BOLT_LIFE - 1);
}

TEST(rock_stops_a_bolt_and_turns_a_ricochet)
{
	struct game *game = sandbox_open();
	const struct shot *bolt = fire(game, SHOT_BOLT, DEGREES(45));
	const struct shot *ricochet = fire(game, SHOT_RICOCHET, DEGREES(45));

	sandbox_wall(game, 5, MATERIAL_ROCK);
	sandbox_run(game, 15);
	ck_assert_int_eq(bolt->kind, SHOT_NONE);
	ck_assert_int_eq(ricochet->body.heading, DEGREES(135));
	ck_assert_int_eq(ricochet->body.speed, RICOCHET_SPEED);
}

TEST(a_bomb_arcs_toward_a_planet_and_a_bolt_does_not)
{
	struct game *game = sandbox_open();
	const struct shot *bomb = fire(game, SHOT_BOMB, 0);
	const struct shot *bolt = fire(game, SHOT_BOLT, 0);

	game->terrain.planets[game->terrain.planet_count++] = (struct planet){AT(6, 12), ROWS(5)};
	sandbox_run(game, 20);
	ck_assert_int_gt(bomb->body.position.y, AT(0, 2).y);
	ck_assert_int_eq(bolt->body.position.y, AT(0, 0).y);
}

TEST(a_bomb_bounces_and_bursts_on_all_within_its_blast)
{
	struct game *game = sandbox_open();
	const struct unit *bystander = sandbox_add_target(game, AT(-8, 5));
	const struct unit *distant = sandbox_add_target(game, AT(-8, 10));

	sandbox_add_target(game, AT(-9, 0));
	sandbox_wall(game, 3, MATERIAL_ROCK);
	fire(game, SHOT_BOMB, 0);
	while (sandbox_shots(game, SHOT_BOMB) > 0)
		sandbox_run(game, 1);
	ck_assert_int_eq(sandbox_events(game, EVENT_BLAST), 1);
	ck_assert_int_eq(game->players[0].kills, 2);
	ck_assert_int_eq(bystander->state, STATE_FADING);
	ck_assert(unit_solid(distant));
	ck_assert_int_eq(game->players[0].ships, 3);
}

TEST(a_storm_stays_after_every_hit_and_damages_over_time)
{
	struct game *game = sandbox_open();
	struct unit *tough = sandbox_add_target(game, AT(2, 0));
	const struct shot *storm = fire(game, SHOT_STORM, 0);

	tough->health = 1000;
	sandbox_add_target(game, AT(2, 1));
	sandbox_wall(game, 4, MATERIAL_ROCK);
	sandbox_run(game, 1);
	ck_assert_int_eq(game->players[0].kills, 0);
	sandbox_run(game, 19);
	ck_assert_int_eq(game->players[0].kills, 1);
	ck_assert_int_eq(tough->health, 1000 - 20 * STORM_DAMAGE);
	sandbox_run(game, STORM_LIFE - 21);
	ck_assert_int_eq(storm->kind, SHOT_STORM);
}

TEST(a_lance_pierces_a_line_and_hurts_each_once)
{
	struct game *game = sandbox_open();
	struct unit *tough = sandbox_add_target(game, AT(7, 0));

	tough->health = 1000;
	for (int x = 4; x <= 16; x += 4)
		sandbox_add_target(game, AT(x, 0));
	fire(game, SHOT_LANCE, 0);
	sandbox_run(game, 15);
	ck_assert_int_eq(game->players[0].kills, 4);
	ck_assert_int_eq(tough->health, 1000 - LANCE_DAMAGE);
}

TEST_EACH(no_shot_passes_through_a_wall_one_cell_thick, SHOT_KIND_COUNT - 1)
{
	struct game *game = sandbox_open();
	struct rng rng = rng_seeded((uint32_t)nth, 0);

	sandbox_wall(game, 3, MATERIAL_ROCK);
	game->terrain.planets[game->terrain.planet_count++] = (struct planet){AT(12, 0), ROWS(6)};
	for (int trial = 0; trial < 300; trial++) {
		ship_of(game, 1)->body.position = rng_around(&rng, AT(0, 0), 0, ROWS(2));
		struct shot *shot = fire(game, (enum shot_kind)(nth + 1),
		                         rng_between(&rng, -DEGREES(80), DEGREES(80)));

		for (int tick = 0; tick < 40 && shot->kind != SHOT_NONE; tick++) {
			REQUIRE(shot->body.position.x < AT(3, 0).x, "a %s got through",
			        shot_kind_name(nth + 1));
			sandbox_run(game, 1);
		}
		shot_remove(shot);
	}
}

TEST(a_fast_shot_hits_a_small_enemy_at_any_distance)
{
	for (fixed distance = ROWS(3); distance < ROWS(5); distance += MILLIROWS(50)) {
		struct game *game = sandbox_open();

		sandbox_add_target(game, vec_ahead(AT(0, 0), 0, distance))->body.radius =
			MILLIROWS(10);
		fire(game, SHOT_LANCE, 0);
		sandbox_run(game, 5);
		ck_assert_int_eq(game->players[0].kills, 1);
	}
}

TEST(shots_hit_across_the_seam)
{
	struct game *game = sandbox_open();

	ship_of(game, 1)->body.position = AT(117, 79);
	sandbox_add_target(game, AT(-117, -79));
	sandbox_command(game, (struct command){.fire = true});
	sandbox_run(game, 10);
	ck_assert_int_eq(game->players[0].kills, 1);
}

TEST(a_full_pool_refuses_a_shot_and_costs_no_ammunition)
{
	struct game *game = sandbox_open();

	while (fire(game, SHOT_BOLT, 0))
		continue;
	game->players[0].special = SHOT_BOMB;
	game->players[0].ammo[SHOT_BOMB] = 1;
	sandbox_command(game, (struct command){.special = true});
	ck_assert_int_eq(sandbox_shots(game, SHOT_BOLT), MAX_SHOTS);
	ck_assert_int_eq(game->players[0].ammo[SHOT_BOMB], 1);
}

/* A kind that the engine has never heard of, which hits a unit and terrain at once. */
static enum shot_fate unit_says, terrain_says;

static bool always_touches(const struct game *game, const struct shot *shot,
                           struct contact *contact)
{
	(void)game, (void)shot;
	*contact = (struct contact){0};
	return true;
}

static enum shot_fate answer_unit(struct game *game, struct shot *shot, struct unit *unit)
{
	(void)game, (void)shot, (void)unit;
	return unit_says;
}

static enum shot_fate answer_terrain(struct game *game, struct shot *shot, struct stride stride,
                                     struct contact contact)
{
	(void)game, (void)shot, (void)stride, (void)contact;
	return terrain_says;
}

TEST_EACH(a_shot_is_removed_if_either_reaction_says_so, 4)
{
	struct game *game = sandbox_open();
	struct shot *shot = fire(game, SHOT_BOLT, 0);
	struct shot_rules rules = *shot_rules(SHOT_BOLT);

	rules.test_terrain = always_touches;
	rules.hit_unit = answer_unit;
	rules.hit_terrain = answer_terrain;
	unit_says = nth & 1 ? SHOT_REMOVED : SHOT_STAYS;
	terrain_says = nth & 2 ? SHOT_REMOVED : SHOT_STAYS;
	sandbox_add_target(game, AT(1, 0));
	grid_build(game);
	shot_fly(game, shot, &rules);
	ck_assert_int_eq(shot->kind, nth == 0 ? SHOT_BOLT : SHOT_NONE);
}
