#include "core/sandbox.h"

#include "core/enemies/enemy.h"
#include "core/enemies/shrike.h"
#include "core/ship/chain.h"
#include "core/wave.h"

struct game *sandbox_open_for(int32_t players)
{
	static struct game game;

	game_start(&game, (struct setup){1, DIFFICULTY_NORMAL, 12, HULL_SKIFF}, players);
	memset(&game.terrain, 0, sizeof game.terrain);
	for (int32_t slot = 0; slot < game.unit_slots; slot++)
		if (game.units[slot].kind != UNIT_SHIP)
			unit_remove(&game.units[slot]);
	game.wave.beacon = AT(0, 0);
	game.voyage = (struct voyage){.sector = SECTOR_SHALLOWS};
	game.shrike_sizes[0] = game.shrike_sizes[1] = 1;
	for (int32_t player = 1; player <= players; player++) {
		memset(game_player(&game, player)->upgrades, 0, sizeof game.players[0].upgrades);
		ship_launch(&game, ship_of(&game, player));
		game_player(&game, player)->guard = 0;
	}
	return &game;
}

struct game *sandbox_open(void)
{
	return sandbox_open_for(1);
}

void sandbox_draw(struct game *game, int x, int y, const char *map)
{
	const int left = AT(x, y).x / CELL_WIDTH;
	int row = AT(x, y).y / CELL_HEIGHT;

	for (int column = left; *map; map++, column++) {
		if (*map == '\n') {
			row++;
			column = left - 1;
		} else if (*map != ' ') {
			game->terrain.cells[row][column] =
				*map == '#' ? MATERIAL_ROCK : MATERIAL_BUMPER;
		}
	}
}

void sandbox_wall(struct game *game, int x, enum material material)
{
	for (int row = 0; row < WORLD_ROWS; row++)
		game->terrain.cells[row][AT(x, 0).x / CELL_WIDTH] = (uint8_t)material;
}

struct unit *sandbox_add(struct game *game, enum unit_kind kind, struct vec position, angle heading)
{
	struct unit *unit = unit_rules(kind)->hostile ? enemy_spawn(game, kind, position, heading)
	                                              : unit_spawn(game, kind, position);

	ck_assert_ptr_nonnull(unit);
	unit->state = STATE_ROAMING;
	unit->body.heading = heading;
	return unit;
}

struct unit *sandbox_add_shrike(struct game *game, struct vec position)
{
	struct unit *shrike = shrike_spawn(game, 0, position);

	unit_enter(shrike, STATE_ROAMING);
	return shrike;
}

struct unit *sandbox_add_target(struct game *game, struct vec position)
{
	struct unit *target = sandbox_add(game, UNIT_GUNNER, position, 0);

	/* A gunner stands still for its warning, and this one's will not end. */
	target->state = STATE_WARNING;
	target->state_ticks = -SECONDS(3600);
	target->health = ENEMY_HEALTH;
	return target;
}

void sandbox_command(struct game *game, struct command command)
{
	game->events.count = 0;
	game_fly(game, &(struct commands){{command}});
}

void sandbox_run(struct game *game, int ticks)
{
	while (ticks-- > 0)
		sandbox_command(game, (struct command){.steer = DIRECTION_NONE});
}

int sandbox_run_until(struct game *game, const struct unit *unit, enum unit_state state)
{
	int ticks = 0;

	for (; unit->state != state; ticks++) {
		REQUIRE(ticks < SECONDS(30), "the %s never became %s", unit_kind_name(unit->kind),
		        unit_state_name(state));
		sandbox_run(game, 1);
	}
	return ticks;
}

void sandbox_tow(struct game *game, int links)
{
	struct unit *ship = ship_of(game, 1);

	ship->body.position = AT(-30, 30);
	chain_reset_trail(&game->players[0], ship->body.position);
	while (links-- > 0)
		chain_take(game, 1, sandbox_add(game, UNIT_DRIFTER, ship->body.position, 0));
	sandbox_command(game, (struct command){.steer = DIRECTION_EAST});
	while (ship->body.position.x < AT(0, 30).x)
		sandbox_run(game, 1);
}

void sandbox_skip_wave(struct game *game)
{
	game->wave.phase = PHASE_TALLY;
	game->wave.ticks = WAVE_TALLY_TIME - 1;
}

void sandbox_refit(struct game *game, int nth)
{
	for (int i = 0; i < MAX_UPGRADES; i++)
		game->players[0].upgrades[i] = (enum upgrade)(
			1 + (nth + i * (UPGRADE_COUNT - 1) / MAX_UPGRADES) % (UPGRADE_COUNT - 1));
	game->voyage.sector =
		(enum sector)(SECTOR_SHALLOWS + nth % (SECTOR_COUNT - SECTOR_SHALLOWS));
	wave_start(game, game->wave.number);
}

struct unit *sandbox_find(struct game *game, enum unit_kind kind)
{
	int32_t slot = 0;

	for (; game->units[slot].kind != kind; slot++)
		REQUIRE(slot < game->unit_slots, "there is no %s", unit_kind_name(kind));
	return &game->units[slot];
}

int sandbox_shots(const struct game *game, enum shot_kind kind)
{
	int count = 0;

	for (int32_t slot = 0; slot < MAX_SHOTS; slot++)
		count += game->shots[slot].kind == kind;
	return count;
}

int sandbox_events(const struct game *game, enum event_kind kind)
{
	int count = 0;

	for (int32_t i = 0; i < game->events.count; i++)
		count += game->events.list[i].kind == kind;
	return count;
}

struct viewpoint sandbox_view(const struct game *game, int32_t player)
{
	static struct scene scene;

	capture_start(&scene, game, MODE_RANKED);
	return scene_viewpoint(&scene, player);
}

void sandbox_autoplay(struct game *game, struct autopilot *pilots)
{
	const struct scene *scene = sandbox_view(game, 1).scene;
	struct commands commands = {0};

	for (int32_t i = 0; i < game->player_count; i++) {
		const struct viewpoint seen = scene_viewpoint(scene, i + 1);

		commands.of[i] = autopilot_command(&pilots[i], &seen);
	}
	game_step(game, &commands);
}
