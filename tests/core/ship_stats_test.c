/* Each of a ship's numbers is its own player's. */
#include "core/sandbox.h"

TEST(speed_and_drag_are_the_ships_own_and_the_scene_shows_them)
{
	struct game *game = sandbox_open();
	struct ship_stats *stats = &game->players[0].stats;

	sandbox_tow(game, 3);
	stats->speed = MILLIROWS(500);
	stats->link_drag_percent = 10;
	sandbox_run(game, 1);
	ASSERT_NEAR(ship_of(game, 1)->body.speed, MILLIROWS(350), 2);
	stats->most_drag_percent = 20;
	ASSERT_NEAR(sandbox_view(game, 1).player->cruise, MILLIROWS(400), 2);
	ck_assert_int_eq(sandbox_view(game, 1).player->stats.speed, MILLIROWS(500));
}

TEST(a_ship_takes_what_is_within_its_own_reach_up_to_its_own_longest_chain)
{
	struct game *game = sandbox_open_for(2);

	ship_of(game, 1)->body.position = ship_of(game, 2)->body.position = AT(0, 30);
	game->players[1].stats.reach = ROWS(5);
	game->players[1].stats.most_links = 2;
	for (int y = -1; y <= 1; y++)
		sandbox_add(game, UNIT_DRIFTER, AT(4, 30 + y), 0);
	sandbox_run(game, 2);
	ck_assert_int_eq(game->players[0].chain, 0);
	ck_assert_int_eq(game->players[1].chain, 2);
}

TEST(a_bolt_keeps_the_damage_that_it_was_fired_with)
{
	struct game *game = sandbox_open();
	struct unit *target = sandbox_add_target(game, AT(8, 0));

	target->health = 100;
	game->players[0].stats.bolt_damage = 35;
	sandbox_command(game, (struct command){.fire = true});
	game->players[0].stats = ship_standard_stats;
	sandbox_run(game, SECONDS(1));
	ck_assert_int_eq(target->health, 65);
}

TEST(the_gun_reloads_and_aims_by_the_ships_own_numbers)
{
	struct game *game = sandbox_open();
	struct ship_stats *stats = &game->players[0].stats;

	sandbox_add_target(game, AT(0, -25));
	stats->reload = 2;
	stats->aim_cone = DEGREES(100);
	stats->aim_range = ROWS(30);
	for (int tick = 0; tick < 6; tick++)
		sandbox_command(game, (struct command){.fire = true});
	ck_assert_int_eq(sandbox_shots(game, SHOT_BOLT), 3);
	ck_assert_int_eq(game->shots[0].body.heading, DEGREES(90));
}
