#include "core/voyage/choice.h"

#include "core/modes/mode.h"
#include "core/tuning.h"
#include "core/voyage/cards.h"
#include "core/wave.h"

void choice_open(struct game *game, enum phase phase)
{
	wave_enter(&game->wave, phase);
	for (int32_t number = 1; number <= game->player_count; number++) {
		game_player(game, number)->cursor = 0;
		game_player(game, number)->decided =
			phase == PHASE_CARDS && !cards_owed(game, number);
	}
}

int32_t choice_time_left(const struct game *game)
{
	return scene_options(game->wave.phase) > 0
	               ? int_max(mode_rules(game)->choice_time - game->wave.ticks, 0)
	               : 0;
}

static void confirm(struct game *game, int32_t number)
{
	const bool picking = game->wave.phase == PHASE_CARDS;

	if (picking && cards_owed(game, number))
		cards_pick(game, number);
	game_player(game, number)->decided = !picking || !cards_owed(game, number);
}

void choice_obey(struct game *game, const struct commands *commands)
{
	const bool late = mode_rules(game)->choice_time > 0 && choice_time_left(game) == 0;

	for (int32_t number = 1; number <= game->player_count; number++) {
		const struct command *command = &commands->of[number - 1];
		const int32_t step =
			(command->steer == DIRECTION_SOUTH || command->steer == DIRECTION_EAST) -
			(command->steer == DIRECTION_NORTH || command->steer == DIRECTION_WEST);
		struct player *player = game_player(game, number);

		if (player->decided)
			continue;
		player->cursor =
			int_clamp(player->cursor + step, 0, scene_options(game->wave.phase) - 1);
		if (late || (command->confirm && game->wave.ticks >= CHOICE_FIRST_LOOK))
			confirm(game, number);
	}
}

bool choice_is_made(const struct game *game)
{
	for (int32_t i = 0; i < game->player_count; i++)
		if (game->players[i].pilot.seat != SEAT_EMPTY && !game->players[i].decided)
			return false;
	return true;
}

/* One person outvotes all the computer's pilots. A tie goes to the first option. */
int32_t choice_winner(const struct game *game)
{
	int32_t votes[CARDS_DEALT] = {0};

	for (int32_t i = 0; i < game->player_count; i++) {
		const enum seat seat = game->players[i].pilot.seat;

		votes[game->players[i].cursor] +=
			seat == SEAT_PERSON ? MAX_PLAYERS : seat != SEAT_EMPTY;
	}
	return votes[1] > votes[0];
}
