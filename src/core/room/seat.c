#include "core/room/seat.h"

#include "core/modes/mode.h"
#include "core/room/away.h"
#include "core/ship/chain.h"
#include "core/ship/ship.h"
#include "core/tuning.h"
#include "core/voyage/cards.h"

static void reset(struct game *game, int32_t number, enum seat seat, int32_t ships)
{
	struct player *player = game_player(game, number);

	*player = (struct player){.ship = player->ship, .ships = ships, .pilot.seat = seat};
}

void seat_take(struct game *game, int32_t player, enum seat seat)
{
	reset(game, player, seat, mode_rules(game)->ships);
	cards_match_the_crew(game, player);
	mode_rules(game)->board(game, player);
	ship_report(game, EVENT_JOINED, player, 0);
}

void seat_empty(struct game *game, int32_t player)
{
	struct unit *ship = ship_of(game, player);

	ship_report(game, EVENT_LEFT, player, 0);
	if (mode_rules(game)->leave)
		mode_rules(game)->leave(game, player);
	chain_cut(game, player, 1);
	for (int32_t slot = 0; slot < game->shot_slots; slot++)
		if (game->shots[slot].owner == player)
			shot_remove(&game->shots[slot]);
	ship->body.speed = 0;
	unit_enter(ship, STATE_WRECKED);
	reset(game, player, SEAT_EMPTY, 0);
}

static void hear_calls(struct game *game, const struct commands *commands)
{
	for (int32_t number = 1; number <= game->player_count; number++) {
		struct pilot *pilot = &game_player(game, number)->pilot;

		count_down(&pilot->call_ticks);
		if (pilot->call_ticks > 0)
			continue;
		pilot->call = commands->of[number - 1].call;
		if (pilot->call == CALL_NONE)
			continue;
		pilot->call_ticks = ROOM_CALL_TIME;
		ship_report(game, EVENT_CALLED, number, (int32_t)pilot->call);
	}
}

void seat_step(struct game *game, const struct commands *commands)
{
	hear_calls(game, commands);
	away_step(game);
}
