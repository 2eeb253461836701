#include "core/ship/score.h"

#include "core/tuning.h"

static int64_t next_extra_ship(const struct player *player)
{
	const int64_t nth = player->extra_ships + 1;

	return POINTS_EXTRA_SHIP * nth * (nth + 1) / 2;
}

void score_award(struct game *game, int32_t points, struct vec where)
{
	struct player *player = &game->player;

	count_up(&player->score, points);
	event_report(&game->events, EVENT_POINTS, where, points);
	while (player->score >= next_extra_ship(player)) {
		player->extra_ships++;
		if (player->ships < SHIPS_AT_MOST) {
			player->ships++;
			event_report(&game->events, EVENT_EXTRA_SHIP, where, 0);
		}
	}
}
