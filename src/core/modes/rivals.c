#include "core/modes/mode.h"
#include "core/ship/ship.h"
#include "core/tuning.h"
#include "core/wave.h"

static void board(struct game *game, int32_t player)
{
	ship_launch(game, ship_of(game, player));
}

static void describe(const struct game *game, struct scene *scene)
{
	scene->round.score = game->score;
}

const struct mode_rules rivals_rules = {
	.company = 4,
	.ships = SHIPS_AT_START,
	.start = wave_start_first,
	.step = wave_step,
	.board = board,
	.describe = describe,
};
