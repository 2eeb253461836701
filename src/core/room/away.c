#include "core/room/away.h"

#include "core/ship/chain.h"
#include "core/ship/ship.h"
#include "core/tuning.h"

static void stay_away(struct game *game, struct player *player, struct unit *ship)
{
	count_up(&player->pilot.absence, 1);
	if (player->pilot.absence <= ROOM_AWAY_DELAY || !unit_solid(ship))
		return;
	chain_cut(game, ship->owner, 1);
	unit_enter(ship, STATE_AWAY);
}

static void be_back(struct player *player, struct unit *ship)
{
	player->pilot.absence = 0;
	if (ship->state != STATE_AWAY)
		return;
	unit_enter(ship, STATE_ROAMING);
	player->guard = int_max(player->guard, ROOM_RETURN_GUARD_TIME);
}

void away_step(struct game *game)
{
	for (int32_t number = 1; number <= game->player_count; number++) {
		struct player *player = game_player(game, number);

		if (player->pilot.absent)
			stay_away(game, player, ship_of(game, number));
		else
			be_back(player, ship_of(game, number));
	}
}
