#include "core/game.h"

#include <string.h>

#include "core/modes/mode.h"
#include "core/ship/ship.h"
#include "core/tuning.h"
#include "core/voyage/choice.h"
#include "core/voyage/sectors.h"

static void prepare(struct game *game, struct setup setup, int32_t players)
{
	memset(game, 0, sizeof *game);
	game->setup = setup;
	game->rng = rng_seeded(setup.seed, 0);
	game->player_count = players;
	for (int32_t number = 1; number <= players; number++) {
		struct unit *ship = unit_spawn(game, UNIT_SHIP, game->wave.beacon);

		ship->owner = number;
		*game_player(game, number) =
			(struct player){.ship = unit_handle(game, ship), .ships = SHIPS_AT_START};
	}
	for (int32_t i = 0; i < MAX_SHRIKES; i++)
		game->shrike_sizes[i] = 1;
}

void game_start(struct game *game, struct setup setup, int32_t players)
{
	prepare(game, setup, players);
	mode_rules(game)->start(game);
}

void game_start_round(struct game *game, struct setup setup, enum rules rules,
                      const enum seat seats[MAX_PLAYERS])
{
	prepare(game, setup, MAX_PLAYERS);
	game->rules = rules;
	for (int32_t i = 0; i < MAX_PLAYERS; i++) {
		game->players[i].pilot.seat = seats[i];
		game->players[i].ships = seats[i] == SEAT_EMPTY ? 0 : mode_rules(game)->ships;
	}
	mode_rules(game)->start(game);
}

void game_fly(struct game *game, const struct commands *commands)
{
	if (sectors_rules(game->voyage.sector)->step)
		sectors_rules(game->voyage.sector)->step(game);
	for (int32_t number = 1; number <= game->player_count; number++)
		ship_obey(game, ship_of(game, number), &commands->of[number - 1]);
	unit_act_all(game);
	grid_build(game);
	shot_fly_all(game);
	unit_touch_all(game);
	for (int32_t number = 1; number <= game->player_count; number++)
		perk_tick(game, number);
}

void game_step(struct game *game, const struct commands *commands)
{
	game->events.count = 0;
	game_advance(game, commands);
}

void game_advance(struct game *game, const struct commands *commands)
{
	if (game->wave.phase == PHASE_OVER)
		return;
	count_up(&game->ticks, 1);
	if (mode_rules(game)->begin_tick)
		mode_rules(game)->begin_tick(game, commands);
	if (game->wave.phase == PHASE_FLYING)
		(mode_rules(game)->fly ? mode_rules(game)->fly : game_fly)(game, commands);
	else if (scene_options(game->wave.phase) > 0)
		choice_obey(game, commands);
	mode_rules(game)->step(game);
}

void game_report(struct game *game, struct event event)
{
	if (game->events.count < MAX_EVENTS)
		game->events.list[game->events.count++] = event;
}

int32_t game_next_generation(struct game *game)
{
	game->generation = game->generation % MAX_COUNT + 1;
	return game->generation;
}
