/* Where a named room waits for its round: drifters to practise on, and nothing that can do harm. */
#include "core/modes/mode.h"
#include "core/modes/rivals_supply.h"
#include "core/room/seat.h"
#include "core/ship/ship.h"
#include "core/tuning.h"
#include "core/wave.h"
#include "core/world/world.h"

/* In pairs, back to back across the beacon. */
static void board(struct game *game, int32_t player)
{
	const angle outward = (player - 1) % 2 * DEGREES(180) + (player - 1) / 2 * DEGREES(45);

	ship_place(game, ship_of(game, player), vec_ahead(game->wave.beacon, outward, CREW_BERTH),
	           outward);
}

static void start(struct game *game)
{
	struct wave *wave = &game->wave;

	*wave = (struct wave){.number = 1, .field = FIELD_OPEN, .beacon = wave_middle()};
	world_generate(&game->terrain, wave->field, wave->beacon, &game->rng);
	for (int32_t player = 1; player <= game->player_count; player++) {
		board(game, player);
		if (game_player(game, player)->pilot.seat == SEAT_EMPTY)
			unit_enter(ship_of(game, player), STATE_WRECKED);
	}
	rivals_supply_start(game);
	game_report(game, (struct event){.kind = EVENT_WAVE_STARTED,
	                                 .position = wave->beacon,
	                                 .value = wave->number});
}

static void step(struct game *game)
{
	count_up(&game->wave.ticks, 1);
	rivals_supply_step(game);
}

static void describe(const struct game *game, struct scene *scene)
{
	(void)game;
	scene->wave.newcomer = UNIT_NONE;
}

const struct mode_rules warm_up_rules = {
	.ships = 1,
	.start = start,
	.step = step,
	.begin_tick = seat_step,
	.board = board,
	.describe = describe,
};
