#include "core/game.h"

#include <string.h>

#include "core/ship/ship.h"
#include "core/tuning.h"
#include "core/wave.h"

void game_start(struct game *game, struct setup setup)
{
	memset(game, 0, sizeof *game);
	game->setup = setup;
	game->rng = rng_seeded(setup.seed, 0);
	game->player.ships = SHIPS_AT_START;
	game->ship = unit_handle(game, unit_spawn(game, UNIT_SHIP, game->wave.beacon));
	for (int32_t i = 0; i < MAX_SHRIKES; i++)
		game->shrike_sizes[i] = 1;
	wave_start(game, setup.first_wave);
}

void game_fly(struct game *game, const struct command *command)
{
	if (unit_find(game, command->ship) == ship_unit(game))
		ship_obey(game, command);
	unit_act_all(game);
	grid_build(game);
	shot_fly_all(game);
	unit_touch_all(game);
}

void game_step(struct game *game, const struct command *command)
{
	game->events.count = 0;
	if (game->wave.phase == PHASE_OVER)
		return;
	count_up(&game->ticks, 1);
	if (game->wave.phase == PHASE_FLYING)
		game_fly(game, command);
	wave_step(game);
}

int32_t game_next_generation(struct game *game)
{
	game->generation = game->generation % MAX_COUNT + 1;
	return game->generation;
}
